// Finding and calling the function that an operator stands for.
#include <algorithm>

#include "common/cpp/parse/parser.h"

namespace shmup::cpp {

// With no candidates, unless an operand is an object or an enumerator.
Call Parser::operator_call(std::string_view sign, Expr* first, Exprs rest) {
  const auto has = [&](Sort sort) {
    return first->type->is(sort) || (!rest.empty() && rest[0]->type->is(sort));
  };
  const bool has_class = has(Sort::record);
  if (!has_class && !has(Sort::enumeration)) return {};
  const std::string_view name = operator_name(sign);
  Call call{.object = first,
            .arguments = std::move(rest),
            .is_operator = true,
            .allows_user_conversions = has_class};
  const TypeRef base = sign != "=" ? base_of(first->type) : nullptr;
  const Record* const owner = (base != nullptr ? base : first->type)->record;
  if (const Symbol* const own = owner != nullptr ? find_member(owner->scope, name) : nullptr)
    call.candidates = own->procedures;
  if (sign == "=" || sign == "[]" || sign == "->") return call;
  // As with any name, the nearest hides the others.
  const std::size_t members = call.candidates.size();
  std::vector<Scope*> seen;
  for (Scope* space = at_.scope;
       space != nullptr && space != std_ && call.candidates.size() == members;
       space = space->parent) {
    const Symbol* const found =
        space->kind != Scope::Kind::record ? find_in(space, name, seen) : nullptr;
    if (found == nullptr) continue;
    std::copy_if(found->procedures.begin(), found->procedures.end(),
                 std::back_inserter(call.candidates), [space](const Procedure* one) {
                   return !one->is_hidden || space->kind == Scope::Kind::block;
                 });
  }
  Exprs operands = call.arguments;
  operands.push_back(first);
  add_associated(call.candidates, name, operands);
  return call;
}

// Null when no operator function takes these operands.
Expr* Parser::overloaded(std::string_view sign, Expr* first, Exprs rest) {
  Call call = operator_call(sign, first, std::move(rest));
  Procedure* const best = best_match(call);
  return best != nullptr ? call_operator(*best, std::move(call), sign) : nullptr;
}

// Null when C++'s own operator is to be used after all.
Expr* Parser::call_operator(Procedure& best, Call call, std::string_view sign) {
  if ((best.is_defaulted && sign == "=") || loses_to_built_in(best, call, sign)) return nullptr;
  Expr* const first = call.object;
  // The real containers compare with <=>, which takes an enumerator as a number.
  const Record* const record = first->type->record;
  if (at_.procedure != nullptr && at_.procedure->name == "__order" && !best.token->in_library() &&
      (record == nullptr || !record->conversions.empty()))
    refuse(*best.token, "unsupported.word", {"<=>"});
  const bool is_member = best.self_type != nullptr;
  if (!is_member) call.arguments.insert(call.arguments.begin(), first);
  Expr* const result =
      call_of(best, is_member ? first : nullptr, std::move(call.arguments), *first->first);
  Expr* const made = result->form == Form::referent ? result->a : result;
  if (made->form != Form::call || made->procedure != &best) return result;
  made->order = sign == "<<" || sign == ">>" || sign == "[]" ? Order::forwards : Order::backwards;
  return result;
}

// C++20 makes != and the swapped forms out of one operator==. Such a form is taken only where it
// suits the operands better.
Expr* Parser::overloaded_equality(Op op, Expr* left, Expr* right) {
  struct Reading {
    std::string_view sign;
    Call call;
    Procedure* procedure = nullptr;
    std::vector<Match> matches;
  } best;
  int readings = 0;
  const auto consider = [&](std::string_view sign, bool swaps) {
    Call call = operator_call(sign, swaps ? right : left, {swaps ? left : right});
    Procedure* procedure = best_match(call);
    std::vector<Match> matches;
    if (procedure == nullptr || !match_call(procedure, call, matches)) return;
    if (swaps) std::swap(matches[0], matches[1]);
    ++readings;
    if (best.procedure != nullptr && !suits_better(matches, best.matches).value_or(false)) return;
    // It beats the !=, but perhaps not the == that the != has beaten.
    if (readings == 3 && best.sign == "!=")
      refuse_unsure({*left->first, *right->last}, "problem.ambiguous_call", {"operator!="});
    best = {sign, std::move(call), procedure, std::move(matches)};
  };
  if (op == Op::not_equal) consider("!=", false);
  consider("==", false);
  if (best.procedure == nullptr || !best.procedure->token->in_library() ||
      left->type->plain != right->type->plain)
    consider("==", true);
  if (best.procedure == nullptr) return nullptr;
  const bool is_as_written = best.sign == sign_of(op) && best.call.object == left;
  Expr* const call = call_operator(*best.procedure, std::move(best.call), best.sign);
  if (call == nullptr || is_as_written) return call;
  if (!call->type->is_number(Type::boolean)) refuse_conversion(*call, number(Type::boolean));
  return op == Op::equal ? call : operation(Op::logical_not, truth_of(call));
}

}  // namespace shmup::cpp
