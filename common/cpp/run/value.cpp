#include "common/cpp/run/value.h"

#include "common/cpp/run/arithmetic.h"
#include "common/text/text.h"

namespace shmup::cpp {

double Value::as_double() const {
  if (is_floating(type)) return real;
  if (type == Type::uint64) return static_cast<double>(static_cast<unsigned long long>(whole));
  return static_cast<double>(whole);
}

std::string_view type_name(Type type) {
  switch (type) {
    case Type::boolean:
      return "bool";
    case Type::int32:
      return "int";
    case Type::uint32:
      return "unsigned";
    case Type::int64:
      return "long long";
    case Type::uint64:
      return "unsigned long long";
    case Type::float32:
      return "float";
    case Type::float64:
      break;
  }
  return "double";
}

Value make_value(Type type, double number) {
  return convert({.real = number}, Type::float64, type).as_value(type);
}

std::string to_text(const Value& value, int decimals) {
  if (value.type == Type::boolean) return value.whole != 0 ? "true" : "false";
  if (is_floating(value.type)) return format_number(value.real, decimals);
  if (value.type == Type::uint64)
    return std::to_string(static_cast<unsigned long long>(value.whole));
  return std::to_string(value.whole);
}

}  // namespace shmup::cpp
