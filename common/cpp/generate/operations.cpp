// Arithmetic, and jumps on its results.
#include <algorithm>

#include "common/cpp/generate/generator.h"
#include "common/cpp/library/builtins.h"

namespace shmup::cpp {
namespace {

// Whether every value of `from` is the same cell as a `to`.
bool keeps_cell(Type from, Type to) {
  if (from == to || (from == Type::float32 && to == Type::float64)) return true;
  if (is_floating(from) || is_floating(to) || to == Type::boolean) return false;
  if (from == Type::boolean || bits_in(to) == 64) return true;
  return is_unsigned(from) == is_unsigned(to) ? bits_in(from) <= bits_in(to)
                                              : is_unsigned(from) && bits_in(from) < bits_in(to);
}

bool uses_top_bit(Type type) {
  return is_unsigned(type) && bits_in(type) == 64;
}

Opcode after(Opcode first, int by) {
  return static_cast<Opcode>(static_cast<int>(first) + by);
}

// `op` is neither > nor >=.
Opcode opcode_for(Op op, Type type) {
  const int rule = static_cast<int>(op) - static_cast<int>(Op::add);
  const bool real = is_floating(type);
  if (op >= Op::add && op <= Op::divide && real)
    return after(type == Type::float64 ? Opcode::add_double : Opcode::add_float, rule);
  if (op >= Op::add && op <= Op::remainder && type == Type::int32)
    return after(Opcode::add_int, rule);
  if (op >= Op::add && op <= Op::multiply && is_unsigned(type))
    return after(Opcode::add_unsigned, rule);
  if (op >= Op::add && op <= Op::multiply) return after(Opcode::add_long, rule);
  if (op == Op::remainder && is_unsigned(type)) return Opcode::remainder_unsigned;
  if (op == Op::shift_left && is_unsigned(type)) return Opcode::shift_left_unsigned;
  if (op == Op::shift_right && !uses_top_bit(type)) return Opcode::shift_right;
  if (op >= Op::bit_and && op <= Op::bit_xor)
    return after(Opcode::bit_and, static_cast<int>(op) - static_cast<int>(Op::bit_and));
  if (op == Op::negate && real) return Opcode::negate_real;
  if (op == Op::less && !uses_top_bit(type)) return real ? Opcode::is_real_less : Opcode::is_less;
  if (op == Op::less_equal && !uses_top_bit(type))
    return real ? Opcode::is_real_at_most : Opcode::is_at_most;
  if (op >= Op::equal && !real) return op == Op::equal ? Opcode::is_equal : Opcode::is_not_equal;
  return Opcode::compute;
}

// Leaves only <, <=, == and !=.
void face_left(Op& op, int& left, int& right) {
  if (op != Op::greater && op != Op::greater_equal) return;
  op = op == Op::greater ? Op::less : Op::less_equal;
  std::swap(left, right);
}

}  // namespace

int Generator::chain(const Expr& last, int hint) {
  std::vector<const Expr*> links{&last};
  while (links.back()->a->is_link() && !links.back()->a->is_constant && links.back()->a->note < 0)
    links.push_back(links.back()->a);
  const int mark = top_;
  Operand so_far = operand(*links.back()->a);
  for (; !links.empty(); links.pop_back())
    so_far = {link(*links.back(), so_far, links.size() == 1 ? hint : anywhere, mark)};
  return so_far.cell;
}

Generator::Operand Generator::operand(const Expr& expression) {
  const bool may_wait = expression.form == Form::read &&
                        expression.type->is_number(Type::float64) && !expression.is_constant &&
                        expression.note < 0;
  if (!may_wait) return {value(expression)};
  const Operand waiting{anywhere, locate(*expression.a), &expression};
  return waiting.location.kind == Location::Kind::indirect ? waiting : Operand{loaded(waiting)};
}

int Generator::loaded(const Operand& operand) {
  if (operand.cell != anywhere) return operand.cell;
  blame(*operand.read);
  return load(operand.location, operand.read->type);
}

int Generator::link(const Expr& link, Operand left, int hint, int mark) {
  const Type type = link.a->type->number;
  if (link.form == Form::retype) return loaded(left);
  if (link.form == Form::convert)
    return converted(link, loaded(left), type, link.type->number, hint, mark);
  if (link.op == Op::logical_not) {
    const int zero = constant(0);
    return operate_on_cells(link, Op::equal, type, left.cell, zero, result_cell(hint, mark));
  }
  if (link.b == nullptr) {
    const int cell = loaded(left);
    return operate_on_cells(link, link.op, type, cell, cell, result_cell(hint, mark));
  }
  if (!is_connective(link.op)) return operate(link, link.op, type, left, *link.b, hint, mark);
  const int truth = result_cell(anywhere, mark);
  move(truth, left.cell, 1);
  const int skip =
      emit(link.op == Op::logical_and ? Opcode::jump_if_zero : Opcode::jump_if_not_zero, truth);
  value_into(*link.b, truth);
  land({skip}, here());
  return truth;
}

int Generator::operate(const Expr& where, Op op, Type type, Operand left, const Expr& right_side,
                       int hint, int mark) {
  if (type == Type::int32 && is_sum(op) && right_side.is_constant &&
      whole_in(right_side.cell) != INT32_MIN) {
    const auto number = static_cast<int>(right_side.cell);
    site_ = {.place = where.place(), .op = op, .type = type};
    const int result = result_cell(hint, mark);
    emit(Opcode::add_int_number, result, left.cell, op == Op::add ? number : -number);
    return result;
  }
  if (right_side.has_effects) {
    const int steady = allocate(1);
    move(steady, loaded(left), 1);
    left = {steady};
  }
  Operand right = operand(right_side);
  const bool can_load = op >= Op::add && op <= Op::multiply;
  if (!can_load || right.cell == anywhere) left = {loaded(left)};
  if (!can_load) right = {loaded(right)};
  const int result = result_cell(hint, mark);
  if (left.cell != anywhere && right.cell != anywhere)
    return operate_on_cells(where, op, type, left.cell, right.cell, result);
  const bool left_waits = left.cell == anywhere;
  const Operand& waiting = left_waits ? left : right;
  blame(*waiting.read);
  emit(op == Op::add        ? Opcode::load_add
       : op == Op::multiply ? Opcode::load_multiply
       : left_waits         ? Opcode::load_subtract
                            : Opcode::subtract_load,
       result, waiting.location.reference, waiting.location.offset,
       left_waits ? right.cell : left.cell);
  return result;
}

int Generator::operate_on_cells(const Expr& where, Op op, Type type, int left, int right,
                                int result) {
  face_left(op, left, right);
  const Opcode opcode = opcode_for(op, type);
  site_ = {.place = where.place(), .op = op, .type = type};
  emit(opcode, result, left, right,
       opcode == Opcode::compute ? static_cast<int>(op) : 64 - bits_in(type),
       static_cast<int>(type));
  return result;
}

int Generator::converted(const Expr& where, int cell, Type from, Type to, int hint, int mark) {
  if (keeps_cell(from, to)) return cell;
  Opcode opcode = Opcode::convert;
  if (is_floating(from) && to == Type::float32) opcode = Opcode::double_to_float;
  if (is_floating(from) && to == Type::int32) opcode = Opcode::double_to_int;
  if (!is_floating(from) && !uses_top_bit(from) && is_floating(to))
    opcode = to == Type::float64 ? Opcode::whole_to_double : Opcode::whole_to_float;
  site_ = {.place = where.place(), .op = Op::convert, .type = to};
  const int result = result_cell(hint, mark);
  emit(opcode, result, cell, cell, static_cast<int>(from), static_cast<int>(to));
  return result;
}

int Generator::builtin(const Expr& call, int hint) {
  const int mark = top_;
  const Builtin& function = *call.builtin;
  const Type type = call.items.front()->type->number;
  const bool is_absolute = function.kind == Builtin::Kind::abs || function.name == "fabs";
  Opcode opcode = Opcode::builtin;
  if (function.kind == Builtin::Kind::real && function.arity < 3)
    opcode = type == Type::float64 ? Opcode::double_function : Opcode::float_function;
  if (function.name == "sqrt") opcode = Opcode::square_root;
  if (is_floating(type) && is_absolute) opcode = Opcode::absolute;
  int first = opcode == Opcode::builtin ? allocate(3) : anywhere;
  int second = first;
  if (opcode == Opcode::builtin) {
    for (std::size_t i = call.items.size(); i-- > 0;)
      value_into(*call.items[i], first + static_cast<int>(i));
  } else {
    second = steady_value(*call.items.back(), *call.items.front());
    first = function.arity == 1 ? second : value(*call.items.front());
  }
  site_ = {.place = call.place(), .op = Op::call, .type = type};
  const int result = result_cell(hint, mark);
  emit(opcode, result, first, second, static_cast<int>(&function - builtins().data()),
       static_cast<int>(type));
  // A double has so many more digits that rounding its root again gives the float's.
  if (opcode == Opcode::square_root && type == Type::float32)
    emit(Opcode::double_to_float, result, result);
  return result;
}

void Generator::jump_if(const Expr& condition, bool when, Jumps& jumps) {
  const int mark = top_;
  const Expr* tested = &condition;
  const auto is_plain = [&] { return !tested->is_constant && tested->note < 0; };
  for (; is_plain() && tested->is_link() && tested->b == nullptr; tested = tested->a) {
    const bool asks_for_not_zero = tested->form == Form::convert &&
                                   tested->type->is_number(Type::boolean) &&
                                   !is_floating(tested->a->type->number);
    if (tested->op != Op::logical_not && !asks_for_not_zero) break;
    when = when == asks_for_not_zero;
  }
  const Op op = is_plain() && tested->form == Form::operation ? tested->op : Op::constant;
  if (tested->is_constant && tested->note < 0) {
    if ((tested->cell != 0) == when) jumps.push_back(emit(Opcode::jump));
  } else if (is_comparison(op)) {
    jump_if_compares(*tested, when, jumps);
  } else if (is_connective(op)) {
    std::vector<const Expr*> parts;
    for (; is_plain() && tested->form == Form::operation && tested->op == op; tested = tested->a)
      parts.push_back(tested->b);
    parts.push_back(tested);
    const bool decisive = op == Op::logical_or;
    Jumps past;
    for (; parts.size() > 1; parts.pop_back())
      jump_if(*parts.back(), decisive, decisive == when ? jumps : past);
    jump_if(*parts.back(), when, jumps);
    land(past, here());
  } else {
    jumps.push_back(emit(when ? Opcode::jump_if_not_zero : Opcode::jump_if_zero, value(*tested)));
  }
  top_ = mark;
}

void Generator::jump_if_compares(const Expr& comparison, bool when, Jumps& jumps) {
  const Type type = comparison.a->type->number;
  int left = steady_value(*comparison.a, *comparison.b);
  int right = value(*comparison.b);
  Op op = comparison.op;
  face_left(op, left, right);
  if (op == Op::not_equal) when = !when;
  // Among integers, a <= b is !(b < a).
  if (op == Op::less_equal && !is_floating(type)) {
    std::swap(left, right);
    when = !when;
  }
  Opcode opcode = op >= Op::equal     ? Opcode::jump_if_equal
                  : is_unsigned(type) ? Opcode::jump_if_below
                                      : Opcode::jump_if_less;
  if (is_floating(type)) {
    opcode = op >= Op::equal  ? Opcode::jump_if_real_equal
             : op == Op::less ? Opcode::jump_if_real_less
                              : Opcode::jump_if_real_at_most;
  }
  jumps.push_back(emit(after(opcode, when ? 0 : 1), left, right));
}

}  // namespace shmup::cpp
