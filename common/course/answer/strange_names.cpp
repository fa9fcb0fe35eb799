#include "common/course/answer/strange_names.h"

#include <algorithm>

#include "common/cpp/box/other_names.h"
#include "common/cpp/scan/lexer.h"
#include "common/text/text.h"

namespace shmup::course {
namespace {

bool goes_by(const Quantity& quantity, const std::string& name) {
  std::string symbol = quantity.symbol;
  replace_all(symbol, " ", "_");
  return quantity.name == name || symbol == name ||
         std::find(quantity.aliases.begin(), quantity.aliases.end(), name) !=
             quantity.aliases.end();
}

bool in_the_lessons_code(const Formula& taught, const std::string& name) {
  for (const cpp::Token& token : cpp::scan_code(*taught.source)) {
    if (token.is_word() && token.is(name)) return name != taught.id;
  }
  return false;
}

std::optional<Message> translate_symbol(const std::string& name, const Formula& taught,
                                        std::span<const Quantity> quantities) {
  for (const cpp::Argument& argument : taught.function->signature.arguments) {
    if (argument.name == name) return Message{"name.not_passed", {name}};
  }
  bool worked_out = in_the_lessons_code(taught, name);
  std::vector<std::string> meant;
  for (const Quantity& quantity : quantities) {
    if (!goes_by(quantity, name)) continue;
    worked_out = worked_out || in_the_lessons_code(taught, quantity.name);
    for (const cpp::Argument& argument : taught.function->signature.arguments) {
      if (goes_by(quantity, argument.name)) meant.push_back(argument.name);
    }
  }
  if (meant.size() == 1) return Message{"name.symbol", {name, meant[0]}};
  if (worked_out) return Message{"name.worked_out", {name, argument_names(taught)}};
  return std::nullopt;
}

}  // namespace

std::optional<Message> translate_name(const StrangeName& name, const Formula* taught,
                                      std::span<const Quantity> quantities) {
  if (taught != nullptr && !name.called) {
    if (std::optional<Message> symbol = translate_symbol(name.text, *taught, quantities))
      return symbol;
  }
  if (const std::optional<std::string> own = cpp::own_spelling(name.text, name.called))
    return Message{"name.library", {name.text, *own}};
  if (taught != nullptr && in_the_lessons_code(*taught, name.text))
    return Message{"name.helper", {name.text}};
  return std::nullopt;
}

std::string argument_names(const Formula& taught) {
  return join(taught.function->signature.argument_names(), ", ");
}

}  // namespace shmup::course
