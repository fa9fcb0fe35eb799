#include "common/cpp/host/completion.h"

#include <algorithm>

#include "common/cpp/scan/lexer.h"
#include "common/cpp/tree/unit.h"
#include "common/text/text.h"

namespace shmup::cpp {
namespace {

const Symbol* symbol_seen_from(const Scope* scope, std::string_view name) {
  for (; scope != nullptr; scope = scope->parent) {
    if (const auto found = scope->symbols.find(name); found != scope->symbols.end())
      return found->second;
  }
  return nullptr;
}

const Scope* scope_named_by(const Symbol* symbol) {
  if (symbol == nullptr) return nullptr;
  const bool is_enum = symbol->type != nullptr && symbol->type->is(Sort::enumeration);
  return is_enum ? symbol->type->enumeration->scope : symbol->space;
}

Suggestion suggestion_for(std::string_view name, const Symbol& symbol) {
  if (symbol.procedures.empty()) {
    const TypeRef type = symbol.variable != nullptr ? symbol.variable->type
                         : symbol.field != nullptr  ? symbol.field->type
                                                    : nullptr;
    return {std::string(name), type != nullptr ? spelling_of(type->unreferenced()->plain) : ""};
  }
  std::vector<std::string> parameters;
  for (const Parameter& parameter : symbol.procedures.front()->parameters)
    parameters.push_back(parameter.name != nullptr ? std::string(parameter.name->text)
                                                   : spelling_of(parameter.type));
  return {std::string(name), "(" + join(parameters, ", ") + ")", true};
}

void add_symbols(const Scope* scope, std::vector<Suggestion>& found) {
  if (scope == nullptr) return;
  std::map<std::pair<int, std::string_view>, const Symbol*> in_order;
  for (const auto& [name, symbol] : scope->symbols) {
    if (!name.empty() && !name.starts_with('_') && !name.starts_with("operator"))
      in_order[{symbol->serial, name}] = symbol;
  }
  for (const auto& [key, symbol] : in_order) found.push_back(suggestion_for(key.second, *symbol));
}

class Completer {
 public:
  Completer(const Unit& unit, std::string_view space, std::string_view function)
      : space_(unit.global) {
    for (const Token& token : scan_code(space)) {
      if (const Scope* inner = scope_named_by(symbol_seen_from(space_, token.text))) space_ = inner;
    }
    const Symbol* own = symbol_seen_from(space_, function);
    for (const Object& object : unit.objects) {
      if (own != nullptr && !object.name.empty() &&
          std::count(own->procedures.begin(), own->procedures.end(), object.owner) > 0)
        locals_.push_back(&object);
    }
  }

  std::vector<Suggestion> after(const Tokens& before) const {
    std::vector<Suggestion> found;
    const std::size_t last = before.size() - 2;
    if (before.size() > 2 && before[last].is("::")) {
      if (before[last - 1].is("std")) return everyday_functions();
      add_symbols(scope_named_by(symbol_seen_from(space_, before[last - 1].text)), found);
    } else if (before.size() > 2 && before[last].is(".")) {
      const TypeRef type = type_ending_at(before, last - 1);
      if (type != nullptr && type->record != nullptr && type->record->is_library)
        return {{"size", "()", true}};
      if (type != nullptr && type->record != nullptr) add_symbols(type->record->scope, found);
    } else {
      for (const Object* local : locals_)
        found.push_back(
            {std::string(local->name), spelling_of(local->type->unreferenced()->plain)});
      for (const Scope* scope = space_; scope->parent != nullptr; scope = scope->parent)
        add_symbols(scope, found);
    }
    return found;
  }

 private:
  // Of a name with members and indices after it, such as `state.enemies[i].at`.
  TypeRef type_ending_at(const Tokens& tokens, std::size_t last) const {
    if (tokens[last].is("]")) {
      for (int depth = 1; depth > 0 && last > 0;) {
        --last;
        depth += tokens[last].is("]") ? 1 : tokens[last].is("[") ? -1 : 0;
      }
      const TypeRef row = last > 0 ? type_ending_at(tokens, last - 1) : nullptr;
      if (row == nullptr || row->record == nullptr) return row != nullptr ? row->element : nullptr;
      const TypeList& arguments = row->record->template_arguments;
      return arguments.empty() ? nullptr : arguments[0];
    }
    const std::string_view name = tokens[last].text;
    if (last >= 2 && tokens[last - 1].is(".")) {
      const TypeRef whole = type_ending_at(tokens, last - 2);
      if (whole == nullptr || whole->record == nullptr) return nullptr;
      const Symbol* member = symbol_seen_from(whole->record->scope, name);
      return member != nullptr && member->field != nullptr ? member->field->type->unreferenced()
                                                           : nullptr;
    }
    // The text may be newer than the unit, so a declaration in it is believed first.
    for (std::size_t at = 1; at < last; ++at) {
      if (!tokens[at].is(name)) continue;
      const Symbol* type =
          symbol_seen_from(space_, tokens[at - (at > 1 && tokens[at - 1].is("&") ? 2 : 1)].text);
      if (type != nullptr && type->kind == Symbol::Kind::type) return type->type;
    }
    for (const Object* local : locals_) {
      if (local->name == name) return local->type->unreferenced();
    }
    const Symbol* global = symbol_seen_from(space_, name);
    return global != nullptr && global->variable != nullptr ? global->variable->type : nullptr;
  }

  const Scope* space_;
  std::vector<const Object*> locals_;
};

}  // namespace

std::vector<Suggestion> suggestions_in(const Unit& unit, std::string_view space,
                                       std::string_view function, std::string_view before) {
  return Completer(unit, space, function).after(scan_code(before));
}

std::vector<Suggestion> everyday_functions() {
  return {{"abs", "(x)", true},     {"atan2", "(y, x)", true},
          {"ceil", "(x)", true},    {"clamp", "(x, low, high)", true},
          {"cos", "(theta)", true}, {"floor", "(x)", true},
          {"fmod", "(x, y)", true}, {"hypot", "(x, y)", true},
          {"max", "(a, b)", true},  {"min", "(a, b)", true},
          {"pow", "(x, y)", true},  {"round", "(x)", true},
          {"sin", "(theta)", true}, {"sqrt", "(x)", true},
          {"tan", "(theta)", true}};
}

}  // namespace shmup::cpp
