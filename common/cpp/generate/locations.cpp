// Finding objects, reading them and writing them.
#include "common/cpp/generate/generator.h"
#include "common/cpp/library/natives.h"
#include "common/cpp/run/memory.h"

namespace shmup::cpp {
namespace {

using Whereabouts = Location::Kind;

// Whether finding it takes no instruction.
bool is_in_frame(const Expr& object) {
  if (object.form == Form::member) return is_in_frame(*object.a);
  return object.form == Form::variable && !object.variable->is_static &&
         !object.variable->type->is_reference();
}

}  // namespace

// With `escapes`, a reference to it must be one that can be told to dangle.
Location Generator::locate(const Expr& object, bool escapes) {
  count_work();
  switch (object.form) {
    case Form::variable:
      return locate_variable(object);
    case Form::member:
      return locate(*object.a, escapes).moved(object.offset);
    case Form::element:
      return locate_element(object, escapes);
    case Form::referent:
      return {Whereabouts::indirect, 0, value(*object.a)};
    case Form::assign:
      return assign(object, escapes);
    case Form::update:
      return update(object, escapes);
    case Form::choose:
      return locate_choice(object, escapes);
    case Form::sequence:
      discard(*object.a);
      return locate(*object.b, escapes);
    default:
      return locate_temporary(object, escapes);
  }
}

Location Generator::locate_variable(const Expr& name) {
  const Object& variable = *name.variable;
  const auto local = locals_.find(&variable);
  const Location location = local != locals_.end()
                                ? local->second
                                : Location{Whereabouts::global, address_of(variable, *name.first)};
  if (!variable.type->is_reference()) return location;
  blame(name);
  return {Whereabouts::indirect, 0, load(location, variable.type)};
}

Location Generator::locate_element(const Expr& element, bool escapes) {
  const int mark = top_;
  const Expr& index = *element.b;
  const TypeRef whole = element.a->type;
  const int stride = cell_count(element.type);
  if (whole->is(Sort::pointer)) {
    const int pointer = steady_value(*element.a, index);
    const int place = value(index);
    blame(element);
    const int reference = result_cell(anywhere, mark);
    emit(Opcode::pointer_element, reference, pointer, place, stride);
    return {Whereabouts::indirect, 0, reference};
  }
  Location location = locate(*element.a, escapes);
  const bool is_list = whole->is(Sort::list);
  const std::int64_t count =
      is_list ? 0
              : cells_in(element.a->variable != nullptr ? element.a->variable->type->unreferenced()
                                                        : whole) /
                    stride;
  if (index.is_constant && index.cell < whole_cell(count))
    return location.moved(whole_in(index.cell) * stride);
  if (!is_list || location.kind != Whereabouts::frame) location = indirect(location);
  const int place = value(index);
  blame(element);
  const int reference = result_cell(anywhere, mark);
  if (!is_list) {
    emit(Opcode::element, reference, location.reference, place, stride, static_cast<int>(count));
  } else if (location.kind == Whereabouts::frame) {
    emit(Opcode::frame_list_element, reference, location.offset, place, stride);
  } else {
    emit(Opcode::list_element, reference, location.reference, place, stride, location.offset);
  }
  return {Whereabouts::indirect, is_list ? 0 : location.offset, reference};
}

Location Generator::locate_temporary(const Expr& temporary, bool escapes) {
  const int key = next_temporary_;
  next_temporary_ += 1 + cell_count(temporary.type);
  Location location{.offset = key + 1, .start = key + 1, .is_set = true};
  blame(temporary);
  if (escapes || owns_memory(temporary.type) || temporary.a->keeps_self)
    begin_life(location, key, temporary.type, false);
  initialise(location, *temporary.a);
  return location;
}

Location Generator::locate_choice(const Expr& choice, bool escapes) {
  const int reference = allocate(1);
  const auto take = [&](const Expr& object) {
    move(reference, reference_to(locate(object, escapes), reference), 1);
    top_ = reference + 1;
  };
  Jumps otherwise;
  jump_if(*choice.a, false, otherwise);
  take(*choice.b);
  const int to_end = emit(Opcode::jump);
  land(otherwise, here());
  take(*choice.c);
  land({to_end}, here());
  return {Whereabouts::indirect, 0, reference};
}

Location Generator::indirect(Location location) {
  if (location.kind == Whereabouts::indirect) return location;
  if (location.kind == Whereabouts::global)
    return {Whereabouts::indirect, location.offset, constant(lasting_key)};
  if (location.reference != anywhere)
    return {Whereabouts::indirect, location.offset - location.start, location.reference};
  return {Whereabouts::indirect, 0, reference_to(location)};
}

int Generator::reference_to(Location location, int hint) {
  if (location.kind == Whereabouts::global)
    return constant(lasting_key | whole_cell(location.offset), hint);
  const bool has_key = location.reference != anywhere;
  if (has_key) location = indirect(location);
  if (has_key && location.offset == 0) return location.reference;
  const int cell = result_cell(hint, top_);
  if (has_key) {
    emit(Opcode::offset, cell, location.reference, location.offset);
  } else {
    emit(Opcode::frame_address, cell, location.offset);
  }
  return cell;
}

// A struct is copied with its unset members. A number or a pointer must have a value.
int Generator::load(Location location, TypeRef type, int hint) {
  const int cells = cell_count(type);
  const bool is_checked = type->is_scalar() || type->is_reference();
  if (location.kind == Whereabouts::frame) {
    if (is_checked && !location.is_set) emit(Opcode::check, location.offset);
    return location.offset;
  }
  if (!is_checked || cells > 1 || location.kind == Whereabouts::indirect)
    location = indirect(location);
  const int cell = result_cell(hint, top_, cells);
  if (location.kind == Whereabouts::global) {
    emit(Opcode::get_global, cell, location.offset);
  } else if (is_checked && cells == 1) {
    emit(Opcode::load, cell, location.reference, location.offset);
  } else {
    emit(Opcode::load_block, cell, location.reference, location.offset, cells);
    if (is_checked) emit(Opcode::check, cell);
  }
  return cell;
}

void Generator::store(Location location, TypeRef type, int cell) {
  const int cells = cell_count(type);
  if (location.kind == Whereabouts::frame) {
    move(location.offset, cell, cells);
  } else if (location.kind == Whereabouts::global && cells == 1) {
    emit(Opcode::set_global, cell, location.offset);
  } else {
    location = indirect(location);
    if (unit_.exposes_text && type->is_number(Type::character)) {
      const int frame = allocate(1);
      emit(Opcode::offset, frame, location.reference, location.offset);
      emit(Opcode::call_native, frame, native_index("__check_writable"), 0, no_layout);
    }
    emit(cells == 1 ? Opcode::store : Opcode::store_block, cell, location.reference,
         location.offset, cells);
  }
}

void Generator::fill(Location location, std::int64_t cells, Cell value) {
  if (location.kind == Whereabouts::frame) {
    emit(Opcode::fill, location.offset, pooled(value), 0, static_cast<int>(cells));
  } else {
    location = indirect(location);
    emit(Opcode::fill_block, pooled(value), location.reference, location.offset,
         static_cast<int>(cells));
  }
}

// The right side comes first, as C++17 says.
Location Generator::assign(const Expr& assignment, bool escapes) {
  const TypeRef type = assignment.type;
  const Expr& target = *assignment.a;
  if (type->is_numeric() && is_in_frame(target)) {
    const Location location = locate(target);
    if (location.kind == Whereabouts::frame) {
      value_into(*assignment.b, location.offset);
      return location;
    }
  }
  const Expr& source = *assignment.b;
  Location location;
  int cell = anywhere;
  if (source.form == Form::read && !type->is_scalar() && source.note < 0) {
    // An operator= takes its object by reference, and so reads it last.
    const Location original = locate(*source.a);
    location = locate(target, escapes);
    cell = read_at(original, source, anywhere, top_);
  } else {
    // GCC finds the place first for a plain struct in braces.
    const bool starts_left = source.form == Form::aggregate && !owns_memory(type) &&
                             (target.has_effects || source.has_effects);
    if (starts_left) location = locate(target, escapes);
    cell = steady_value(source, target);
    if (!starts_left) location = locate(target, escapes);
  }
  blame(target);
  if (owns_memory(type)) {
    const Location old = indirect(location);
    if (assignment.flag)
      emit(Opcode::keep_blocks, cell, old.reference, old.offset, layout_of(type));
    emit(Opcode::destroy, 0, old.reference, old.offset, layout_of(type));
  }
  store(location, type, cell);
  return location;
}

Location Generator::update(const Expr& update, bool escapes, int old_value) {
  const Expr& target = *update.a;
  const Expr& change = *update.b;
  const TypeRef type = target.type;
  const bool adds_number = update.working == Type::int32 && change.is_constant;
  const int right = adds_number && type->is_numeric() ? anywhere : steady_value(change, target);
  const Location location = locate(target, escapes);
  const int mark = top_;
  blame(target);
  if (update.op == Op::add && type->is_number(Type::float64) &&
      location.kind == Whereabouts::indirect && old_value == anywhere) {
    emit(Opcode::add_double_to, right, location.reference, location.offset);
    return location;
  }
  const int old = load(location, type);
  if (old_value != anywhere) move(old_value, old, cells_in(type));
  const int home = location.kind == Whereabouts::frame ? location.offset : old;
  int result = home;
  if (type->is(Sort::pointer)) {
    blame(update);
    emit(Opcode::pointer_add, result, old, right, update.op == Op::add ? 1 : -1);
  } else {
    const int left = converted(update, old, type->number, update.working, anywhere, top_);
    const int hint = type->number == update.working ? home : anywhere;
    result = right == anywhere
                 ? operate(update, update.op, update.working, {left}, change, hint, top_)
                 : operate_on_cells(update, update.op, update.working, left, right,
                                    result_cell(hint, top_));
    result = converted(update, result, update.working, type->number, home, top_);
  }
  blame(target);
  store(location, type, result);
  top_ = mark;
  return location;
}

}  // namespace shmup::cpp
