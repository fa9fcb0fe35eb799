#include "common/cpp/run/value.h"

#include "common/cpp/run/arithmetic.h"
#include "common/text/text.h"

namespace shmup::cpp {

double Value::as_double() const {
  return real_in(convert(cell(), type, Type::float64).cell);
}

Value value_in(Cell cell, Type type) {
  return is_floating(type) ? Value{.type = type, .real = real_in(cell)}
                           : Value{type, whole_in(cell)};
}

std::string_view type_name(Type type) {
  constexpr std::string_view names[] = {
      "bool",  "char",     "signed char", "unsigned char", "short",     "unsigned short",
      "int",   "unsigned", "long",        "unsigned long", "long long", "unsigned long long",
      "float", "double"};
  return names[static_cast<std::size_t>(type)];
}

Value make_value(Type type, double number) {
  return value_in(convert(real_cell(number), Type::float64, type).cell, type);
}

std::string to_text(const Value& value, int decimals) {
  if (value.type == Type::boolean) return value.whole != 0 ? "true" : "false";
  if (is_floating(value.type)) return format_number(value.real, decimals);
  return is_unsigned(value.type) ? std::to_string(value.cell()) : std::to_string(value.whole);
}

}  // namespace shmup::cpp
