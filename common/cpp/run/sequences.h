// Runs of instructions that the machine does in one go, to save finding each one's code.
//
// The instructions stay as they are, so a sequence changes no check, message or count of steps, and
// a jump may land inside one. A run that stops at statements takes them one at a time.
#pragma once

#include "common/cpp/run/program.h"

// Between two instructions stands the operand of the later one that must be the earlier one's
// result, or `none`. The first sequence that fits is taken. A call or a return can only come last.
// clang-format off
#define SHMUP_SEQUENCES(TWO, THREE)                             \
  THREE(multiply_double, none, multiply_double, c, add_double)  \
  THREE(multiply_float, none, multiply_float, c, add_float)     \
  THREE(add_unsigned, none, check, none, jump_if_below)         \
  THREE(add_unsigned, none, load, b, jump_if_below)             \
  THREE(add_int_number, none, check, none, jump_if_below)       \
  THREE(add_int_number, none, get_global, b, jump_if_below)     \
  THREE(load, b, subtract_double, a, store)                     \
  THREE(get_global, b, add_int_number, a, set_global)           \
  THREE(load, none, constant, b, jump_if_real_less)             \
  THREE(load, none, constant, a, jump_if_real_not_less)         \
  THREE(multiply_double, c, is_real_less, a, give_back)         \
  THREE(load, d, load_add, c, is_real_less)                     \
  THREE(check, none, load_add, none, give_back)                 \
  THREE(load, b, is_real_at_most, a, jump_if_zero)              \
  THREE(check, none, move, none, call)                          \
  THREE(move, none, move, none, call)                           \
  TWO(add_int_number, a, jump_if_less)                          \
  TWO(element, b, load)                                         \
  TWO(list_element, b, load)                                    \
  TWO(frame_list_element, b, load)                              \
  TWO(load, d, load_add)                                        \
  TWO(load, d, subtract_load)                                   \
  TWO(load, d, load_multiply)                                   \
  TWO(load, a, jump_if_real_not_less)                           \
  TWO(load, a, jump_if_zero)                                    \
  TWO(load, none, load)                                         \
  TWO(load_multiply, a, add_double_to)                          \
  TWO(load_multiply, b, multiply_double)                        \
  TWO(multiply_double, a, add_double_to)                        \
  TWO(subtract_double, none, subtract_double)                   \
  TWO(constant, none, load)                                     \
  TWO(constant, none, constant)                                 \
  TWO(check, none, check)                                       \
  TWO(check, none, move)                                        \
  TWO(check, none, load_add)                                    \
  TWO(move, none, move)                                         \
  TWO(move, none, call)                                         \
  TWO(constant, none, call)                                     \
  TWO(frame_address, none, call)                                \
  TWO(is_real_less, a, jump_if_zero)                            \
  TWO(is_real_at_most, a, jump_if_zero)                         \
  TWO(is_real_at_most, a, give_back)
// clang-format on

namespace shmup::cpp {

using Feed = std::int32_t Instruction::*;

namespace feed {
constexpr Feed none = nullptr;
constexpr Feed a = &Instruction::a;
constexpr Feed b = &Instruction::b;
constexpr Feed c = &Instruction::c;
constexpr Feed d = &Instruction::d;
}  // namespace feed

// Readies finished code to run: gives each instruction its handler, and each call its routine.
void link_program(Program& program);

}  // namespace shmup::cpp
