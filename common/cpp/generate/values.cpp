// Putting an expression's value into cells.
#include "common/cpp/generate/generator.h"

namespace shmup::cpp {

// Gives the cell where the value is: `hint`, a new one, or a variable's own. A number goes into
// `hint` only after all else has been read, so x = y - x may be computed straight into x.
int Generator::value(const Expr& expression, int hint) {
  count_work();
  const int cell = unnoted_value(expression, hint);
  if (expression.note >= 0) emit(Opcode::note, cell, expression.note);
  return cell;
}

int Generator::unnoted_value(const Expr& expression, int hint) {
  if (expression.is_constant && expression.type->is_numeric())
    return constant(expression.cell, hint);
  if (expression.is_link()) return chain(expression, hint);
  if ((expression.form == Form::refer || expression.form == Form::address) &&
      expression.a->names_only_a_value() && !only_constants_)
    refuse(expression.a->place(), "problem.only_a_value", {expression.a->variable->name});
  // While compiling, C++ knows which objects are const, and compares no pointer past an end.
  const bool keeps_member = expression.form == Form::address && expression.a->form == Form::member;
  const bool compares_element = expression.form == Form::position && expression.flag &&
                                expression.a->form == Form::shifted && expression.a->flag;
  if (only_constants_ && (keeps_member || compares_element) && !expression.first->in_library())
    refuse(expression.place(), "unsupported.constant", {unit_.sources->quoted(expression.place())});
  switch (expression.form) {
    case Form::read:
      return read(expression, hint);
    case Form::refer:
      return reference_to(locate(*expression.a, !expression.flag), hint);
    case Form::update: {
      const int old_value = allocate(cells_in(expression.type));
      update(expression, false, old_value);
      top_ = old_value + cell_count(expression.type);
      return old_value;
    }
    case Form::builtin:
      return builtin(expression, hint);
    case Form::call:
      return call(expression, hint);
    case Form::list:
      return list(expression);
    case Form::callable:
      return callable(expression);
    case Form::construct:
    case Form::aggregate:
    case Form::choose:
    case Form::sequence: {
      const int cell = result_cell(hint, top_, cells_in(expression.type));
      initialise({.offset = cell}, expression);
      return cell;
    }
    default:
      return pointer_value(expression, hint);
  }
}

// A value that stays as it is while `later` is computed.
int Generator::steady_value(const Expr& expression, const Expr& later) {
  if (!later.has_effects) return value(expression);
  const int cell = allocate(cells_in(expression.type));
  value_into(expression, cell);
  return cell;
}

void Generator::value_into(const Expr& expression, int cell) {
  const int mark = top_;
  move(cell, value(expression, cell), cells_in(expression.type));
  top_ = mark;
}

void Generator::move(int to, int from, std::int64_t cells) {
  if (to != from && cells > 0)
    emit(cells == 1 ? Opcode::move : Opcode::copy, to, from, 0, static_cast<int>(cells));
}

void Generator::discard(const Expr& expression) {
  const int mark = top_;
  if (expression.form == Form::sequence) {
    discard(*expression.a);
    discard(*expression.b);
  } else if (expression.form == Form::choose) {
    Jumps otherwise;
    jump_if(*expression.a, false, otherwise);
    discard(*expression.b);
    const int to_end = emit(Opcode::jump);
    land(otherwise, here());
    discard(*expression.c);
    land({to_end}, here());
  } else if (expression.is_object() || expression.form == Form::update) {
    locate(expression);
  } else if (!expression.is_constant) {
    value(expression);
  }
  top_ = mark;
}

int Generator::read(const Expr& read, int hint) {
  const int mark = top_;
  return read_at(locate(*read.a), read, hint, mark);
}

int Generator::read_at(Location location, const Expr& read, int hint, int mark) {
  const TypeRef type = read.type;
  blame(read);
  if (!owns_memory(type)) {
    // One cell can take the place of its own reference.
    const bool reuses = type->is_numeric() && location.kind == Location::Kind::indirect;
    return load(location, type, reuses ? result_cell(hint, mark) : hint);
  }
  const int cell = result_cell(hint, top_, cells_in(type));
  move(cell, load(location, type, cell), cells_in(type));
  if (read.flag) {
    location = indirect(location);
    emit(Opcode::disown, 0, location.reference, location.offset, layout_of(type));
  } else {
    emit(Opcode::clone, cell, 0, 0, layout_of(type));
  }
  return cell;
}

int Generator::pointer_value(const Expr& expression, int hint) {
  const int mark = top_;
  const Expr* const operand = expression.a;
  const auto result = [&](Opcode opcode, int b, int c, int d, int e) {
    blame(expression);
    const int cell = result_cell(hint, mark, cells_in(expression.type));
    emit(opcode, cell, b, c, d, e);
    return cell;
  };
  const auto stride = [&] {
    return operand->type->is(Sort::pointer) ? cell_count(operand->type->element) : 0;
  };
  switch (expression.form) {
    case Form::constant:
      return result(Opcode::fill, pooled(0), 0, cell_count(expression.type), 0);
    case Form::procedure:
      return result(Opcode::make_pointer,
                    constant(whole_cell(routine_of(*expression.procedure, *expression.first))), 0,
                    0, 0);
    case Form::address:
      return result(Opcode::make_pointer,
                    operand->is_object() ? reference_to(locate(*operand, true)) : value(*operand),
                    0, 0, 1);
    case Form::decay: {
      const Location location = locate(*operand, true);
      if (operand->type->is(Sort::list)) {
        const Location list = indirect(location);
        return result(Opcode::list_pointer, list.reference, 0, 0, list.offset);
      }
      // An `extern` array gets its size only where it is defined.
      const TypeRef array =
          operand->variable != nullptr ? operand->variable->type->unreferenced() : operand->type;
      return result(Opcode::make_pointer, reference_to(location), 0, 0,
                    static_cast<int>(array->count));
    }
    case Form::position:
      return result(expression.flag ? Opcode::comparable_position : Opcode::pointer_position,
                    value(*operand), 0, stride(), 0);
    default: {
      const int left = steady_value(*operand, *expression.b);
      const int right = value(*expression.b);
      if (expression.form == Form::distance)
        return result(Opcode::pointer_distance, left, right, stride(), 0);
      return result(Opcode::pointer_add, left, right, expression.op == Op::add ? 1 : -1, 0);
    }
  }
}

}  // namespace shmup::cpp
