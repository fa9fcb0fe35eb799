// What an expression reads and changes, for the rules that depend on it.
#include <algorithm>

#include "common/cpp/parse/parser.h"

namespace shmup::cpp {
namespace {

// The variables that an expression is sure to use. Only its top is looked at, so that a long chain
// of operators takes linear time.
struct VariableUses {
  std::vector<const Object*> read;
  std::vector<const Object*> read_in_part;
  std::vector<const Object*> changed;
  std::vector<const Object*> lent;  // to something that may change them
  std::vector<const Procedure*> called;

  explicit VariableUses(const Expr& whole) {
    constexpr std::size_t most_nodes = 40;
    std::vector<const Expr*> nodes{&whole};
    for (std::size_t i = 0; i < nodes.size() && i < most_nodes; ++i) {
      const Expr& node = *nodes[i];
      if (node.a != nullptr && node.a->form == Form::variable) note(node);
      if (node.form == Form::read && node.a->form != Form::variable) note_part(*node.a);
      if (node.form != Form::procedure && node.form != Form::callable && node.procedure != nullptr)
        called.push_back(node.procedure);
      const bool may_skip_b = node.form == Form::choose || is_connective(node.op);
      if (node.a != nullptr) nodes.push_back(node.a);
      if (node.b != nullptr && !may_skip_b) nodes.push_back(node.b);
      for (std::size_t k = 0; k < node.items.size() && k < most_nodes; ++k)
        nodes.push_back(node.items[k]);
    }
  }

  void note(const Expr& use) {
    const Object* const named = use.a->variable;
    if (use.form == Form::read) read.push_back(named);
    if (use.form == Form::assign || use.form == Form::update) changed.push_back(named);
    if ((use.form == Form::refer || use.form == Form::address) && !use.type->element->is_const)
      lent.push_back(named);
  }

  void note_part(const Expr& part) {
    const Expr* whole = &part;
    while (whole->form == Form::member ||
           (whole->form == Form::element && whole->a->type->is(Sort::array)))
      whole = whole->a;
    if (whole->form == Form::variable) read_in_part.push_back(whole->variable);
  }

  // Null if there is none.
  const Object* changed_and_used_by(const VariableUses& other) const {
    for (const Object* named : changed) {
      if (std::count(other.read.begin(), other.read.end(), named) +
              std::count(other.changed.begin(), other.changed.end(), named) >
          0)
        return named;
    }
    return nullptr;
  }
};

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

// Some compilers take a string that is short enough to need no memory of its own.
void Parser::check_constexpr_type(const Object& variable) const {
  if (!owns_memory(variable.type) || is_library_type(variable.type, "initializer_list") || in_box())
    return;
  const std::string type = spelling_of(variable.type->plain);
  if (variable.is_static && type.find("vector") == std::string::npos)
    refuse(*variable.token, "unsupported.word", {"constexpr " + type});
  refuse(*variable.token, "problem.constexpr_grows", {variable.name, type});
}

// What keeps a value from being a constant; empty if nothing does. A plain const counts only when
// it is a whole number, though GCC lets a decimal one size an array.
std::string_view Parser::varying_part(const Expr& value, bool sizes_an_array) {
  const VariableUses uses(value);
  for (const Procedure* called : uses.called) {
    const bool is_lambda = called->record != nullptr && called->record->is_closure;
    if (!called->is_constexpr && !is_lambda && !called->token->in_library()) return called->name;
  }
  for (const Object* named : uses.read) {
    if (named->type->is_numeric() && !named->is_constexpr &&
        (!named->type->is_const || (is_floating(named->type->number) && !sizes_an_array)))
      return named->name;
  }
  for (const Object* named : uses.read_in_part) {
    if (!named->is_constexpr && !named->type->is_reference() && !named->type->is_numeric())
      return named->name;
  }
  return {};
}

void Parser::check_reads_constants(const Expr& value) {
  if (const std::string_view name = varying_part(value); !name.empty())
    refuse(value.place(), "problem.not_constant", {name});
}

}  // namespace shmup::cpp
