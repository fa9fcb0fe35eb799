// C++'s arithmetic types, and a value of one of them.
#pragma once

#include <string>
#include <string_view>

namespace shmup::cpp {

enum class Type { boolean, int32, uint32, int64, uint64, float32, float64 };

struct Value {
  Type type = Type::int32;
  long long whole = 0;  // for bool and the integer types
  double real = 0;      // for float and double

  double as_double() const;
};

// "int", "long long", "double" and so on.
std::string_view type_name(Type type);

// Converts as C++ would. The number must fit the type.
Value make_value(Type type, double number);

// "true", "155" or "-1.57": plain ASCII, with at most `decimals` digits after the point.
std::string to_text(const Value& value, int decimals = 3);

}  // namespace shmup::cpp
