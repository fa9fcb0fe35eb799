// The order in which the parts of an expression are computed.
#include <algorithm>

#include "common/cpp/parse/checks/variable_uses.h"
#include "common/cpp/parse/parser.h"

namespace shmup::cpp {
namespace {

// What gives the same result with the operands swapped. Op::constant if nothing does.
Op mirror_of(Op op) {
  constexpr std::pair<Op, Op> mirrors[] = {{Op::less, Op::greater},
                                           {Op::less_equal, Op::greater_equal}};
  for (const auto& [one, other] : mirrors) {
    if (op == one || op == other) return op == one ? other : one;
  }
  const bool commutes = is_comparison(op) || op == Op::add || op == Op::multiply ||
                        (op >= Op::bit_and && op <= Op::bit_xor);
  return commutes ? op : Op::constant;
}

}  // namespace

// C++ does not say which side of most operators comes first.
Expr* Parser::ordered(Expr* operation) {
  if (!operation->has_effects || is_shift(operation->op) || at_.unevaluated > 0) return operation;
  const Expr& left = *operation->a;
  const VariableUses on_left(left);
  const VariableUses on_right(*operation->b);
  for (const Object* named :
       {on_left.changed_and_used_by(on_right), on_right.changed_and_used_by(on_left)}) {
    if (named != nullptr)
      refuse(operation->place(), "fault.unsequenced", {quoted(*operation), named->name});
  }
  // GCC takes -a + b as b - a.
  if (operation->op == Op::add && left.form == Form::operation && left.op == Op::negate &&
      left.has_effects) {
    operation->op = Op::subtract;
    operation->a = std::exchange(operation->b, left.a);
    return operation;
  }
  // In total + next(), GCC reads the variable after the call.
  const Object* const named = left.form == Form::read ? left.a->variable : nullptr;
  const bool may_change = named != nullptr && named->type->is_numeric() && !named->type->is_const &&
                          (named->is_static || named->escapes ||
                           std::count(on_right.lent.begin(), on_right.lent.end(), named) > 0);
  if (may_change && mirror_of(operation->op) != Op::constant) {
    operation->op = mirror_of(operation->op);
    std::swap(operation->a, operation->b);
  }
  return operation;
}

// What f(++i, i) passes depends on where a compiler keeps i.
void Parser::check_argument_order(const Exprs& arguments) const {
  std::vector<const Object*> changed;
  for (const Expr* argument : arguments) {
    const Expr* const object =
        argument->form == Form::update || argument->form == Form::assign ? argument->a : argument;
    if (argument->is_object() && std::count(changed.begin(), changed.end(), object->variable) > 0)
      refuse(argument->place(), "unsupported.argument_order", {object->variable->name});
    if (!argument->has_effects || changed.size() > max_source_nesting) continue;
    const VariableUses uses(*argument);
    changed.insert(changed.end(), uses.changed.begin(), uses.changed.end());
  }
}

}  // namespace shmup::cpp
