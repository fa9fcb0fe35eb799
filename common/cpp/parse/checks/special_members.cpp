// Whether an object may be copied, moved and ended. What a member forbids, its holder cannot do.
#include <algorithm>
#include <set>

#include "common/cpp/parse/parser.h"

namespace shmup::cpp {
namespace {

bool is_move(const Procedure* special) {
  return special->parameters[0].type->is(Sort::rvalue_reference);
}

// Null when it is left to the compiler. A holder passes over a member's deleted move.
const Procedure* chosen_special(const Procedures& declared, bool moves, bool is_member) {
  const Procedure* copy = nullptr;
  for (const Procedure* special : declared) {
    if (!special->takes_own_kind()) continue;
    if (!is_move(special)) copy = special;
    if (is_move(special) && moves && !(is_member && special->is_deleted)) return special;
  }
  return copy;
}

}  // namespace

void Parser::check_copy(const Expr& source, bool moves, bool assigns) {
  struct Part {
    TypeRef type;
    bool moves;
    Scope* user;
  };
  std::vector<Part> parts{{source.type, moves, at_.scope}};
  std::set<std::pair<const Record*, bool>> seen;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Part part = parts[i];
    const Record* const record = part.type->record;
    if (part.type->is(Sort::array) || (part.type->is(Sort::list) && !part.moves))
      parts.push_back({part.type->element, part.moves, part.user});
    if (part.type->is(Sort::rvalue_reference) && !part.moves)
      refuse(source.place(), "problem.only_moves", {quoted(source)});
    if (record == nullptr || !record->limits_copies || !seen.emplace(record, part.moves).second)
      continue;
    count_work(record->fields.size());
    if ((!part.moves || i == 0) && is_library_type(part.type, "ostream"))
      refuse(source.place(), "problem.copies_stream", {quoted(source)});
    if (assigns && record->is_unassignable && !record->assigns_itself)
      refuse(source.place(), "problem.has_const_member", {record->name});
    const Symbol* const equals = find_member(record->scope, operator_name("="));
    const Procedure* const own = chosen_special(!assigns            ? record->constructors
                                                : equals != nullptr ? equals->procedures
                                                                    : Procedures{},
                                                part.moves, i > 0);
    if (own == nullptr ? record->declares_move : own->is_deleted)
      refuse(source.place(), "problem.cannot_copy", {quoted(source), record->name});
    if (own != nullptr) {
      const Nested as_user(*this, part.user);
      check_access(own->access, record, *own->token, source.first);
      if (!own->is_defaulted) continue;
    }
    for (const Field* field : record->fields)
      parts.push_back({field->type,
                       own != nullptr ? is_move(own) : part.moves && !record->lacks_move,
                       record->scope});
  }
}

// destructor = declarator ("=" "default" | "{" "}")?
// True when it had a body. Only an empty one is taken, so there is never anything to run.
bool Parser::destructor_declaration(const Declarator& declared) {
  const Token& sign = *declared.token;
  const bool is_outside = declared.qualifier != nullptr;
  Record* const record = (is_outside ? declared.qualifier : at_.scope)->record;
  if (record == nullptr || record->is_closure) refuse(sign, "problem.unexpected", {"~"});
  const std::string name = "~" + record->name;
  if (!declared.parameters.empty())
    refuse(sign, "problem.argument_count", {name, "0", std::to_string(declared.parameters.size())});
  const bool is_empty = at("{") && peek().partner == 1;
  const bool is_defined = !at(";");
  if (!is_empty && is_defined && !(accept("=") && accept("default")))
    refuse(sign, "unsupported.destructor");
  if (is_empty) skip_brackets();
  Record::Destructor& destructor = record->destructor;
  if (is_outside && destructor.token == nullptr)
    refuse(sign, "problem.no_such_declaration", {name});
  if (destructor.token != nullptr && (!is_outside || destructor.is_defined))
    refuse(sign, "problem.declared_twice", {name});
  if (!is_outside) {
    destructor.token = &sign;
    destructor.access = at_.access;
    record->lacks_move = true;
  }
  destructor.is_defined = is_defined;
  return is_empty;
}

// Whatever is made has to end.
void Parser::note_made(Record& record, const Token& where) {
  Record::Destructor& destructor = record.destructor;
  if (destructor.token == nullptr || at_.unevaluated > 0 || where.in_library()) return;
  check_access(destructor.access, &record, *destructor.token, &where);
  if (destructor.first_use != nullptr || trials_ > 0) return;
  destructor.first_use = &where;
  // An inline function that nothing calls needs nothing.
  destructor.may_be_unused = at_.procedure != nullptr && !at_.procedure->is_always_linked;
}

void Parser::check_destructors_exist() const {
  for (const Record& record : unit_.records) {
    const Record::Destructor& destructor = record.destructor;
    if (destructor.first_use == nullptr || destructor.is_defined) continue;
    (destructor.may_be_unused ? refuse_unsure : refuse)(
        *destructor.first_use, "problem.never_defined", {"~" + record.name});
  }
}

}  // namespace shmup::cpp
