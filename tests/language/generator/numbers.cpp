#include "tests/language/generator/numbers.h"

#include <algorithm>
#include <bit>

namespace shmup::cpp::generator {
namespace {

Type promoted(Type type) {
  return type->rank < int_type->rank ? int_type : type;
}

Level level_of_sign(std::string_view sign) {
  if (sign == "*" || sign == "/" || sign == "%") return Level::product;
  if (sign == "+" || sign == "-") return Level::sum;
  if (sign == "<<" || sign == ">>") return Level::shift;
  if (sign == "==" || sign == "!=") return Level::equality;
  if (sign == "&") return Level::bits_and;
  if (sign == "^") return Level::bits_xor;
  if (sign == "|") return Level::bits_or;
  if (sign == "&&") return Level::both;
  return sign == "||" ? Level::either : Level::order;
}

Number wrapped_around(Number number) {
  if (number.bits > number.type->bits || (number.maybe_negative && !number.type->is_signed)) {
    number.bits = number.type->bits;
    number.maybe_negative = number.type->is_signed;
  }
  return number;
}

// g++ 12 folds `0.0 - x` to `-x` when x is an integer or a fabs(), and so gives -0 for 0.0 - 0.
bool gcc_may_negate_zero(const Number& left, const Number& right) {
  if (!left.type->floating && !right.type->floating) return false;
  if (left.storable || left.safe_divisor || right.safe_divisor) return false;
  return !right.type->floating || !right.maybe_negative ||
         !(right.storable || right.level == Level::product || right.level == Level::sum);
}

int bits_needed(std::uint64_t value) {
  return 64 - std::countl_zero(value);
}

}  // namespace

Number whole_number(int value) {
  return {std::to_string(value), int_type,  bits_needed(static_cast<std::uint64_t>(value)), false,
          Level::postfix,        value != 0};
}

Number truth(std::string text, Level level) {
  return {std::move(text), bool_type, 1, false, level};
}

std::string bracketed(const Number& number, Level loosest) {
  return number.level > loosest ? cat({"(", number.text, ")"}) : number.text;
}

Type common_type(Type left, Type right) {
  // The table is in order of rank, with each unsigned type after its signed one.
  const Type low = promoted(std::min(left, right)), high = promoted(std::max(left, right));
  return !high->floating && low->bits > high->bits ? high + 1 : high;
}

Number converted(Number number, Type type) {
  if (number.type == type) return number;
  if (number.type->floating && !type->floating) ++number.bits;
  number.type = type;
  number.safe_divisor = number.storable = false;
  return type == bool_type ? truth(number.text, number.level) : wrapped_around(number);
}

Number combined(const Number& left, std::string_view sign, const Number& right) {
  const Level level = level_of_sign(sign);
  const auto tighter = static_cast<Level>(static_cast<int>(level) - 1);
  const std::string text = cat({bracketed(left, level), " ", sign, " ", bracketed(right, tighter)});
  if (level == Level::order || level == Level::equality || level >= Level::both)
    return truth(text, level);
  if (level == Level::shift) {
    const int growth = sign == "<<" ? (1 << right.bits) - 1 : 0;
    return wrapped_around(
        {text, promoted(left.type), left.bits + growth, left.maybe_negative, level});
  }
  const Type type = common_type(left.type, right.type);
  const Number a = converted(left, type), b = converted(right, type);
  Number result{text, type, std::max(a.bits, b.bits), a.maybe_negative || b.maybe_negative, level};
  if (level == Level::sum) ++result.bits;
  if (sign == "-") result.maybe_negative = true;
  if (sign == "*") result.bits = a.bits + b.bits + 1;
  if (sign == "/") result.bits = a.bits + (type->floating ? 4 : int{b.maybe_negative});
  if (sign == "%") result.bits = std::min(a.bits, b.bits);
  if (sign == "&" && !b.maybe_negative) return {text, type, b.bits, false, level};
  return wrapped_around(result);
}

Number chosen(const Number& condition, const Number& yes, const Number& no) {
  const Type type = yes.type == no.type ? yes.type : common_type(yes.type, no.type);
  const Number a = converted(yes, type), b = converted(no, type);
  return {cat({bracketed(condition, Level::either), " ? ", yes.text, " : ", no.text}),
          type,
          std::max(a.bits, b.bits),
          a.maybe_negative || b.maybe_negative,
          Level::assignment,
          false,
          a.storable && b.storable};
}

Number called(std::string_view function, Number argument, std::string_view other_arguments) {
  if (!other_arguments.empty()) add_to_list(argument.text, other_arguments);
  return {cat({function, "(", argument.text, ")"}), argument.type, argument.bits,
          argument.maybe_negative};
}

Type Arithmetic::any_type() {
  if (dice_.one_in(3)) return dice_.pick({int_type, int_type, float_type, double_type});
  return &number_types[dice_.next() % number_types.size()];
}

Number Arithmetic::literal(Type type) {
  if (type == bool_type) return truth(dice_.pick({"true", "false"}), Level::postfix);
  if (type == char_type) return {dice_.pick({"'a'", "'Z'", "'7'", "'\\n'", "'\\x7f'"}), type, 7};
  if (type->floating) {
    if (dice_.one_in(16)) return {cat({"0.0", type->suffix}), type};
    const Number whole = whole_number(dice_.below(dice_.pick({3, 20, 5000})));
    return {cat({whole.text, dice_.pick({".5", ".25", ".1", ".7", ".333", ".9e0"}), type->suffix}),
            type,
            whole.bits,
            false,
            Level::postfix,
            true};
  }
  type = promoted(type);
  // Instructions with a constant inside them go wrong at the edges of its width.
  const int bits = std::min(type->bits, dice_.pick({2, 3, 3, 4, 4, 5, 7, 8, 15, 16, 31, 32, 64}));
  const std::uint64_t mask = ~std::uint64_t{0} >> (64 - bits);
  const std::uint64_t value =
      dice_.pick({mask, mask / 2 + 1, dice_.next() & mask, dice_.next() & mask});
  std::string digits = std::to_string(value);
  if (dice_.one_in(6)) {
    digits = "0x";
    for (int shift = (bits - 1) / 4 * 4; shift >= 0; shift -= 4)
      digits += "0123456789abcdef"[(value >> shift) & 15];
  }
  return {cat({digits, type->suffix}), type, bits_needed(value), false, Level::postfix, value != 0};
}

Number Arithmetic::narrowed(const Number& number, int bits) {
  if (number.bits <= bits) return number;
  const int kept = std::min(bits, dice_.pick({7, 10, 16, 30}));
  const int excess = number.bits - bits;
  const Number modulus = whole_number(dice_.between(1 << (kept - 1), (1 << kept) - 1));
  Number result;
  if (number.type->floating && excess <= 8) {
    result = combined(number, "/", whole_number(1 << excess));
    result.bits = bits;
  } else if (number.type->floating) {
    result = called("std::fmod", number, cat({modulus.text, ".5", number.type->suffix}));
    result.bits = kept;
  } else if (excess <= 8 && dice_.one_in(3)) {
    result = combined(number, ">>", whole_number(excess));
    result.bits = bits;
  } else {
    result = dice_.one_in(3) ? combined(number, "&", whole_number((1 << kept) - 1))
                             : combined(number, "%", modulus);
  }
  return result;
}

Number Arithmetic::convertible(Number number, Type type) {
  if (!number.type->floating || type->floating || type == bool_type) return number;
  number = narrowed(number, type->bits - 1);
  if (number.maybe_negative && !type->is_signed) {
    number = called("std::fabs", number);
    number.maybe_negative = false;
  }
  return number;
}

Number Arithmetic::cast(const Number& number, Type type) {
  const Number operand = converted(convertible(number, type), type);
  if (dice_.one_in(3)) return called(cat({"static_cast<", type->name, ">"}), operand);
  if (type->name.find(' ') == std::string_view::npos && dice_.one_in(2))
    return called(type->name, operand);
  return {cat({"(", type->name, ")", bracketed(operand, Level::prefix)}), type, operand.bits,
          operand.maybe_negative, Level::prefix};
}

Number Arithmetic::exactly(const Number& number, Type type) {
  return number.type == type ? number : cast(number, type);
}

Number Arithmetic::integral(const Number& number) {
  return number.type->floating ? cast(number, number.bits < 31 ? int_type : long_type) : number;
}

Number Arithmetic::unary(std::string_view sign, Number operand) {
  if (sign == "!") return truth(cat({"!", bracketed(operand, Level::prefix)}), Level::prefix);
  if (sign == "~") operand = integral(operand);
  const Type type = promoted(operand.type);
  if (sign == "-" && type->is_signed && operand.maybe_negative) {
    operand = narrowed(operand, type->bits - 1);
    ++operand.bits;
  }
  return wrapped_around({cat({sign, bracketed(operand, Level::postfix)}), type, operand.bits,
                         operand.maybe_negative || sign != "+", Level::prefix,
                         operand.safe_divisor && sign != "~"});
}

std::pair<Number, Number> Arithmetic::safe_operands(Number left, std::string_view sign,
                                                    Number right) {
  const Level level = level_of_sign(sign);
  if (sign == "%" || level == Level::shift ||
      (level >= Level::bits_and && level <= Level::bits_or)) {
    left = integral(left);
    right = integral(right);
  }
  if (level == Level::shift) {  // C++20 defines every shift by less than the width
    const int count_bits = promoted(left.type)->bits > 32 ? 6 : 5;
    if (right.maybe_negative || right.bits > count_bits)
      right = combined(right, "&", whole_number(dice_.pick({3, 7, (1 << count_bits) - 1})));
    return {left, right};
  }
  const Type type = common_type(left.type, right.type);
  if ((sign == "/" || sign == "%") && !right.safe_divisor) {
    right = right.type->floating ? binary(called("std::fabs", right), "+", whole_number(1))
                                 : combined(right, "|", whole_number(dice_.pick({1, 2, 5})));
  }
  if (!type->is_signed) return {left, right};
  const int room = type->bits - 1;
  if (level == Level::sum) return {narrowed(left, room), narrowed(right, room)};
  if (sign == "*") {
    right = narrowed(right, std::max(room - left.bits, dice_.pick({4, room / 2})));
    left = narrowed(left, room - right.bits);
  } else if (level == Level::product && (type->floating || right.maybe_negative)) {
    left = narrowed(left, type->floating ? room - 3 : room);
  }
  return {left, right};
}

Number Arithmetic::binary(const Number& left, std::string_view sign, const Number& right) {
  if (sign == "-" && gcc_may_negate_zero(left, right)) sign = "+";
  const auto [a, b] = safe_operands(left, sign, right);
  return combined(a, sign, b);
}

}  // namespace shmup::cpp::generator
