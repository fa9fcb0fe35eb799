// Arithmetic expressions that know their range, and narrow an operand only where it could overflow.
#pragma once

#include <array>
#include <utility>

#include "tests/language/generator/dice.h"

namespace shmup::cpp::generator {

struct NumberType {
  std::string_view name, suffix, format;
  int rank;
  int bits;  // without the sign; for floating types, an exponent well short of infinity
  bool is_signed;
  bool floating = false;
};
using Type = const NumberType*;

inline constexpr std::array<NumberType, 14> number_types{{
    {"bool", "", "%d", 0, 1, false},
    {"char", "", "%d", 1, 7, true},
    {"signed char", "", "%d", 1, 7, true},
    {"unsigned char", "", "%d", 1, 8, false},
    {"short", "", "%d", 2, 15, true},
    {"unsigned short", "", "%d", 2, 16, false},
    {"int", "", "%d", 3, 31, true},
    {"unsigned", "u", "%u", 3, 32, false},
    {"long", "L", "%ld", 4, 63, true},
    {"unsigned long", "UL", "%lu", 4, 64, false},
    {"long long", "LL", "%lld", 5, 63, true},
    {"unsigned long long", "ULL", "%llu", 5, 64, false},
    {"float", "f", "%a", 6, 100, true, true},
    {"double", "", "%.17g", 7, 100, true, true},
}};
inline constexpr Type bool_type = &number_types[0], char_type = &number_types[1],
                      int_type = &number_types[6], unsigned_type = &number_types[7],
                      long_type = &number_types[8], size_type = &number_types[9],
                      float_type = &number_types[12], double_type = &number_types[13];

// Precedence, tightest first. Needless brackets are left out, which tests the parser too.
enum class Level : std::uint8_t {
  postfix,
  prefix,
  product,
  sum,
  shift,
  order,
  equality,
  bits_and,
  bits_xor,
  bits_or,
  both,
  either,
  assignment
};

// An integer lies in [-2^bits, 2^bits), and a floating value in [-2^bits, 2^bits].
struct Number {
  std::string text;
  Type type = int_type;
  int bits = 0;
  bool maybe_negative = false;
  Level level = Level::postfix;
  bool safe_divisor = false;  // at least 1/16 in size
  bool storable = false;      // a copy of what a variable of its type may hold
};

Number whole_number(int value);
Number truth(std::string text, Level level);
std::string bracketed(const Number& number, Level loosest);
Type common_type(Type left, Type right);
// The same text, with the type and range that an implicit conversion gives it.
Number converted(Number number, Type type);
// The operands must be safe already: see Arithmetic::safe_operands().
Number combined(const Number& left, std::string_view sign, const Number& right);
Number chosen(const Number& condition, const Number& yes, const Number& no);
Number called(std::string_view function, Number argument, std::string_view other_arguments = "");

class Arithmetic {
 public:
  explicit Arithmetic(Dice& dice) : dice_(dice) {}

  Type any_type();
  Number literal(Type type);
  Number narrowed(const Number& number, int bits);
  Number convertible(Number number, Type type);
  Number cast(const Number& number, Type type);
  Number exactly(const Number& number, Type type);
  Number integral(const Number& number);
  Number unary(std::string_view sign, Number operand);
  std::pair<Number, Number> safe_operands(Number left, std::string_view sign, Number right);
  Number binary(const Number& left, std::string_view sign, const Number& right);

 private:
  Dice& dice_;
};

}  // namespace shmup::cpp::generator
