// The machine's inner loop. A check that fails only jumps to `fault`; diagnose() finds the words.
#include <algorithm>
#include <cmath>

#include "common/cpp/library/builtins.h"
#include "common/cpp/run/machine.h"
#include "common/cpp/run/sequences.h"

namespace shmup::cpp {

// Steps are counted at jumps and calls alone. A call pays for the whole function, a jump forwards
// gets back what it skips, and a jump backwards pays for what it repeats.
//
// Each instruction jumps straight to the next one's code, which processors predict far better than
// one switch. Stopping at statements costs nothing until it is wanted: it swaps the table.
Machine::Status Machine::execute(std::int64_t& steps, bool stops_at_statements) {
#define SHMUP_HANDLER(name) &&on_##name,
#define SHMUP_HANDLER_OF_TWO(first, x, second) &&on_##first##_##x##_##second,
#define SHMUP_HANDLER_OF_THREE(first, x, second, y, third) \
  &&on_##first##_##x##_##second##_##y##_##third,
#define SHMUP_LOOK_FIRST(...) &&look_for_statement,
  static const void* const handlers[] = {
      SHMUP_OPCODES(SHMUP_HANDLER) SHMUP_SEQUENCES(SHMUP_HANDLER_OF_TWO, SHMUP_HANDLER_OF_THREE)};
  static const void* const lookers[] = {SHMUP_OPCODES(SHMUP_LOOK_FIRST)
                                            SHMUP_SEQUENCES(SHMUP_LOOK_FIRST, SHMUP_LOOK_FIRST)};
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
  Cell made = 0;

#define A frame[pc->a]
#define B frame[pc->b]
#define C frame[pc->c]
#define DISPATCH goto* table[pc->handler]  // NOLINT(bugprone-macro-parentheses)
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
#define LEAVE_IF(condition) \
  if (condition) {          \
    const int by = pc->c;   \
    pc += by + 1;           \
    PAY(-by);               \
    DISPATCH;               \
  }
#define JUMP_IF(condition) \
  LEAVE_IF(condition)      \
  NEXT
#define ALIVE(reference) \
  (keys[((reference) >> address_bits) & slot_mask] == (reference) >> address_bits)
#define AT(reference, offset) cells[((reference) + whole_cell(offset)) & cell_mask]
#define SET_INT(value)                                  \
  const std::int64_t result = whole_in(value);          \
  REQUIRE(result == static_cast<std::int32_t>(result)); \
  MAKE(whole_cell(result))
#define COMPUTED_RESULT(value)     \
  const Computed result = (value); \
  REQUIRE(result.ok());            \
  A = result.cell;                 \
  NEXT
#define RESULT(value) \
  A = (value);        \
  NEXT
#define FLOAT_RESULT(value) RESULT(real_cell(static_cast<float>(value)))
#define SAVE_PLACE      \
  next_ = index_of(pc); \
  frame_ = static_cast<std::size_t>(frame - cells)
#define FIND_MEMORY                     \
  cells = memory_.cells.data();         \
  frame = cells + frame_;               \
  keys = memory_.keys.data();           \
  cell_mask = memory_.cells.size() - 1; \
  slot_mask = memory_.keys.size() - 1

#define CALL(start, length, frame_cells)                                        \
  const std::size_t top = static_cast<std::size_t>(&A - cells + (frame_cells)); \
  if (top > memory_.stack_limit() || depth_ == callers_.size()) [[unlikely]] {  \
    SAVE_PLACE;                                                                 \
    make_room_to_call(top);                                                     \
    FIND_MEMORY;                                                                \
  }                                                                             \
  callers_[depth_++] = pc;                                                      \
  frame = &A;                                                                   \
  fuel -= (length);                                                             \
  pc = program.code.data() + (start);                                           \
  PAY(0);                                                                       \
  DISPATCH

// clang-format off
// The instructions that sequences are made of. Each leaves `pc` just before what is to run next.
// An operand that the last one made is taken from `made`, which is sooner than from the frame.
#define IN(operand) (fed == feed::operand ? made : frame[pc->operand])
#define REAL(operand) real_in(IN(operand))
#define MAKE(value) A = made = (value)
#define MAKE_FLOAT(value) MAKE(real_cell(static_cast<float>(value)))
// Declares `loaded`, the value of [b + #c].
#define LOAD                            \
  REQUIRE(ALIVE(IN(b)));                \
  const Cell loaded = AT(IN(b), pc->c); \
  REQUIRE(!holds_no_value(loaded))
#define DO_move MAKE(B)
#define DO_constant MAKE(static_cast<std::uint32_t>(pc->c) | whole_cell(pc->d) << 32)
#define DO_check REQUIRE(!holds_no_value(A))
#define DO_get_global REQUIRE(!holds_no_value(cells[pc->b])); MAKE(cells[pc->b])
#define DO_set_global cells[pc->b] = IN(a)
#define DO_load LOAD; MAKE(loaded)
#define DO_store REQUIRE(ALIVE(B) && !is_no_object(AT(B, pc->c))); AT(B, pc->c) = IN(a)
#define DO_frame_address MAKE(lasting_key | whole_cell(&B - cells))
#define DO_element REQUIRE(C < whole_cell(pc->e)); MAKE(B + C * whole_cell(pc->d))
#define DO_list_element \
  REQUIRE(ALIVE(B) && C < AT(B, pc->e + 1)); MAKE(AT(B, pc->e) + C * whole_cell(pc->d))
#define DO_frame_list_element REQUIRE(C < (&B)[1]); MAKE(B + C * whole_cell(pc->d))
#define DO_add_int_number SET_INT(IN(b) + whole_cell(pc->c))
#define DO_add_unsigned MAKE((B + C) << pc->d >> pc->d)
#define DO_add_double MAKE(real_cell(REAL(b) + REAL(c)))
#define DO_subtract_double MAKE(real_cell(REAL(b) - REAL(c)))
#define DO_multiply_double MAKE(real_cell(REAL(b) * REAL(c)))
#define DO_add_float MAKE_FLOAT(REAL(b) + REAL(c))
#define DO_multiply_float MAKE_FLOAT(REAL(b) * REAL(c))
#define DO_is_real_less MAKE(REAL(b) < REAL(c))
#define DO_is_real_at_most MAKE(REAL(b) <= REAL(c))
#define DO_add_double_to LOAD; AT(B, pc->c) = real_cell(real_in(loaded) + REAL(a))
#define DO_load_subtract LOAD; MAKE(real_cell(real_in(loaded) - REAL(d)))
#define DO_subtract_load LOAD; MAKE(real_cell(REAL(d) - real_in(loaded)))
#define DO_load_add LOAD; MAKE(real_cell(real_in(loaded) + REAL(d)))
#define DO_load_multiply LOAD; MAKE(real_cell(real_in(loaded) * REAL(d)))
#define DO_jump_if_zero LEAVE_IF(IN(a) == 0)
#define DO_jump_if_less LEAVE_IF(whole_in(IN(a)) < whole_in(IN(b)))
#define DO_jump_if_below LEAVE_IF(IN(a) < IN(b))
#define DO_jump_if_real_less LEAVE_IF(REAL(a) < REAL(b))
#define DO_jump_if_real_not_less LEAVE_IF(!std::isless(REAL(a), REAL(b)))
#define DO_call CALL(pc->c, pc->d, pc->e)
#define DO_give_back               \
  frame[0] = IN(a);                \
  if (depth_ == 0) goto done;      \
  fuel += pc->c;                   \
  pc = callers_[--depth_];         \
  frame -= pc->a
#define DO(name, operand) { [[maybe_unused]] constexpr Feed fed = feed::operand; DO_##name; }
#define ALONE(name) on_##name: DO(name, none) NEXT;
#define TWO(first, x, second) \
  on_##first##_##x##_##second: DO(first, none) ++pc; DO(second, x) NEXT;
#define THREE(first, x, second, y, third)    \
  on_##first##_##x##_##second##_##y##_##third: \
    DO(first, none) ++pc; DO(second, x) ++pc; DO(third, y) NEXT;

  FIND_MEMORY;
  if (!is_at_statement_) DISPATCH;
  goto* handlers[static_cast<int>(pc->opcode)];

  SHMUP_SEQUENCES(TWO, THREE)
  ALONE(move)
  ALONE(constant)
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
  ALONE(check)
  ALONE(get_global)
  ALONE(set_global)
  ALONE(load)
  ALONE(store)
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

  ALONE(frame_address)
  on_offset: RESULT(B + whole_cell(pc->c));
  ALONE(element)
  ALONE(list_element)
  ALONE(frame_list_element)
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
  on_comparable_position:
    REQUIRE(ALIVE(B) || B < lasting_key || (B & address_mask) >= memory_.stack_limit());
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

  on_add_int: { SET_INT(B + C); NEXT; }
  ALONE(add_int_number)
  on_subtract_int: { SET_INT(B - C); NEXT; }
  on_multiply_int: { SET_INT(B * C); NEXT; }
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
  on_multiply_long: {
    std::int64_t product = 0;
    REQUIRE(!__builtin_mul_overflow(whole_in(B), whole_in(C), &product));
    RESULT(whole_cell(product));
  }
  ALONE(add_unsigned)
  on_subtract_unsigned: RESULT((B - C) << pc->d >> pc->d);
  on_multiply_unsigned: RESULT((B * C) << pc->d >> pc->d);
  on_remainder_unsigned:
    REQUIRE(C != 0);
    RESULT(B % C);
  on_shift_left_unsigned:
    REQUIRE(C < whole_cell(64 - pc->d));
    RESULT(B << C << pc->d >> pc->d);
  on_shift_right:
    REQUIRE(C < whole_cell(64 - pc->d));
    RESULT(whole_cell(whole_in(B) >> C));
  on_bit_and: RESULT(B & C);
  on_bit_or: RESULT(B | C);
  on_bit_xor: RESULT(B ^ C);
  ALONE(add_double)
  ALONE(subtract_double)
  ALONE(multiply_double)
  on_divide_double: RESULT(real_cell(real_in(B) / real_in(C)));
  ALONE(add_float)
  on_subtract_float: FLOAT_RESULT(real_in(B) - real_in(C));
  ALONE(multiply_float)
  on_divide_float: FLOAT_RESULT(real_in(B) / real_in(C));
  on_is_equal: RESULT(B == C);
  on_is_not_equal: RESULT(B != C);
  on_is_less: RESULT(whole_in(B) < whole_in(C));
  on_is_at_most: RESULT(whole_in(B) <= whole_in(C));
  ALONE(is_real_less)
  ALONE(is_real_at_most)
  on_negate_real: RESULT(real_cell(-real_in(B)));
  on_compute: { COMPUTED_RESULT(compute(static_cast<Op>(pc->d), static_cast<Type>(pc->e), B, C)); }
  on_whole_to_double: RESULT(real_cell(static_cast<double>(whole_in(B))));
  on_whole_to_float: FLOAT_RESULT(whole_in(B));
  on_double_to_float: FLOAT_RESULT(real_in(B));
  on_double_to_int:
    REQUIRE(real_in(B) > INT32_MIN - 1.0 && real_in(B) < INT32_MAX + 1.0);
    RESULT(whole_cell(static_cast<std::int32_t>(real_in(B))));
  on_convert: { COMPUTED_RESULT(convert(B, static_cast<Type>(pc->d), static_cast<Type>(pc->e))); }
  on_square_root: RESULT(real_cell(std::sqrt(real_in(B))));
  on_absolute: RESULT(real_cell(std::fabs(real_in(B))));
  on_double_function:
    fuel -= steps_for_a_builtin;
    RESULT(real_cell(builtins()[static_cast<std::size_t>(pc->d)].on_doubles(
        real_in(B), real_in(C), 0)));
  on_float_function:
    fuel -= steps_for_a_builtin;
    FLOAT_RESULT(builtins()[static_cast<std::size_t>(pc->d)].on_floats(
        static_cast<float>(real_in(B)), static_cast<float>(real_in(C)), 0));
  on_builtin: {
    fuel -= steps_for_a_builtin;
    COMPUTED_RESULT(call_builtin(builtins()[static_cast<std::size_t>(pc->d)],
                                 static_cast<Type>(pc->e), B, (&B)[1], (&B)[2]));
  }
  ALONE(add_double_to)
  ALONE(load_subtract)
  ALONE(subtract_load)
  ALONE(load_add)
  ALONE(load_multiply)

  on_jump: JUMP_IF(true);
  ALONE(jump_if_zero)
  on_jump_if_not_zero: JUMP_IF(A != 0);
  on_jump_if_equal: JUMP_IF(A == B);
  on_jump_if_not_equal: JUMP_IF(A != B);
  ALONE(jump_if_less)
  on_jump_if_not_less: JUMP_IF(whole_in(A) >= whole_in(B));
  ALONE(jump_if_below)
  on_jump_if_not_below: JUMP_IF(A >= B);
  on_jump_if_real_equal: JUMP_IF(real_in(A) == real_in(B));
  on_jump_if_real_not_equal: JUMP_IF(real_in(A) != real_in(B));
  ALONE(jump_if_real_less)
  ALONE(jump_if_real_not_less)
  on_jump_if_real_at_most: JUMP_IF(real_in(A) <= real_in(B));
  on_jump_if_real_not_at_most: JUMP_IF(!std::islessequal(real_in(A), real_in(B)));
  on_each_next: JUMP_IF((A += whole_cell(pc->d)) != (&A)[1]);
  on_jump_by_table: {
    const JumpTable& jumps = program.tables[static_cast<std::size_t>(pc->b)];
    const auto found = std::lower_bound(jumps.cases.begin(), jumps.cases.end(), std::pair(A, 0));
    const int by =
        found != jumps.cases.end() && found->first == A ? found->second : jumps.otherwise;
    fuel += by;
    pc += by;
    NEXT;
  }

  ALONE(call)
  on_call_indirect: {
    REQUIRE(B - 1 < program.routines.size() - 1);
    const Routine& routine = program.routines[static_cast<std::size_t>(B)];
    CALL(routine.start, routine.length, routine.frame_cells);
  }
  ALONE(give_back)
  on_note:
    // The formula panel shows the outermost call of a function that calls itself.
    if (depth_ <= 1) notes[static_cast<std::size_t>(pc->b)] = A;
    NEXT;
  on_fill_block: on_begin_life: on_end_lives: on_clone: on_keep_blocks: on_destroy: on_disown:
  on_call_native:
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

// In a unity build, these would reach the templates of later headers.
#undef A
#undef B
#undef C

}  // namespace shmup::cpp
