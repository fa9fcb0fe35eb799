// The machine's instructions, each listed once.
//
// A letter alone is a cell of the running function's frame, and #x is the operand itself. [b + #c]
// is the cell #c further on than where the reference in b leads. A pointer takes two cells.
// The generator counts on the order within a family, such as add, subtract, multiply, divide.
#pragma once

#include <cstdint>

// clang-format off
#define SHMUP_OPCODES(X)                                                                           \
  X(move)                 /* a = b */                                                              \
  X(copy)                 /* #d cells from b to a */                                               \
  X(constant)             /* a = the cell whose halves are #c and #d */                            \
  X(constants)            /* #d constants from #b on, to a */                                      \
  X(fill)                 /* #d cells from a on = constant #b */                                   \
  X(check)                /* a must have been given a value */                                     \
  X(get_global)           /* a = the cell at address #b */                                         \
  X(set_global)           /* the cell at address #b = a */                                         \
  X(load)                 /* a = [b + #c] */                                                       \
  X(store)                /* [b + #c] = a */                                                       \
  X(load_block)           /* #d cells from [b + #c] to a */                                        \
  X(store_block)          /* #d cells from a to [b + #c] */                                        \
  X(fill_block)           /* #d cells from [b + #c] on = constant #a */                            \
  X(frame_address)        /* a = a reference to b, for use within b's life only */                 \
  X(offset)               /* a = the reference b, #c cells on */                                   \
  X(element)              /* a = the reference b, c elements of #d cells on; c < #e */             \
  X(list_element)         /* a = a reference to element c, of #d cells, of the list [b + #e] */    \
  X(frame_list_element)   /* the same for the list b */                                            \
  X(pointer_element)      /* the same for the pointer b */                                         \
  X(make_pointer)         /* a = a pointer to the first of #e elements at the reference b */       \
  X(list_pointer)         /* a = a pointer to the first element of the list [b + #e] */            \
  X(pointer_add)          /* a = the pointer b, c × #d elements on */                              \
  X(pointer_position)     /* a = a number for where the pointer b is; elements have #d cells */    \
  X(comparable_position)  /* the same, but b must not lead to a variable that has ended */         \
  X(pointer_distance)     /* a = the pointer b − the pointer c */                                  \
  X(each_start)           /* a, a + 1 = references to where the pointers b and c are */            \
  X(add_int_number)       /* a = b + #c */                                                         \
  X(add_int)              /* a = b + c, and so on */                                               \
  X(subtract_int)                                                                                  \
  X(multiply_int)                                                                                  \
  X(divide_int)                                                                                    \
  X(remainder_int)                                                                                 \
  X(add_long)                                                                                      \
  X(subtract_long)                                                                                 \
  X(multiply_long)                                                                                 \
  X(add_unsigned)         /* these three keep the low 64 − #d bits */                              \
  X(subtract_unsigned)                                                                             \
  X(multiply_unsigned)                                                                             \
  X(remainder_unsigned)                                                                            \
  X(shift_left_unsigned)  /* these two are on a type of 64 − #d bits */                            \
  X(shift_right)          /* keeps the sign */                                                     \
  X(bit_and)                                                                                       \
  X(bit_or)                                                                                        \
  X(bit_xor)                                                                                       \
  X(add_double)                                                                                    \
  X(subtract_double)                                                                               \
  X(multiply_double)                                                                               \
  X(divide_double)                                                                                 \
  X(add_float)                                                                                     \
  X(subtract_float)                                                                                \
  X(multiply_float)                                                                                \
  X(divide_float)                                                                                  \
  X(is_equal)             /* a = b == c, and so on */                                              \
  X(is_not_equal)                                                                                  \
  X(is_less)                                                                                       \
  X(is_at_most)                                                                                    \
  X(is_real_less)                                                                                  \
  X(is_real_at_most)                                                                               \
  X(negate_real)          /* a = −b */                                                             \
  X(compute)              /* a = b Op(#d) c in Type(#e): every other operation */                  \
  X(whole_to_double)      /* a = b, converted */                                                   \
  X(whole_to_float)                                                                                \
  X(double_to_float)                                                                               \
  X(double_to_int)                                                                                 \
  X(convert)              /* from Type(#d) to Type(#e): every other conversion */                  \
  X(square_root)          /* a = sqrt(b) */                                                        \
  X(absolute)             /* a = fabs(b) */                                                        \
  X(double_function)      /* a = builtin #d of b and c */                                          \
  X(float_function)                                                                                \
  X(builtin)              /* a = builtin #d of b, b + 1 and b + 2, in Type(#e) */                  \
  X(add_double_to)        /* [b + #c] += a */                                                      \
  X(load_subtract)        /* a = [b + #c] − d, on doubles */                                       \
  X(subtract_load)        /* a = d − [b + #c] */                                                   \
  X(load_add)                                                                                      \
  X(load_multiply)                                                                                 \
  X(jump)                 /* skips #c instructions, or goes back */                                \
  X(jump_if_zero)         /* a */                                                                  \
  X(jump_if_not_zero)                                                                              \
  X(jump_if_equal)        /* a and b, as integers with a sign */                                   \
  X(jump_if_not_equal)                                                                             \
  X(jump_if_less)                                                                                  \
  X(jump_if_not_less)                                                                              \
  X(jump_if_below)        /* without a sign */                                                     \
  X(jump_if_not_below)                                                                             \
  X(jump_if_real_equal)   /* with a NaN, "not less" differs from "at least" */                     \
  X(jump_if_real_not_equal)                                                                        \
  X(jump_if_real_less)                                                                             \
  X(jump_if_real_not_less)                                                                         \
  X(jump_if_real_at_most)                                                                          \
  X(jump_if_real_not_at_most)                                                                      \
  X(jump_by_table)        /* finds a in table #b */                                                \
  X(each_next)            /* moves the reference a #d cells on, and jumps until it equals a + 1 */ \
  X(begin_life)           /* a = a reference to b, which owns what layout #c says */               \
  X(end_lives)            /* of the references at a and above */                                   \
  X(clone)                /* gives a, just copied, its own copy of what layout #d owns */          \
  X(keep_blocks)          /* gives a the blocks of [b + #c], which it is to replace; layout #d */  \
  X(destroy)              /* frees what [b + #c] owns, by layout #d */                             \
  X(disown)               /* empties it without freeing, as it has been moved */                   \
  X(call)                 /* function #b, whose frame starts at a; #c, #d and #e are its Routine */\
  X(call_indirect)        /* function b */                                                         \
  X(call_native)          /* native #b, on elements of layout #d */                                \
  X(give_back)            /* cell 0 = a, and returns; #c instructions are left unrun */            \
  X(note)                 /* note #b = a */                                                        \
  X(no_return)            /* the end of a function that owes a value */
// clang-format on

namespace shmup::cpp {

enum class Opcode : std::uint8_t {
#define SHMUP_ENUMERATOR(name) name,
  SHMUP_OPCODES(SHMUP_ENUMERATOR)
#undef SHMUP_ENUMERATOR
};

struct Instruction {
  Opcode opcode = Opcode::move;
  bool starts_statement = false;
  std::uint8_t handler = 0;  // its opcode, or a sequence that starts here: see sequences.h
  std::int32_t a = 0;
  std::int32_t b = 0;
  std::int32_t c = 0;
  std::int32_t d = 0;
  std::int32_t e = 0;
};

}  // namespace shmup::cpp
