#include "common/cpp/compile.h"

#include "common/cpp/generate/generate.h"
#include "common/cpp/parse/parse.h"
#include "common/cpp/scan/lexer.h"

namespace shmup::cpp {
namespace {

Tokens scanned(Sources& sources, const std::string& after) {
  Tokens tokens = scan_code(sources.files.front().text);
  const Tokens added = sources.add_own(after);
  tokens.insert(tokens.end() - 1, added.begin(), added.end());
  return tokens;
}

const Procedure* entry_named(const Unit& unit, const std::string& name) {
  for (const Procedure* procedure : find_procedures(unit, name)) {
    if (procedure->body == nullptr) continue;
    if (name != "main") return procedure;
    if (!procedure->result->is_number(Type::int32) || procedure->gives_const ||
        procedure->deduced_from != nullptr)
      refuse(*procedure->token, "problem.main_type");
    if (procedure->parameters.size() == 3)
      refuse(*procedure->token, "unsupported.word", {"main(…, …, …)"});
    if (!procedure->parameters.empty() && procedure->parameters.size() != 2)
      refuse_unsure(*procedure->token, "problem.main_type");
    return procedure;
  }
  refuse(unit.tokens.back(), "problem.no_entry", {name});
}

}  // namespace

Compilation compile(std::string_view source, const Compiling& how) {
  if (source.size() > max_source_bytes) return {nullptr, too_long(source, max_source_bytes)};
  Unit unit;
  unit.sources->files.push_back({"", std::string(source)});
  try {
    // Apart from parsing, so that the tree can take the room of the scanned tokens.
    const Tokens tokens = preprocessed(unit, scanned(*unit.sources, how.after), how.find_include);
    parse(unit, tokens, {.abs_keeps_fractions = how.abs_keeps_fractions});
    std::vector<const Procedure*> entries;
    entries.reserve(how.entries.size());
    for (const std::string& name : how.entries) entries.push_back(entry_named(unit, name));
    return {generate_program(unit, entries), {}};
  } catch (const Refusal& refusal) {
    return {nullptr, unit.sources->problem_at(refusal.place, refusal.message)};
  }
}

Problem too_long(std::string_view text, std::size_t most_bytes) {
  std::size_t cut = most_bytes;
  while (cut > 0 && (static_cast<unsigned char>(text[cut]) & 0xC0U) == 0x80) --cut;
  return {{"limit.size", {std::to_string(most_bytes)}}, cut, text.size() - cut};
}

}  // namespace shmup::cpp
