// Statements, and the lives of variables.
#include <algorithm>

#include "common/cpp/generate/generator.h"
#include "common/cpp/run/memory.h"

namespace shmup::cpp {

void Generator::statement(const Stmt& statement) {
  using Kind = Stmt::Kind;
  site_ = {.place = {*statement.first, *statement.last}};
  // The place of a do loop is its test, which comes after its body.
  if (statement.kind != Kind::block && statement.kind != Kind::do_loop &&
      statement.kind != Kind::label)
    start_statement(site_.place);
  const Expr* const value = statement.value;
  switch (statement.kind) {
    case Kind::expression:
      full_expression(*value, [&] { mark_effect(*value); });
      return leave_a_stop();
    case Kind::declaration:
      statement.variable->is_static ? declare_static(*statement.variable)
                                    : declare(*statement.variable);
      mark_declared(statement);
      return leave_a_stop();
    case Kind::initialise:
      return full_expression(*value, [&] {
        initialise({Location::Kind::indirect, 0, locals_[statement.variable].offset}, *value, true);
      });
    case Kind::block:
      return scoped(statement);
    case Kind::branch:
      return branch(statement);
    case Kind::loop:
    case Kind::do_loop:
    case Kind::each:
      return loop(statement);
    case Kind::selection:
      return selection(statement);
    case Kind::label:
      return label(statement);
    case Kind::leave:
    case Kind::next:
      mark(Moment::Kind::ran, *statement.first, *statement.last);
      return leave(statement.kind == Kind::next);
    case Kind::give_back:
      if (value == nullptr) mark(Moment::Kind::returned, *statement.first, *statement.last);
      return give_back(value);
  }
}

// A statement that needed no instruction gets an idle one, for a run to stop at.
void Generator::leave_a_stop() {
  if (statement_ && statement_->file != library_file) emit(Opcode::jump);
  statement_.reset();
}

void Generator::scoped(const Stmt& block) {
  const int mark = top_;
  const std::size_t lives = lives_.size();
  const int outer_local = innermost_local_;
  for (const Stmt* inner : block.body) statement(*inner);
  innermost_local_ = outer_local;
  end_lives_since(lives);
  lives_.resize(lives);
  top_ = mark;
}

void Generator::end_lives_since(std::size_t lives) {
  if (lives_.size() > lives) emit(Opcode::end_lives, lives_[lives]);
}

void Generator::begin_life(Location& location, int key, TypeRef type, bool is_built) {
  const bool owns = owns_memory(type);
  emit(Opcode::begin_life, key, location.offset, owns ? layout_of(type) : no_layout, 0,
       owns && !is_built ? cell_count(type) : 0);
  location.reference = key;
  lives_.push_back(key);
}

void Generator::declare(const Object& variable) {
  const Expr* const initial = variable.initial;
  const TypeRef type = variable.type;
  // A case jumps past it, so it was made before the switch.
  if (locals_.contains(&variable)) return;
  // A second name for a reference needs no cell of its own.
  if (initial != nullptr && initial->form == Form::refer && initial->a->form == Form::variable &&
      initial->a->variable->type->is_reference() && locals_.contains(initial->a->variable)) {
    locals_[&variable] = Location(locals_[initial->a->variable]);
    // One that a range-for made up is no statement to stop at.
    if (variable.name.empty() || initial->a->variable->name.empty()) statement_.reset();
    return;
  }
  const bool needs_life = !type->is_reference() && (variable.escapes || owns_memory(type) ||
                                                    (initial != nullptr && initial->keeps_self));
  const int key = needs_life ? allocate(1) : anywhere;
  const int cell = allocate(cells_in(type));
  Location& location =
      locals_[&variable] = {.offset = cell, .start = cell, .is_set = !variable.may_be_unset};
  if (needs_life) begin_life(location, key, type, false);
  if (variable.may_be_unset) fill(location, cells_in(type), unset_cell);
  if (initial != nullptr) full_expression(*initial, [&] { initialise(location, *initial); });
}

void Generator::declare_static(const Object& variable) {
  const int address = address_of(variable, *variable.token);
  if (variable.initial == nullptr || !is_set_where_declared(variable)) return;
  const int guard = address + cell_count(variable.type);
  const int mark = top_;
  const int cell = allocate(1);
  emit(Opcode::get_global, cell, guard);
  const int skip = emit(Opcode::jump_if_not_zero, cell);
  initialise_lasting(variable, address);
  emit(Opcode::set_global, constant(1, cell), guard);
  land({skip}, here());
  top_ = mark;
}

// Temporaries have to end before the jump.
void Generator::test(const Expr& condition, bool when, Jumps& jumps) {
  if (condition.temporary_cells == 0 && marked_ == nullptr) return jump_if(condition, when, jumps);
  const int truth = allocate(1);
  full_expression(condition, [&] { value_into(condition, truth); });
  mark_value(Moment::Kind::tested, condition, truth);
  jumps.push_back(emit(when ? Opcode::jump_if_not_zero : Opcode::jump_if_zero, truth));
  top_ = truth;
}

void Generator::branch(const Stmt& first) {
  Jumps to_end;
  const Stmt* rest = &first;
  for (; rest != nullptr && rest->kind == Stmt::Kind::branch; rest = rest->body[1]) {
    start_statement({*rest->first, *rest->last});
    Jumps jumps;
    test(*rest->value, false, jumps);
    leave_a_stop();
    statement(*rest->body[0]);
    if (rest->body[1] != nullptr) to_end.push_back(emit(Opcode::jump));
    land(jumps, here());
  }
  if (rest != nullptr) statement(*rest);
  land(to_end, here());
}

// Gives the instruction that is to load a loop's constants, unless an outer loop has one.
int Generator::begin_constants() {
  if (loop_constants_start_ != anywhere) return anywhere;
  loop_constants_start_ = allocate(most_loop_constants);
  return emit(Opcode::constants, loop_constants_start_);
}

void Generator::end_constants(int preparation) {
  if (preparation == anywhere) return;
  Instruction& prepare = program_.code[static_cast<std::size_t>(preparation)];
  prepare.b = static_cast<int>(program_.constants.size());
  prepare.d = static_cast<int>(loop_constants_.size());
  program_.constants.insert(program_.constants.end(), loop_constants_.begin(),
                            loop_constants_.end());
  loop_constants_.clear();
  loop_constants_start_ = anywhere;
}

// The test is at the bottom, so that a turn takes one jump.
void Generator::loop(const Stmt& loop) {
  const int mark = top_;
  const Place head(*loop.first, *loop.last);
  const int preparation = begin_constants();

  const bool is_each = loop.kind == Stmt::Kind::each;
  const int cursor = is_each ? allocate(2) : anywhere;
  const int stride = is_each ? cell_count(loop.variable->type->element) : 0;
  Jumps to_test;
  Jumps to_end;
  if (is_each) {
    const int first = value(*loop.value);
    emit(Opcode::each_start, cursor, first, value(*loop.step), stride);
    to_end.push_back(emit(Opcode::jump_if_equal, cursor, cursor + 1));
    locals_[loop.variable] = {.offset = cursor, .is_set = true};
  } else if (loop.kind == Stmt::Kind::loop) {
    to_test.push_back(emit(Opcode::jump));
  }

  leave_a_stop();
  const int body = here();
  const std::size_t first_moment = program_.moments.size();
  exits_.push_back({lives_.size(), true, to_end});
  statement(*loop.body[0]);
  const Exits exits = std::move(exits_.back());
  exits_.pop_back();
  land(exits.nexts, here());
  if (!is_each && loop.step != nullptr) {
    start_statement(loop.step->place());
    const std::size_t marked_before = program_.moments.size();
    full_expression(*loop.step, [&] { mark_effect(*loop.step); });
    if (program_.moments.size() > marked_before) program_.moments.back().moves_counter = true;
    leave_a_stop();
  }

  const int turn = here();
  land(to_test, turn);
  start_statement(head);
  Jumps again;
  if (is_each || loop.value == nullptr) {
    again.push_back(is_each ? emit(Opcode::each_next, cursor, 0, 0, stride) : emit(Opcode::jump));
  } else {
    test(*loop.value, true, again);
  }
  leave_a_stop();
  mark_loop(first_moment, loop.kind == Stmt::Kind::loop && loop.value != nullptr);
  land(again, body);
  land(exits.leaves, here());
  if (!again.empty() && !loop.first->in_library()) note_loop(loop, turn);

  top_ = mark;
  end_constants(preparation);
}

void Generator::note_loop(const Stmt& loop, int turn) {
  Loop& noted = program_.loops.emplace_back(Loop{{*loop.first, *loop.last}, turn});
  if (loop.kind != Stmt::Kind::each) watch_variables(loop.value, noted);
}

void Generator::watch_variables(const Expr* tested, Loop& loop) {
  constexpr std::size_t most_shown = 4;
  const auto first_new = static_cast<std::ptrdiff_t>(loop.tested.size());
  for (; tested != nullptr && !tested->is_constant && loop.tested.size() < most_shown;
       tested = tested->a) {
    // Operands are met from the right.
    const auto add = [&](Loop::Watched watched) {
      const auto same = [&](const Loop::Watched& other) { return other.name == watched.name; };
      if (std::none_of(loop.tested.begin(), loop.tested.end(), same) && !watched.name.empty())
        loop.tested.insert(loop.tested.begin() + first_new, std::move(watched));
    };
    const Object* variable = tested->form == Form::variable ? tested->variable : nullptr;
    if (variable != nullptr && variable->type->is_numeric()) {
      const Location location = locate_variable(*tested);
      add({std::string(variable->name), location.kind == Location::Kind::global, location.offset,
           variable->type->number});
    }
    Loop right;
    watch_variables(tested->b, right);
    std::for_each(right.tested.rbegin(), right.tested.rend(), add);
  }
}

void Generator::selection(const Stmt& selection) {
  const int mark = top_;
  const int chosen = allocate(1);
  full_expression(*selection.value, [&] { value_into(*selection.value, chosen); });
  mark_value(Moment::Kind::tested, *selection.value, chosen);
  // A case inside a loop must find that loop's constants ready.
  const int preparation = selection.jumps_into_a_loop ? begin_constants() : anywhere;
  const std::size_t table = program_.tables.size();
  program_.tables.push_back({.otherwise = anywhere});
  const int first = emit(Opcode::jump_by_table, chosen, static_cast<int>(table)) + 1;
  exits_.push_back({.lives = lives_.size(), .table = table, .table_start = first});
  statement(*selection.body[0]);
  land(exits_.back().leaves, here());
  exits_.pop_back();
  JumpTable& jumps = program_.tables[table];
  if (jumps.otherwise == anywhere) jumps.otherwise = here() - first;
  std::sort(jumps.cases.begin(), jumps.cases.end());
  end_constants(preparation);
  top_ = mark;
}

void Generator::label(const Stmt& label) {
  const Exits& open = *std::find_if(exits_.rbegin(), exits_.rend(),
                                    [](const Exits& exits) { return !exits.is_loop; });
  JumpTable& jumps = program_.tables[open.table];
  if (label.value != nullptr) {
    jumps.cases.emplace_back(label.value->cell, here() - open.table_start);
  } else {
    jumps.otherwise = here() - open.table_start;
  }
}

void Generator::leave(bool to_next_turn) {
  Exits& exits = *std::find_if(exits_.rbegin(), exits_.rend(),
                               [&](const Exits& open) { return open.is_loop || !to_next_turn; });
  end_lives_since(exits.lives);
  (to_next_turn ? exits.nexts : exits.leaves).push_back(emit(Opcode::jump));
}

void Generator::give_back(const Expr* result) {
  int cell = 0;
  if (result != nullptr) {
    full_expression(*result, [&] {
      if (result->type->is(Sort::nothing)) {
        discard(*result);
      } else if (result->type->is_numeric() || result->type->is_reference()) {
        cell = value(*result);
      } else {
        initialise({}, *result);
      }
      mark_value(Moment::Kind::returned, *result, cell);
    });
  }
  end_lives_since(0);
  returns_.push_back(emit(Opcode::give_back, cell));
}

}  // namespace shmup::cpp
