// What each operator does with operands of each type.
#include <algorithm>

#include "common/cpp/library/index.h"
#include "common/cpp/parse/parser.h"

namespace shmup::cpp {
namespace {

bool is_class(const Expr& operand) {
  return operand.type->is(Sort::record);
}

bool points_to_void(TypeRef type) {
  return type->is(Sort::pointer) && type->element->is(Sort::nothing);
}

[[noreturn]] void refuse_operands(const Token& sign, std::string_view spelling, const Expr& left,
                                  const Expr& right) {
  for (const Expr* side : {&left, &right}) {
    // GCC moves a pointer to a function, or to void, by bytes.
    const TypeRef target = side->type->is(Sort::pointer) ? side->type->element : side->type;
    const bool may_move = (spelling[0] == '+' || spelling[0] == '-') &&
                          side->type->is(Sort::pointer) &&
                          (target->is(Sort::nothing) || target->is(Sort::function)) &&
                          (left.type->is_integral() || right.type->is_integral() ||
                           left.type->plain == right.type->plain);
    const bool wants_a_number = may_move && (left.first[-1].is("=") || left.first[-1].is("return"));
    if (side->form == Form::overloads || side->form == Form::procedure ||
        (is_class(*side) && side->type->record->is_closure))
      (may_move && !wants_a_number ? refuse_unsure : refuse)(
          side->place(), "problem.call_needs_brackets", {side->last->text});
    if (may_move)
      refuse_unsure(sign, "problem.operand_type", {spelling, spelling_of(side->type->plain)});
  }
  for (const Record* record : {left.type->record, right.type->record}) {
    const bool orders = spelling == "<" || spelling == ">" || spelling == "<=" || spelling == ">=";
    if (orders && record != nullptr && record->is_library && record->name == "optional")
      refuse(sign, "unsupported.member", {"operator" + std::string(spelling), "std::optional"});
  }
  if (const Record* own = left.type->record;
      own != nullptr && !own->is_library && left.type->is_const) {
    const auto found = own->scope->symbols.find("operator" + std::string(spelling));
    const auto only_lacks_const = [&](const Procedure* member) {
      const TypeRef wanted =
          member->parameters.empty() ? nullptr : member->parameters[0].type->unreferenced()->plain;
      return !member->self_type->is_const && wanted != nullptr &&
             (wanted == right.type->plain ||
              (wanted->is_arithmetic() && right.type->is_arithmetic()));
    };
    if (found != own->scope->symbols.end() &&
        std::any_of(found->second->procedures.begin(), found->second->procedures.end(),
                    only_lacks_const))
      refuse(sign, "problem.operator_needs_const", {spelling, own->name});
  }
  const auto is_text = [](const Expr& side) {
    return spelling_of(side.type->plain) == "std::string";
  };
  if (spelling == "+" && (is_text(left) || is_text(right)) &&
      (left.type->is_numeric() || right.type->is_numeric()))
    refuse(sign, "problem.text_plus_number");
  if (spelling == ">>" && is_library_type(left.type, "stringstream"))
    refuse(sign, "unsupported.member", {"operator>>", "std::stringstream"});
  if (spelling == ">>" && is_stream(left.type)) refuse(sign, "problem.arrows_reversed");
  refuse(sign.in_library() || sign.kind != Token::Kind::symbol ? Place(*left.first, *right.last)
                                                               : sign,
         "problem.operand_types",
         {spelling, spelling_of(left.type->plain), spelling_of(right.type->plain)});
}

bool has_assignment(const Record& record, bool (*is_wanted)(const Procedure*)) {
  const auto found = record.scope->symbols.find("operator=");
  return found != record.scope->symbols.end() &&
         std::any_of(found->second->procedures.begin(), found->second->procedures.end(), is_wanted);
}

// Otherwise C++ writes one, which suits an object of the same struct better than any other does.
bool declares_assignment(const Record& record) {
  return has_assignment(record, [](const Procedure* own) { return own->takes_own_kind(); });
}

// `owner` is the struct or lambda whose function is being read.
const char* why_it_is_const(const Expr& target, const Token& sign, const Record* owner) {
  if (owner != nullptr && target.form == Form::member && target.first == target.last &&
      target.a->type->record == owner && target.field != nullptr && !target.field->type->is_const)
    return owner->is_closure ? "problem.captured_copy" : "problem.in_const_function";
  return sign.is("=") ? "problem.is_const" : "problem.changes_const";
}

}  // namespace

// An object that can turn into exactly one kind of number or pointer does so.
Expr* Parser::plain_operand(Expr* operand) {
  if (!is_class(*operand)) return operand;
  refuse_manipulator(*operand);
  if (const TypeRef pointer = lambda_pointer_type(operand->type))
    return converted(operand, pointer);
  Procedure* only = nullptr;
  for (Procedure* conversion : operand->type->record->conversions) {
    if (conversion->is_explicit || !conversion->result->unreferenced()->is_scalar()) continue;
    const bool is_const = conversion->self_type->is_const;
    if (operand->type->is_const && !is_const) continue;
    if (only != nullptr && only->self_type->is_const == is_const)
      refuse_unsure(operand->place(), "problem.ambiguous_call", {conversion->name});
    if (only == nullptr || !is_const) only = conversion;
  }
  return only != nullptr ? converted(operand, only->result->unreferenced()) : operand;
}

// For += and ++, an object may turn into a reference. An iterator need not be in a variable.
Expr* Parser::plain_target(Expr* target) {
  if (target->type->is_iterator())
    return viewed_as(materialised(target), target->type, Category::lvalue);
  for (Procedure* conversion :
       is_class(*target) ? target->type->record->conversions : Procedures{}) {
    const TypeRef result = conversion->result;
    if (!conversion->is_explicit && result->is(Sort::reference) && !result->element->is_const &&
        result->element->is_scalar())
      return call_of(*conversion, target, {}, *target->first);
  }
  return target;
}

Expr* Parser::apply_binary(Op op, const Token& sign, Expr* left, Expr* right) {
  if (is_connective(op)) {
    Expr* const first = truth_of(left);
    return operation(op, first, truth_of(right));
  }
  // A stream that is in no variable keeps its type, as in (std::ostringstream() << 1).str().
  if (op == Op::shift_left && left->category != Category::lvalue &&
      base_of(left->type) != nullptr) {
    Expr* const stream = viewed_as(materialised(left), left->type, Category::lvalue);
    Expr* const result = apply_binary(op, sign, stream, right);
    return result->is_object() && inherits(left->type, result->type)
               ? viewed_as(result, left->type, Category::xvalue)
               : result;
  }
  const bool is_equality = op == Op::equal || op == Op::not_equal;
  if (Expr* const call = is_equality ? overloaded_equality(op, left, right)
                                     : overloaded(sign_of(op), left, {right}))
    return call;
  if (is_equality) {
    if (right->type->is(Sort::callable)) std::swap(left, right);
    if (left->type->is(Sort::callable) && is_null(right))
      return operation(op, truth_of(left), constant(number(Type::boolean), 0));
  }
  refuse_iterator_beside(*left, op, right);
  refuse_iterator_beside(*right, op, left);
  if (right->form == Form::overloads && op == Op::shift_left)
    refuse_bare_function(*right, is_stream(left->type));
  if (is_sum(op)) right = offset_for(*left, right);
  if (op == Op::add) left = offset_for(*right, left);
  left = plain_operand(left);
  if (!is_stream(left->type)) right = plain_operand(right);
  if (base_of(right->type) != nullptr && (op == Op::shift_left || op == Op::add))
    refuse(right->place(), "problem.stream_as_text", {quoted(*right)});
  if (is_class(*left) || is_class(*right)) refuse_operands(sign, sign_of(op), *left, *right);
  left = value_of(left);
  right = value_of(right);
  if (is_sum(op)) note_moved_pointer(*left);
  if (!left->type->is_pointer_like() && !right->type->is_pointer_like())
    return ordered(arithmetic(op, sign, left, right));
  Expr* const result = pointer_operation(op, left, right);
  if (result == nullptr) refuse_operands(sign, sign_of(op), *left, *right);
  if (op == Op::add && result->form == Form::shifted && result->a->last->text.ends_with('"'))
    unit_.sources->doubts.push_back({sign, "problem.text_plus_number"});
  return result;
}

Expr* Parser::arithmetic(Op op, const Token& sign, Expr* left, Expr* right) {
  const bool compares_enumerators =
      is_comparison(op) && left->type->is(Sort::enumeration) && left->type == right->type;
  if (!compares_enumerators && !(left->type->is_arithmetic() && right->type->is_arithmetic()))
    refuse_operands(sign, sign_of(op), *left, *right);
  const Type type = common_type(left->type->number, right->type->number);
  if (is_floating(type) && op >= Op::remainder && op <= Op::bit_xor) {
    if (op == Op::remainder) refuse(sign, "problem.remainder_of_decimals");
    refuse(sign, op == Op::bit_xor ? "problem.power" : "problem.needs_integers", {sign_of(op)});
  }
  Expr* const first = as_number(left, number(is_shift(op) ? promoted(left->type->number) : type));
  return operation(op, first, is_shift(op) ? right : as_number(right, number(type)));
}

Expr* Parser::position_of(Expr* pointer) {
  return make(Form::position, number(Type::uint64), pointer);
}

// Null when the operands do not go together.
Expr* Parser::pointer_operation(Op op, Expr* left, Expr* right) {
  const auto can_move = [](const Expr& operand) {
    return operand.type->is(Sort::pointer) && is_complete(operand.type->element);
  };
  if (op == Op::add && left->type->is_integral()) std::swap(left, right);
  if (is_sum(op) && can_move(*left) && right->type->is_integral()) {
    Expr* const moved = make(Form::shifted, left->type, left, right);
    moved->op = op;
    return moved;
  }
  const bool fits_left =
      left->type->is_pointer_like() && match_standard(right, left->type).is_viable();
  const bool fits_right =
      right->type->is_pointer_like() && match_standard(left, right->type).is_viable();
  const bool both_point = left->type->is(Sort::pointer) && right->type->is(Sort::pointer);
  if (!fits_left && !fits_right &&
      !(both_point && (points_to_void(left->type) || points_to_void(right->type) ||
                       (is_comparison(op) && differ_only_in_const(left->type, right->type)))))
    return nullptr;
  if (op == Op::subtract && can_move(*left) && can_move(*right))
    return make(Form::distance, number(Type::long64), left, right);
  if (!is_comparison(op) || (!both_point && op != Op::equal && op != Op::not_equal)) return nullptr;
  const auto position = [&](Expr* operand) {
    if (operand->is_constant) return constant(number(Type::uint64), 0);
    Expr* const place = position_of(operand);
    place->flag = !left->is_constant && !right->is_constant;
    return place;
  };
  Expr* const first = position(left);
  Expr* const comparison = operation(op, first, position(right));
  comparison->first = left->first;
  return comparison;
}

Expr* Parser::apply_unary(const Token& sign, Expr* operand) {
  if (sign.is("++") || sign.is("--")) return increment(sign, operand, false);
  if (sign.is("*")) return dereference(operand);
  const bool wants_real_address = sign.is("&") && sign.in_library();
  if (Expr* const call = wants_real_address ? nullptr : overloaded(sign.text, operand, {}))
    return call;
  if (sign.is("!")) return operation(Op::logical_not, truth_of(operand));
  if (sign.is("&")) {
    if (operand->form == Form::overloads)
      return procedure_of_type(*operand, nullptr) != nullptr ? value_of(operand) : operand;
    // Following a pointer to a function leaves it a pointer here.
    if ((&sign)[1].is("*") && operand->type->is(Sort::pointer) &&
        operand->type->element->is(Sort::function) && !operand->is_object())
      return operand;
    if (operand->category != Category::lvalue)
      refuse(operand->place(), "problem.has_no_address", {quoted(*operand)});
    refuse_volatile(*operand);
    note_address_of(*operand);
    return pointer_to(operand);
  }
  operand = value_of(plain_operand(operand));
  if (sign.is("+") && operand->type->is(Sort::pointer) && !operand->type->is_iterator())
    return operand;
  if (!operand->type->is_arithmetic())
    refuse(sign, "problem.operand_type", {sign.text, spelling_of(operand->type)});
  const TypeRef type = number(promoted(operand->type->number));
  if (sign.is("+")) return explicit_cast(operand, type);
  if (sign.is("~") && is_floating(type->number))
    refuse(sign, "problem.needs_integers", {sign.text});
  return operation(sign.is("-") ? Op::negate : Op::complement, as_number(operand, type));
}

Expr* Parser::increment(const Token& sign, Expr* target, bool is_postfix) {
  Expr* const one = constant(number(Type::int32), 1);
  if (Expr* const call = overloaded(sign.text, target, is_postfix ? Exprs{one} : Exprs{}))
    return call;
  target = plain_target(target);
  if (!target->type->is(Sort::pointer) &&
      (!target->type->is(Sort::number) || target->type->number == Type::boolean))
    refuse(sign, "problem.operand_type", {sign.text, spelling_of(target->type->plain)});
  if (target->category != Category::lvalue) refuse(sign, "problem.increment", {sign.text});
  Expr* const node = update(sign.is("++") ? Op::add : Op::subtract, sign, target, one);
  if (is_postfix) node->category = Category::value;
  return node;
}

void Parser::check_changeable(const Expr& target, const Token& sign) const {
  const Record* const owner = at_.procedure != nullptr ? at_.procedure->record : nullptr;
  if (target.type->is_const)
    refuse(target.place(), why_it_is_const(target, sign, owner), {quoted(target)});
  if (target.type->is(Sort::array))
    refuse(target.place(), "problem.array_assignment", {quoted(target)});
  if (const Record* record = target.type->record; record != nullptr && record->is_unassignable)
    refuse(target.place(), "problem.has_const_member", {quoted(target)});
}

// `op` is Op::constant for a plain =.
Expr* Parser::apply_assignment(const Token& sign, Op op, Expr* target, Expr* value) {
  // A line that only sets a bit needs no handle, and can then show what it has stored.
  const auto starts_line = [](const Token& before) {
    return lists_word(" ; { } ) else ", before.text);
  };
  if (is_library_type(target->type, "__bit") && target->form == Form::aggregate &&
      op == Op::constant && at(";") && starts_line(target->first[-1]) && value->type->is_numeric())
    target = target->items[0]->a->a;
  const Record* const record = target->type->record;
  const bool converts = is_library_type(target->type, "optional")
                            ? value->type->plain != record->template_arguments[0] &&
                                  !is_library_type(value->type, "nullopt_t")
                            : is_library_type(target->type, "pair");
  if (converts && value->type->record != record && value->form != Form::braces)
    refuse_own_assignment_in(*record, sign);
  if (is_library_type(target->type, "optional") && value->form == Form::braces &&
      !match(value, target->type).is_viable())
    value = converted(value, record->template_arguments[0]);
  // The zero after a string's last letter may be read, but not changed.
  const Expr* const letter = library_call_giving(*target, "operator[]", "string");
  if (letter != nullptr && !(value->is_constant && value->cell == 0)) {
    const Expr& written = *target;
    target = element(member(letter->items[0]->a, *letter->procedure->record->fields[0]),
                     letter->items[1]);
    target->first = written.first;
    target->last = written.last;
  }
  const bool is_plain_copy =
      op == Op::constant && record != nullptr && value->type->record == record &&
      (record->is_library ? !record->assigns_itself : !declares_assignment(*record));
  if (Expr* const call = is_plain_copy ? nullptr : overloaded(sign.text, target, {value}))
    return call;
  if (record != nullptr && op == Op::constant) target = materialised(target);
  if (target->type->is_iterator()) target = plain_target(target);
  if (record == nullptr && target->category != Category::lvalue)
    refuse(sign, "problem.single_equals");
  if (op != Op::constant) return update(op, sign, plain_target(target), value);
  check_changeable(*target, sign);
  if (record != nullptr && value->type->record == record)
    check_copy(*value, may_move(*value), true);
  // None of its own took the value, though a holder's = would have passed one that is not const.
  if (record != nullptr && !record->is_library && declares_assignment(*record) &&
      !has_assignment(*record, [](const Procedure* own) { return own->is_defaulted; }) &&
      value->type->record == record) {
    if (sign.in_library()) refuse(previous(), "unsupported.own_copy", {record->name});
    refuse(sign, "problem.no_match", {"operator=", spelling_of(value->type)});
  }
  const bool copies_list = value->form == Form::braces && is_library_type(target->type, "vector") &&
                           list_constructor(*record, value) != nullptr;
  if (copies_list) check_copy(*target, false, true);
  if (record != nullptr && record->assigns_itself)
    return call_of(
        memberwise_copy(*target->type->record, true, may_move(*value) && !record->lacks_move, sign),
        target, {value}, *target->first);
  // Assigning is not constructing, so no copy constructor runs.
  const bool copies_cells = record != nullptr && record->limits_copies &&
                            value->type->record == record && value->is_object();
  Expr* const source =
      copies_cells ? make(Form::read, target->type, value) : converted(value, target->type);
  if (copies_cells) source->flag = is_moved(*value);
  Expr* const assignment =
      make_object(Form::assign, target->type, Category::lvalue, target, source);
  assignment->flag = !is_moved(*value) || copies_list;
  return assignment;
}

Expr* Parser::update(Op op, const Token& sign, Expr* target, Expr* change) {
  if (!is_library_type(target->type, "__bit")) check_changeable(*target, sign);
  change = plain_operand(offset_for(*target, change));
  if (is_class(*change) || !(target->type->is(Sort::number) || target->type->is(Sort::pointer)))
    refuse_operands(sign, sign.text, *target, *change);
  change = value_of(change);
  Type working = Type::int64;
  if (target->type->is_number(Type::boolean) && op == Op::add && change->type->is(Sort::pointer))
    refuse_unsure(sign, "problem.operand_types", {sign.text, "bool", spelling_of(change->type)});
  if (target->type->is(Sort::number)) {
    const Expr* const result = arithmetic(op, sign, make(Form::read, target->type, target), change);
    working = result->type->number;
    change = result->b;
  } else if (!is_sum(op) || !change->type->is_integral() || !is_complete(target->type->element)) {
    refuse_operands(sign, sign.text, *target, *change);
  }
  note_moved_pointer(*target);
  Expr* const node = make_object(Form::update, target->type, Category::lvalue, target, change);
  node->op = op;
  node->working = working;
  return node;
}

Expr* Parser::subscript(Expr* whole, Expr* index) {
  const auto has_elements = [](const Expr& operand) {
    return operand.type->is(Sort::array) || operand.type->is(Sort::list) ||
           operand.type->is(Sort::pointer);
  };
  if (const Symbol* const own = is_class(*whole)
                                    ? find_member(whole->type->record->scope, operator_name("[]"))
                                    : nullptr) {
    const Call call{own->procedures, whole, {index}};
    // C++'s own [] is a rival, for an object that turns into a pointer.
    if (!whole->type->record->conversions.empty())
      unit_.sources->unsure_of.insert({"problem.no_match", "problem.wrong_type"});
    return call_of(resolved(call, "[]", {*whole->first, previous()}), whole, {index},
                   *whole->first);
  }
  if (lambda_pointer_type(whole->type) == nullptr) whole = plain_operand(whole);
  if (whole->type->is_integral()) index = plain_operand(index);
  if ((has_elements(*index) || index->form == Form::overloads) && !index->type->is_iterator() &&
      whole->type->is_integral()) {
    if (!whole->is_constant && (whole->has_effects || index->has_effects))
      refuse(index->place(), "unsupported.word", {"index[array]"});
    std::swap(whole, index);
  }
  if (whole->form == Form::overloads) refuse_bare_function(*whole, index->type->is_integral());
  if (!has_elements(*whole))
    refuse(whole->place(), "problem.not_an_array",
           {quoted(*whole), spelling_of(whole->type->plain)});
  index = value_of(plain_operand(offset_for(*whole, index)));
  if (!index->type->is_integral())
    refuse(index->place(), "problem.index_type", {quoted(*index), spelling_of(index->type)});
  note_moved_pointer(*whole);
  return handle_or_element(whole->type->is(Sort::pointer) ? value_of(whole) : whole, index);
}

Expr* Parser::dereference(Expr* pointer) {
  if (Expr* const call = overloaded("*", pointer, {})) return call;
  pointer = plain_operand(pointer);
  if (!is_class(*pointer)) pointer = value_of(pointer);
  if (!pointer->type->is(Sort::pointer))
    refuse(pointer->place(), "problem.not_a_pointer",
           {quoted(*pointer), spelling_of(pointer->type->plain)});
  if (pointer->type->element->is(Sort::function)) return pointer;
  if (pointer->form == Form::address && pointer->a->is_object()) return pointer->a;
  Expr* const object = handle_or_element(pointer, constant(number(Type::int32), 0));
  if (at_.call_first == nullptr) object->last = pointer->last;
  return object;
}

Expr* Parser::choice(Expr* condition, Expr* if_true, Expr* if_false) {
  if_true = as_base(if_true, if_false->type);
  if_false = as_base(if_false, if_true->type);
  TypeRef type = if_true->type->plain;
  const bool is_const =
      type->is(Sort::record) && (if_true->type->is_const || if_false->type->is_const);
  if (if_true->is_object() && if_true->category == if_false->category &&
      type == if_false->type->plain) {
    type = types_.constant(type, if_true->type->is_const || if_false->type->is_const);
    return make_object(Form::choose, type, if_true->category, condition, if_true, if_false);
  }
  if (!type->is(Sort::nothing) || !if_false->type->is(Sort::nothing)) {
    // An object is not copied before it is turned into the other's type.
    if (!is_class(*if_true)) if_true = value_of(if_true);
    if (!is_class(*if_false)) if_false = value_of(if_false);
    type = if_true->type->plain;
    const TypeRef second = if_false->type->plain;
    if (type != second && type->is_arithmetic() && second->is_arithmetic()) {
      type = number(common_type(type->number, second->number));
    } else if (type != second) {
      const auto turns_into = [this](Expr* one, const Expr* other) {
        const Match suits = match(one, other->type);
        return suits.is_viable() && suits.rank != Match::Rank::to_bool;
      };
      const bool forwards = turns_into(if_true, if_false);
      const bool backwards = turns_into(if_false, if_true);
      const TypeRef pointer = lambda_pointer_type(type);
      if (pointer != nullptr && pointer == lambda_pointer_type(second)) {
        type = pointer;
      } else if (const TypeRef any = types_.pointer_to(types_.constant(nothing()));
                 !forwards && !backwards && (points_to_void(type) || points_to_void(second)) &&
                 match_standard(if_true, any).is_viable() &&
                 match_standard(if_false, any).is_viable()) {
        type = any;
      } else if (forwards == backwards &&
                 (!forwards || is_class(*if_true) || is_class(*if_false))) {
        refuse({*if_true->first, *if_false->last}, "problem.operand_types",
               {"?:", spelling_of(type), spelling_of(second)});
      } else if (!backwards) {
        type = second;
      }
    }
    if_true = converted(if_true, type);
    if_false = converted(if_false, type);
  }
  Expr* const node = make(Form::choose, type, condition, if_true, if_false);
  const Expr* const chosen = condition->cell != 0 ? if_true : if_false;
  node->is_constant = condition->is_constant && chosen->is_constant && type->is_numeric();
  node->cell = chosen->cell;
  node->leaves_gaps = if_true->leaves_gaps || if_false->leaves_gaps;
  node->keeps_self = if_true->keeps_self || if_false->keeps_self;
  return is_const ? const_value(node) : node;
}

}  // namespace shmup::cpp
