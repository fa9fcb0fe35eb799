#include "common/studio/code/calls.h"

#include <fmt/core.h>

#include "common/course/play.h"
#include "common/cpp/scan/lexer.h"
#include "common/embedded/files.h"
#include "common/lesson/code_words.h"
#include "common/studio/code/headers.h"
#include "common/studio/run/engine.h"
#include "common/text/text.h"

namespace shmup::studio {
namespace {

// Up to its body. An enum's body is what one wants to know, and so are a struct's members.
CallHelp declared_at(std::string_view text, const cpp::Token* first) {
  while (first->is("constexpr") || first->is("inline")) ++first;
  const bool is_type = first->is("enum") || first->is("struct");
  const cpp::Token* end = first;
  while (!end->is(is_type ? "{" : "(")) ++end;
  const std::string name(end[-1].text);
  while (!(is_type ? end->is("}") || end->is("constexpr") : end[-1].is(")"))) ++end;
  const std::string head =
      join(split_words(text.substr(first->begin, end[-1].end - first->begin)), " ");
  return {name, is_type ? head + " }" : head};
}

CallHelp help_for(const course::Chapter& chapter, const course::Formula& taught,
                  const sim::World& world, lesson::Language language) {
  const cpp::Signature& signature = taught.function->signature;
  std::vector<double> numbers;
  for (const cpp::Argument& argument : signature.arguments)
    numbers.push_back(chapter.measure(world, argument.name).value_or(1));
  numbers = course::fitted_to(signature, numbers);
  std::vector<std::string> arguments;
  for (const cpp::Argument& argument : signature.arguments)
    arguments.push_back(cpp::to_text(cpp::make_value(argument.type, numbers[arguments.size()]), 1));
  const lesson::Region region = chapter.region(taught.id, language);
  std::vector<std::string> comment;
  for (int line = region.first; line < region.definition; ++line)
    comment.emplace_back(trim(trim(region.line(line)).substr(2)));
  const std::string_view result = cpp::type_name(signature.result);
  return {taught.id, signature.declaration(), join(comment, " "),
          fmt::format("{} result = {}({});", result, taught.id, join(arguments, ", ")), &taught};
}

}  // namespace

std::vector<CallGroup> calls_of_header(lesson::Language language) {
  constexpr std::string_view heading = "// ---- ";
  constexpr std::string_view example = "// For example: ";
  const std::string_view text = lesson::source_in(language, calls_header);
  const cpp::Tokens tokens = cpp::scan(text);
  std::vector<CallGroup> groups;
  for (const cpp::Token& token : tokens) {
    if (token.text.starts_with(heading))
      groups.push_back({std::string(token.text.substr(heading.size()))});
    if (!token.text.starts_with(example)) continue;
    CallHelp& call = groups.back().calls.emplace_back(declared_at(text, &token + 1));
    call.help = trim((&token - 1)->text.substr(2));
    call.example = token.text.substr(example.size());
    for (const Engine::Call& known : Engine::calls()) {
      if (known.place != Engine::Place::anywhere &&
          call.example.find(std::string(known.name) + "(") != std::string::npos)
        call.belongs_in = known.place == Engine::Place::draw ? "draw" : "update";
    }
  }
  // The types have to come first there.
  std::rotate(groups.begin(), groups.begin() + 1, groups.end());
  return groups;
}

std::vector<CallGroup> calls_of_course(const course::Catalog& catalog, lesson::Language language) {
  std::vector<CallGroup> groups;
  for (const auto& chapter : catalog) {
    CallGroup group{chapter->heading(language)};
    for (const course::Formula& taught : chapter->formulas) {
      group.calls.push_back(
          help_for(*chapter, taught,
                   *course::starting_world(*chapter, chapter->step_teaching(taught.id)), language));
    }
    groups.push_back(std::move(group));
  }
  return groups;
}

std::size_t place_for_line(std::string_view source, std::size_t caret,
                           std::string_view belongs_in) {
  const std::string_view home = belongs_in.empty() ? "update" : belongs_in;
  std::size_t end_of_home = caret;
  bool may_stay = belongs_in.empty() && caret > 0;
  const cpp::Tokens tokens = cpp::scan_code(source);
  const cpp::Token* open = nullptr;
  int depth = 0;
  for (const cpp::Token& token : tokens) {
    if (token.is("{") && depth++ == 0) open = &token;
    if (!token.is("}") || --depth != 0 || open - tokens.data() < 3 || !open[-1].is(")")) continue;
    const std::string_view name = open[-3].text;
    if (name == home && token.starts_line) end_of_home = (&token - 1)->end;
    const bool is_the_other = name != home && (name == "draw" || name == "update");
    may_stay = may_stay || (open->end <= caret && caret < token.begin && !is_the_other);
  }
  return may_stay ? caret : end_of_home;
}

std::vector<NamedColour> colours_of_header() {
  std::vector<NamedColour> colours;
  const cpp::Tokens tokens = cpp::scan_code(embedded::read(calls_header));
  for (const cpp::Token& token : tokens) {
    const cpp::Token* const at = &token;
    if (!cpp::spells(at, {"constexpr", "Colour"}) || !at[3].is("=")) continue;
    NamedColour& colour = colours.emplace_back(NamedColour{std::string(at[2].text)});
    for (const int part : {5, 7, 9})
      colour.rgb =
          colour.rgb << 8U | static_cast<std::uint32_t>(parse_number(at[part].text).value_or(0));
  }
  return colours;
}

}  // namespace shmup::studio
