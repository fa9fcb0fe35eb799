// The machine's inner loop. A check that fails only jumps to `fault`; diagnose() finds the words.
#include <algorithm>
#include <cmath>

#include "common/cpp/library/builtins.h"
#include "common/cpp/run/machine.h"

namespace shmup::cpp {

// Steps are counted at jumps and calls alone. A call pays for the whole function, a jump forwards
// gets back what it skips, and a jump backwards pays for what it repeats.
//
// Each instruction jumps straight to the next one's code, which processors predict far better than
// one switch. Stopping at statements costs nothing until it is wanted: it swaps the table.
Machine::Status Machine::execute(std::int64_t& steps, bool stops_at_statements) {
#define SHMUP_HANDLER(name) &&on_##name,
#define SHMUP_LOOK_FIRST(name) &&look_for_statement,
  static const void* const handlers[] = {SHMUP_OPCODES(SHMUP_HANDLER)};
  static const void* const lookers[] = {SHMUP_OPCODES(SHMUP_LOOK_FIRST)};
  const void* const* const table = stops_at_statements ? lookers : handlers;
  const Program& program = *program_;
  const Instruction* pc = &program.code[next_];
  std::int64_t fuel = steps;
  Status status = Status::finished;
  Cell* cells = nullptr;
  Cell* frame = nullptr;
  const Cell* keys = nullptr;
  Cell cell_mask = 0;
  Cell slot_mask = 0;

#define A frame[pc->a]
#define B frame[pc->b]
#define C frame[pc->c]
#define D frame[pc->d]
#define DISPATCH goto* table[static_cast<int>(pc->opcode)]
#define NEXT \
  ++pc;      \
  DISPATCH
#define REQUIRE(condition)       \
  if (!(condition)) [[unlikely]] \
  goto fault
#define PAY(cost)            \
  fuel -= (cost);            \
  if (fuel < 0) [[unlikely]] \
  goto starved
#define JUMP_IF(condition) \
  if (condition) {         \
    const int by = pc->c;  \
    pc += by + 1;          \
    PAY(-by);              \
    DISPATCH;              \
  }                        \
  NEXT
#define ALIVE(reference) \
  (keys[((reference) >> address_bits) & slot_mask] == (reference) >> address_bits)
#define AT(reference, offset) cells[((reference) + whole_cell(offset)) & cell_mask]
// Declares `loaded`, the value of [b + #c].
#define LOAD                        \
  REQUIRE(ALIVE(B));                \
  const Cell loaded = AT(B, pc->c); \
  REQUIRE(!holds_no_value(loaded))
#define INT_RESULT(value)                               \
  const std::int64_t result = (value);                  \
  REQUIRE(result == static_cast<std::int32_t>(result)); \
  A = whole_cell(result);                               \
  NEXT
#define COMPUTED_RESULT(value)     \
  const Computed result = (value); \
  REQUIRE(result.ok());            \
  A = result.cell;                 \
  NEXT
#define RESULT(value) \
  A = (value);        \
  NEXT
#define FLOAT_RESULT(value) RESULT(real_cell(static_cast<float>(value)))
#define SAVE_PLACE next_ = static_cast<std::size_t>(pc - program.code.data())
#define FIND_MEMORY                     \
  cells = memory_.cells.data();         \
  frame = cells + frame_;               \
  keys = memory_.keys.data();           \
  cell_mask = memory_.cells.size() - 1; \
  slot_mask = memory_.keys.size() - 1

  FIND_MEMORY;
  if (!is_at_statement_) DISPATCH;
  goto* handlers[static_cast<int>(pc->opcode)];

  // clang-format off
  on_move: RESULT(B);
  on_constant: RESULT(program.constants[static_cast<std::size_t>(pc->b)]);
  on_copy:
    for (int i = 0; i < pc->d; ++i) (&A)[i] = (&B)[i];
    fuel -= pc->d >> 3;
    NEXT;
  on_constants:
    std::copy_n(program.constants.begin() + pc->b, pc->d, &A);
    NEXT;
  on_fill:
    std::fill_n(&A, pc->d, program.constants[static_cast<std::size_t>(pc->b)]);
    fuel -= pc->d >> 3;
    NEXT;
  on_check:
    REQUIRE(!holds_no_value(A));
    NEXT;
  on_get_global:
    REQUIRE(!holds_no_value(cells[pc->b]));
    RESULT(cells[pc->b]);
  on_set_global:
    cells[pc->b] = A;
    NEXT;
  on_load: {
    LOAD;
    RESULT(loaded);
  }
  on_store:
    REQUIRE(ALIVE(B) && !is_no_object(AT(B, pc->c)));
    AT(B, pc->c) = A;
    NEXT;
  on_load_block: {
    const Cell from = B + whole_cell(pc->c);
    REQUIRE(ALIVE(B) && !is_no_object(AT(from, 0)));
    for (int i = 0; i < pc->d; ++i) (&A)[i] = AT(from, i);
    fuel -= pc->d >> 3;
    NEXT;
  }
  on_store_block: {
    const Cell to = B + whole_cell(pc->c);
    REQUIRE(ALIVE(B) && !is_no_object(AT(to, 0)));
    for (int i = 0; i < pc->d; ++i) AT(to, i) = (&A)[i];
    fuel -= pc->d >> 3;
    NEXT;
  }

  on_frame_address: RESULT(lasting_key | whole_cell(&B - cells));
  on_offset: RESULT(B + whole_cell(pc->c));
  on_element:
    REQUIRE(C < whole_cell(pc->e));
    RESULT(B + C * whole_cell(pc->d));
  on_list_element:
    REQUIRE(ALIVE(B) && C < AT(B, pc->e + 1));
    RESULT(AT(B, pc->e) + C * whole_cell(pc->d));
  on_frame_list_element:
    REQUIRE(C < (&B)[1]);
    RESULT(B + C * whole_cell(pc->d));
  on_pointer_element: {
    const Bounds bounds = bounds_in((&B)[1]);
    const Cell index = whole_cell(bounds.index) + C;
    REQUIRE(index < bounds.count);
    RESULT(B + index * whole_cell(pc->d));
  }
  on_make_pointer:
    A = B;
    (&A)[1] = bounds_cell(0, whole_cell(pc->e));
    NEXT;
  on_list_pointer: {
    const Cell list = B + whole_cell(pc->e);
    REQUIRE(ALIVE(B) && !holds_no_value(AT(list, 0)));
    const Cell bounds = bounds_cell(0, AT(list, 2));
    A = std::max(AT(list, 0), nowhere);
    (&A)[1] = bounds;
    NEXT;
  }
  on_pointer_add: {
    const Bounds bounds = bounds_in((&B)[1]);
    const std::int64_t index = whole_in(whole_cell(bounds.index) + C * whole_cell(pc->d));
    REQUIRE(index == static_cast<std::int32_t>(index));
    A = B;
    (&A)[1] = bounds_cell(index, bounds.count);
    NEXT;
  }
  on_pointer_position: RESULT(B + whole_cell(bounds_in((&B)[1]).index) * whole_cell(pc->d));
  on_pointer_distance: {
    REQUIRE(B >> address_bits == C >> address_bits);
    const std::int64_t elements = std::int64_t{bounds_in((&B)[1]).index} - bounds_in((&C)[1]).index;
    RESULT(whole_cell(elements + (B == C ? 0 : whole_in(B - C) / pc->d)));
  }
  on_each_start: {
    const Bounds first = bounds_in((&B)[1]);
    const Bounds last = bounds_in((&C)[1]);
    REQUIRE(B == C && first.index >= 0 && first.index <= last.index &&
            whole_cell(last.index) <= first.count);
    (&A)[1] = C + whole_cell(last.index) * whole_cell(pc->d);
    RESULT(B + whole_cell(first.index) * whole_cell(pc->d));
  }

  on_add_int: { INT_RESULT(whole_in(B + C)); }
  on_add_int_number: { INT_RESULT(whole_in(B + whole_cell(pc->c))); }
  on_subtract_int: { INT_RESULT(whole_in(B - C)); }
  on_multiply_int: { INT_RESULT(whole_in(B * C)); }
  on_divide_int: on_remainder_int: {
    const auto dividend = static_cast<std::int32_t>(B);
    const auto divisor = static_cast<std::int32_t>(C);
    REQUIRE(divisor != 0 && (divisor != -1 || dividend != INT32_MIN));
    RESULT(whole_cell(pc->opcode == Opcode::divide_int ? dividend / divisor : dividend % divisor));
  }
  on_add_long:
    REQUIRE(whole_in((B ^ (B + C)) & (C ^ (B + C))) >= 0);
    RESULT(B + C);
  on_subtract_long:
    REQUIRE(whole_in((B ^ C) & (B ^ (B - C))) >= 0);
    RESULT(B - C);
  on_add_unsigned: RESULT((B + C) << pc->d >> pc->d);
  on_subtract_unsigned: RESULT((B - C) << pc->d >> pc->d);
  on_multiply_unsigned: RESULT((B * C) << pc->d >> pc->d);
  on_bit_and: RESULT(B & C);
  on_bit_or: RESULT(B | C);
  on_bit_xor: RESULT(B ^ C);
  on_add_double: RESULT(real_cell(real_in(B) + real_in(C)));
  on_subtract_double: RESULT(real_cell(real_in(B) - real_in(C)));
  on_multiply_double: RESULT(real_cell(real_in(B) * real_in(C)));
  on_divide_double: RESULT(real_cell(real_in(B) / real_in(C)));
  on_add_float: FLOAT_RESULT(real_in(B) + real_in(C));
  on_subtract_float: FLOAT_RESULT(real_in(B) - real_in(C));
  on_multiply_float: FLOAT_RESULT(real_in(B) * real_in(C));
  on_divide_float: FLOAT_RESULT(real_in(B) / real_in(C));
  on_is_equal: RESULT(B == C);
  on_is_not_equal: RESULT(B != C);
  on_is_less: RESULT(whole_in(B) < whole_in(C));
  on_is_at_most: RESULT(whole_in(B) <= whole_in(C));
  on_is_real_less: RESULT(real_in(B) < real_in(C));
  on_is_real_at_most: RESULT(real_in(B) <= real_in(C));
  on_negate_real: RESULT(real_cell(-real_in(B)));
  on_compute: { COMPUTED_RESULT(compute(static_cast<Op>(pc->d), static_cast<Type>(pc->e), B, C)); }
  on_whole_to_double: RESULT(real_cell(static_cast<double>(whole_in(B))));
  on_double_to_float: FLOAT_RESULT(real_in(B));
  on_double_to_int:
    REQUIRE(real_in(B) > INT32_MIN - 1.0 && real_in(B) < INT32_MAX + 1.0);
    RESULT(whole_cell(static_cast<std::int32_t>(real_in(B))));
  on_convert: { COMPUTED_RESULT(convert(B, static_cast<Type>(pc->d), static_cast<Type>(pc->e))); }
  on_square_root: RESULT(real_cell(std::sqrt(real_in(B))));
  on_absolute: RESULT(real_cell(std::fabs(real_in(B))));
  on_double_function:
    fuel -= steps_for_a_builtin;
    RESULT(real_cell(builtins()[static_cast<std::size_t>(pc->d)].on_doubles(real_in(B), real_in(C), 0)));
  on_builtin: {
    fuel -= steps_for_a_builtin;
    COMPUTED_RESULT(call_builtin(builtins()[static_cast<std::size_t>(pc->d)], static_cast<Type>(pc->e),
                                 B, (&B)[1], (&B)[2]));
  }
  on_add_double_to: {
    LOAD;
    AT(B, pc->c) = real_cell(real_in(loaded) + real_in(A));
    NEXT;
  }
  on_load_subtract: { LOAD; RESULT(real_cell(real_in(loaded) - real_in(D))); }
  on_subtract_load: { LOAD; RESULT(real_cell(real_in(D) - real_in(loaded))); }
  on_load_add: { LOAD; RESULT(real_cell(real_in(loaded) + real_in(D))); }
  on_load_multiply: { LOAD; RESULT(real_cell(real_in(loaded) * real_in(D))); }

  on_jump: JUMP_IF(true);
  on_jump_if_zero: JUMP_IF(A == 0);
  on_jump_if_not_zero: JUMP_IF(A != 0);
  on_jump_if_equal: JUMP_IF(A == B);
  on_jump_if_not_equal: JUMP_IF(A != B);
  on_jump_if_less: JUMP_IF(whole_in(A) < whole_in(B));
  on_jump_if_not_less: JUMP_IF(whole_in(A) >= whole_in(B));
  on_jump_if_below: JUMP_IF(A < B);
  on_jump_if_not_below: JUMP_IF(A >= B);
  on_jump_if_real_equal: JUMP_IF(real_in(A) == real_in(B));
  on_jump_if_real_not_equal: JUMP_IF(real_in(A) != real_in(B));
  on_jump_if_real_less: JUMP_IF(real_in(A) < real_in(B));
  on_jump_if_real_not_less: JUMP_IF(!std::isless(real_in(A), real_in(B)));
  on_jump_if_real_at_most: JUMP_IF(real_in(A) <= real_in(B));
  on_jump_if_real_not_at_most: JUMP_IF(!std::islessequal(real_in(A), real_in(B)));
  on_each_next: JUMP_IF((A += whole_cell(pc->d)) != (&A)[1]);
  on_jump_by_table: {
    const JumpTable& jumps = program.tables[static_cast<std::size_t>(pc->b)];
    const auto found = std::lower_bound(jumps.cases.begin(), jumps.cases.end(), std::pair(A, 0));
    const int by = found != jumps.cases.end() && found->first == A ? found->second : jumps.otherwise;
    fuel += by;
    pc += by;
    NEXT;
  }

  on_call: on_call_indirect: {
    const Cell called = pc->opcode == Opcode::call ? whole_cell(pc->b) : B;
    REQUIRE(called - 1 < program.routines.size() - 1);
    const Routine& routine = program.routines[static_cast<std::size_t>(called)];
    const std::size_t base = frame_ + static_cast<std::size_t>(pc->a);
    const std::size_t top = base + static_cast<std::size_t>(routine.frame_cells);
    SAVE_PLACE;
    if (top > memory_.stack_limit() || callers_.size() >= max_call_depth) [[unlikely]] {
      make_room_to_call(top);
      FIND_MEMORY;
    }
    callers_.push_back({static_cast<std::uint32_t>(next_), static_cast<std::uint32_t>(frame_)});
    frame_ = base;
    frame = cells + base;
    pc = program.code.data() + routine.start;
    PAY(routine.length);
    DISPATCH;
  }
  on_give_back:
    frame[0] = A;
    if (callers_.empty()) goto done;
    fuel += pc->c;
    pc = program.code.data() + callers_.back().call;
    frame_ = callers_.back().frame;
    frame = cells + frame_;
    callers_.pop_back();
    NEXT;
  on_note:
    // The formula panel shows the outermost call of a function that calls itself.
    if (callers_.size() <= 1) notes[static_cast<std::size_t>(pc->b)] = A;
    NEXT;
  on_fill_block: on_begin_life: on_end_lives: on_clone: on_destroy: on_disown: on_call_native:
    SAVE_PLACE;
    steps = fuel;
    fuel -= execute_slowly(*pc);
    if (has_exited_) goto done;
    FIND_MEMORY;
    ++pc;
    PAY(0);
    DISPATCH;

  on_no_return: fault:
    SAVE_PLACE;
    steps = fuel;
    diagnose();
  look_for_statement:
    if (!pc->starts_statement) goto* handlers[static_cast<int>(pc->opcode)];
    status = Status::at_statement;
    goto done;
  starved:
    status = Status::out_of_steps;
  done:
    SAVE_PLACE;
    steps = fuel;
    return status;
  // clang-format on
}

}  // namespace shmup::cpp
