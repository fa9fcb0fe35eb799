// C++'s binary operators. A higher precedence binds more tightly.
#pragma once

#include <string_view>

#include "common/cpp/parse/tree.h"

namespace shmup::cpp {

struct BinarySign {
  std::string_view text;
  Op op;
  int precedence;
};

inline constexpr BinarySign binary_signs[] = {
    {"||", Op::logical_or, 1},    {"&&", Op::logical_and, 2},
    {"|", Op::bit_or, 3},         {"^", Op::bit_xor, 4},
    {"&", Op::bit_and, 5},        {"==", Op::equal, 6},
    {"!=", Op::not_equal, 6},     {"<", Op::less, 7},
    {"<=", Op::less_equal, 7},    {">", Op::greater, 7},
    {">=", Op::greater_equal, 7}, {"<<", Op::shift_left, 8},
    {">>", Op::shift_right, 8},   {"+", Op::add, 9},
    {"-", Op::subtract, 9},       {"*", Op::multiply, 10},
    {"/", Op::divide, 10},        {"%", Op::remainder, 10},
};

}  // namespace shmup::cpp
