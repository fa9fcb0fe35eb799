#include "common/cpp/parse/parse.h"

#include "common/cpp/parse/parser.h"
#include "common/cpp/scan/brackets.h"
#include "common/cpp/scan/preprocessor.h"

namespace shmup::cpp {

Tokens preprocessed(Unit& unit, const Tokens& scanned, const FindInclude& find_include,
                    bool in_box) {
  unit.sources->is_typed_in_box = in_box;
  Unit conditions;
  conditions.sources = unit.sources;
  std::optional<Parser> parser;
  const auto holds = [&](const Tokens& tokens) {
    if (!parser) parser.emplace(conditions, Dialect{});
    return parser->condition_holds(ready_to_parse(tokens));
  };
  return preprocess(*unit.sources, scanned, {find_include, holds, in_box});
}

void parse(Unit& unit, const Tokens& preprocessed, const Dialect& dialect) {
  unit.tokens = ready_to_parse(preprocessed);
  Parser(unit, dialect).translation_unit();
}

const Symbol* find_symbol(const Unit& unit, std::string_view path) {
  for (const Scope* scope = unit.global; scope != nullptr;) {
    const std::size_t colons = path.find("::");
    const auto found = scope->symbols.find(path.substr(0, colons));
    if (found == scope->symbols.end()) break;
    if (colons == std::string_view::npos) return found->second;
    scope = found->second->space;
    path.remove_prefix(colons + 2);
  }
  return nullptr;
}

std::vector<Procedure*> find_procedures(const Unit& unit, std::string_view path) {
  const Symbol* const symbol = find_symbol(unit, path);
  return symbol != nullptr ? symbol->procedures : std::vector<Procedure*>();
}

Parser::Parser(Unit& unit, const Dialect& dialect)
    : unit_(unit), types_(unit.types), dialect_(dialect) {
  c_library_ = new_scope(Scope::Kind::space, nullptr);
  std_ = new_scope(Scope::Kind::space, c_library_);
  std_->name = "std";
  std_->used = {c_library_};
  std_->used_since = {0};
  at_.scope = unit.global = new_scope(Scope::Kind::space, nullptr);
  unit.global->used = {c_library_};
  unit.global->used_since = {0};
  c_library_->symbols["std"] = unit.global->symbols["std"] =
      &unit.symbols.emplace_back(Symbol{.kind = Symbol::Kind::space, .space = std_});
}

// translation-unit = outer-declaration*
void Parser::translation_unit() {
  at_.next = at_.start = unit_.tokens.data();
  try {
    while (!at_end()) outer_declaration();
    has_read_all_ = true;
    for (const auto& [procedure, use] : put_off_bodies_) define(*procedure, *use);
    check_uncalled_lambdas();
    find_library_twins();
    check_destructors_exist();
    note_pointers_that_lost_their_arrays();
  } catch (Refusal& refusal) {
    if (refusal.place.file == library_file || refusal.place.end == 0) refusal.place = previous();
    if (refusal.message.key.starts_with("problem.") && dialect_.mends == nullptr)
      refuse_what_is_left_out_from(refusal.place);
    throw;
  }
}

bool Parser::condition_holds(const Tokens& tokens) {
  at_.next = at_.start = tokens.data();
  const bool holds = constant_value(truth_of(conditional())) != 0;
  if (!at_end()) refuse(peek(), "problem.unexpected", {peek().text});
  return holds;
}

}  // namespace shmup::cpp
