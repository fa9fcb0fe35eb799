// C++'s arithmetic types, and a value of one of them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace shmup::cpp {

// In order of rank. As on 64-bit Linux, a char has a sign, and a long has 64 bits.
enum class Type : std::uint8_t {
  boolean,
  character,
  int8,
  uint8,
  int16,
  uint16,
  int32,
  uint32,
  long64,
  ulong64,
  int64,
  uint64,
  float32,
  float64,
};

constexpr bool is_floating(Type type) {
  return type >= Type::float32;
}

constexpr bool is_unsigned(Type type) {
  return type == Type::uint8 || type == Type::uint16 || type == Type::uint32 ||
         type == Type::ulong64 || type == Type::uint64;
}

constexpr int bits_in(Type type) {
  if (type <= Type::uint16) return type <= Type::uint8 ? 8 : 16;
  return type <= Type::uint32 || type == Type::float32 ? 32 : 64;
}

constexpr Type promoted(Type type) {
  return type < Type::int32 ? Type::int32 : type;
}

// The usual arithmetic conversions.
constexpr Type common_type(Type a, Type b) {
  const Type higher = promoted(a < b ? b : a);
  return higher == Type::int64 && (a == Type::ulong64 || b == Type::ulong64) ? Type::uint64
                                                                             : higher;
}

// The machine keeps every number in one cell: an integer widened to 64 bits, a float as a double.
using Cell = std::uint64_t;

// The browser's standard library has no std::bit_cast yet.
constexpr double real_in(Cell cell) {
  return __builtin_bit_cast(double, cell);
}

constexpr std::int64_t whole_in(Cell cell) {
  return static_cast<std::int64_t>(cell);
}

constexpr Cell real_cell(double real) {
  return __builtin_bit_cast(Cell, real);
}

constexpr Cell whole_cell(std::int64_t whole) {
  return static_cast<Cell>(whole);
}

struct Value {
  Type type = Type::int32;
  long long whole = 0;  // for bool and the integer types
  double real = 0;      // for float and double

  double as_double() const;
  Cell cell() const { return is_floating(type) ? real_cell(real) : whole_cell(whole); }
};

Value value_in(Cell cell, Type type);

// "int", "long long", "double" and so on.
std::string_view type_name(Type type);

// Converts as C++ would. The number must fit the type.
Value make_value(Type type, double number);

// "true", "155" or "-1.57": plain ASCII, with at most `decimals` digits after the point.
std::string to_text(const Value& value, int decimals = 3);

}  // namespace shmup::cpp
