// Expressions over the variables and functions in scope.
#include <algorithm>

#include "tests/language/generator/program_writer.h"

namespace shmup::cpp::generator {
namespace {

constexpr std::array arithmetic_signs{"+", "+", "+", "-", "-", "-", "*",  "*",
                                      "/", "/", "%", "&", "|", "^", "<<", ">>"};
constexpr std::array comparison_signs{"<", "<=", ">", ">=", "<", ">", "==", "!="};
constexpr int small_step_bits = 4;

bool is_number_shape(const Shape& shape) {
  return shape.kind == Kind::number;
}

}  // namespace

int ProgramWriter::stored_bits(Type type) const {
  if (!type->is_signed || type->rank < int_type->rank) return type->bits;
  return type == int_type || type == float_type ? int_bits_ : long_bits_;
}

Number ProgramWriter::held_in(const std::string& text, Type type) const {
  return {text,  type, std::min(stored_bits(type) + 1, type->bits), type->is_signed, Level::postfix,
          false, true};
}

Number ProgramWriter::storable(const Number& number, Type type) {
  if (number.storable && number.type == type) return number;
  if (stored_bits(type) == type->bits) return math_.convertible(number, type);
  return math_.narrowed(number, stored_bits(type) - int{number.type->floating});
}

Number ProgramWriter::leaf(May may, int depth) {
  if (dice_.one_in(4)) {
    std::vector<Number> fixed;
    for (std::size_t i = 0; i < here_.variables.size(); ++i)
      if (const auto& known = here_.variables[i].fixed; known && visible(i))
        fixed.insert(fixed.end(), here_.variables[i].automatic ? 4 : 1, *known);
    if (!fixed.empty()) return dice_.among(fixed);
  }
  if (may != May::nothing && dice_.one_in(12)) {
    const auto other = place(
        [](const Shape& s) { return s.resizable() || s.kind == Kind::enumeration; }, {}, depth);
    if (other && other->shape->resizable()) return {cat({other->text, ".size()"}), size_type, 20};
    // Without the mask, GCC 12 wrongly refuses !double(int(mode)).
    if (other) return {cat({"(static_cast<int>(", other->text, ") & 3)"}), int_type, 3};
  }
  if (may != May::nothing && !dice_.one_in(4))
    if (const auto found = place(is_number_shape, {}, depth))
      return held_in(found->text, found->shape->type);
  const Number constant = math_.literal(dice_.one_in(2) ? int_type : math_.any_type());
  return dice_.one_in(5) ? math_.unary("-", constant) : constant;
}

std::pair<Number, Number> ProgramWriter::unsequenced_pair(May may, int depth) {
  const Number free = number(may, depth - 1);
  const Number other = number(may == May::write ? May::nothing : may, depth - dice_.between(1, 2));
  return dice_.one_in(3) ? std::pair{other, free} : std::pair{free, other};
}

Number ProgramWriter::number(May may, int depth) {
  if (may == May::write && depth >= 0 && dice_.one_in(3)) return side_effect(depth);
  if (depth <= 0) return leaf(may, 0);
  if (may != May::nothing && dice_.one_in(5)) {
    const auto function = callable([&](const Function& f) {
      return f.result && f.result->type && (f.pure || may == May::write);
    });
    if (const auto text = function ? call(*function, depth - 1) : std::nullopt)
      return held_in(*text, function->result->type);
  }
  switch (dice_.below(18)) {
    case 0:
    case 1:
      return leaf(may, depth);
    case 2: {
      const char* sign = dice_.pick({"-", "-", "~", "!", "+"});
      return math_.unary(sign, number(may, depth - 1));
    }
    case 3: {
      const Type type = math_.any_type();
      return math_.cast(number(may, depth - 1), type);
    }
    case 4:
      return condition(may, depth);
    case 5: {
      const Number test = condition(may, depth - 1), yes = number(may, depth - 1);
      return chosen(test, yes, number(may, depth - 1));
    }
    case 6:
    case 7:
      return library_call(may, depth);
    case 8:
      if (may == May::write) {
        const Number first = side_effect(depth - 1);
        Number last = number(may, depth - 1);
        last.text = cat({first.text, ", ", last.text});
        return called("", last);
      }
      [[fallthrough]];
    default: {
      const auto [left, right] = unsequenced_pair(may, depth);
      return math_.binary(left, dice_.among(arithmetic_signs), right);
    }
  }
}

Number ProgramWriter::condition(May may, int depth) {
  if (depth > 0 && dice_.one_in(3)) {
    const Number left = condition(may, depth - 1), right = condition(may, depth - 1);
    const Number both = combined(left, dice_.pick({"&&", "||"}), right);
    return dice_.one_in(5) ? math_.unary("!", both) : both;
  }
  if (dice_.one_in(8)) return number(may, depth - 1);
  auto [left, right] = unsequenced_pair(may, depth);
  // A jump on the opposite comparison is wrong only for NaN, and < for <= only on equal operands.
  if (nan_ && may == May::read && dice_.one_in(8))
    (dice_.one_in(2) ? left : right) = {"not_a_number"};
  if (may != May::write && dice_.one_in(12)) right = left;
  const Number test = combined(left, dice_.among(comparison_signs), right);
  return dice_.one_in(8) ? math_.unary("!", test) : test;
}

Number ProgramWriter::library_call(May may, int depth) {
  auto [first, second] = unsequenced_pair(may, depth);
  const Type type = first.type;
  if (macros_ && may != May::write && dice_.one_in(3)) {
    Number larger = chosen({}, first, second);
    larger.text = first.text;
    return called("LARGER", larger, second.text);
  }
  if (dice_.one_in(8) && may != May::write)
    return {cat({"sizeof(", first.text, ")"}), size_type, 4};
  if (library_ && dice_.one_in(2)) {
    if (type->rank >= int_type->rank && dice_.one_in(3)) {
      const std::string bounds = cat({type->floating ? "2.0" : "2", type->suffix, ", ",
                                      type->floating ? "99.5" : "99", type->suffix});
      return called("std::clamp", {first.text, type, 7}, bounds);
    }
    second = math_.exactly(second, type);
    Number either = chosen({}, first, second);
    either.text = first.text;
    return called(dice_.pick({"std::min", "std::max"}), either, second.text);
  }
  if (!type->floating) first = converted(first, double_type);
  if (dice_.one_in(3))
    return called("std::sqrt", first.maybe_negative ? called("std::fabs", first) : first);
  return called(dice_.pick({"std::floor", "std::ceil", "std::round", "std::trunc", "std::fabs"}),
                first);
}

Number ProgramWriter::side_effect(int depth) {
  const auto target = place(is_number_shape, {true}, 0);
  return target ? store(*target, depth) : leaf(May::nothing, 0);
}

// With `repair`, the store may leave too many bits, and the statement that removes them is given.
Number ProgramWriter::store(const Place& target, int depth, std::string* repair) {
  const Type type = target.shape->type;
  const Number old = held_in(target.text, type);
  const auto effect = [&](std::string_view sign, const Number& right) {
    Number result = held_in(cat({target.text, " ", sign, "= ", right.text}), type);
    result.level = Level::assignment;
    return result;
  };
  steps_ += here_.repeats;
  if (type != bool_type && dice_.one_in(repair ? 8 : 3)) {
    const char* sign = dice_.pick({"++", "--"});
    Number result = held_in(dice_.one_in(2) ? cat({sign, old.text}) : cat({old.text, sign}), type);
    result.level = Level::prefix;
    return result;
  }
  // A computed index could name another element by the time of the repair.
  const bool settled = target.text.find_first_of("[(") == std::string::npos;
  const Number right = number(depth > 0 ? freedom() : May::read, depth - 1);
  const auto keeps_rule = [&](const Number& result) {
    if (math_.convertible(result, type).text != result.text) return false;
    if (converted(result, type).bits <= stored_bits(type)) return true;
    if (!repair || !settled) return false;
    *repair =
        cat({old.text, " = ",
             math_.narrowed({old.text, type, type->bits, true}, stored_bits(type)).text, ";"});
    return true;
  };
  if (!dice_.one_in(3)) {
    const std::string_view sign = dice_.among(arithmetic_signs);
    const auto [left, operand] = math_.safe_operands(old, sign, right);
    if (left.text == old.text && keeps_rule(combined(old, sign, operand)))
      return effect(sign, operand);
    if (type->floating || (type != bool_type && !right.type->floating && dice_.one_in(2))) {
      const Number step = math_.narrowed(right, small_step_bits);
      return effect(dice_.pick({"+", "-"}), step);
    }
  }
  return effect("", !right.storable && keeps_rule(right) ? right : storable(right, type));
}

std::optional<Function> ProgramWriter::callable(
    const std::function<bool(const Function&)>& wanted) {
  std::vector<const Function*> found;
  for (const Function& function : here_.functions)
    if (wanted(function) && (function.pure || !here_.pure) &&
        (function.result || here_.may_resize) &&
        steps_ + function.steps * here_.repeats <= most_call_steps)
      found.push_back(&function);
  if (found.empty()) return std::nullopt;
  return *dice_.among(found);
}

std::optional<std::string> ProgramWriter::call(const Function& function, int depth,
                                               std::string arguments) {
  steps_ += function.steps * here_.repeats;
  if (function.recursive && arguments.empty()) arguments = index(most_depth + 1, depth);
  const std::size_t omitted = function.last_has_default && dice_.one_in(2) ? 1 : 0;
  for (std::size_t i = 0; i + omitted < function.parameters.size(); ++i) {
    const Variable& parameter = function.parameters[i];
    const auto argument = function.overloaded && parameter.form == Form::value
                              ? value(parameter.shape, depth, true)
                              : binding(parameter, depth);
    if (!argument) return std::nullopt;
    add_to_list(arguments, *argument);
  }
  if (!function.owner) return cat({function.name, "(", arguments, ")"});
  const auto object = place(function.owner, {!function.pure, !function.pure}, depth);
  if (!object) return std::nullopt;
  if (function.name.starts_with("operator"))
    return cat({"(", object->text, " ", function.name.substr(8), " ", arguments, ")"});
  return cat({object->text, ".", function.name, "(", arguments, ")"});
}

}  // namespace shmup::cpp::generator
