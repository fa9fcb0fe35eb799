// What expressions are built from: literals, names, brackets and casts.
#include <algorithm>

#include "common/cpp/library/index.h"
#include "common/cpp/parse/parser.h"
#include "common/cpp/scan/literal.h"

namespace shmup::cpp {

// primary = literal | "(" expression ")" | lambda | "this" | keyword-cast | functional-cast
//         | qualified-name template-arguments?
Expr* Parser::primary() {
  const Token& token = peek();
  if (token.kind == Token::Kind::name || at("::") || at("operator")) return named_expression();
  if (Expr* const value = literal()) return value;
  if (accept("(")) {
    if (at("{") && (peek().partner == 1 || peek(peek().partner - 1).is(";") ||
                    peek(peek().partner - 1).is("}")))
      refuse(token, "unsupported.word", {"({ … })"});
    const Nested nested(*this);
    Expr* const inside = expression();
    expect(")");
    inside->bracketed = true;
    return inside->form == Form::overloads ? inside : placed(inside, token);
  }
  if (at("[")) {
    const Token& after = peek(token.partner + 1);
    if (after.is("[") && (&after)[1].is("[")) refuse(after, "unsupported.word", {"[…] [[…]]"});
    if (after.is("mutable") || after.is("->") || after.is("noexcept") || after.is("constexpr"))
      refuse_unsure(after, "problem.expected", {"( )", "]"});
    if (!after.is("(") && !after.is("{") && !after.is("<")) refuse(token, "problem.square_bracket");
    return lambda();
  }
  const bool is_followed = previous().is("*") || peek(1).is("->");
  if (accept("this")) {
    Expr* const self = self_object(token);
    return is_followed ? make(Form::address, types_.pointer_to(self->type), self)
                       : pointer_to(self);
  }
  if (at("static_cast") || at("const_cast")) return keyword_cast();
  if (at_type() && (peek(1).is("(") || peek(1).is("{"))) {
    const TypeRef type = specifiers().type;
    return functional_cast(type, token);
  }
  if (at("noexcept")) refuse(token, "unsupported.word", {"noexcept(…)"});
  refuse_if_unsupported();
  const Token& before = previous();
  if (at("=") && token.from_macro && token.begin != before.begin)
    refuse(token, "problem.macro_equals", {unit_.sources->quoted(token)});
  if (!token.after_space &&
      ((before.is("=") && (at("<") || at(">"))) || (before.is("<") && at(">")))) {
    refuse({before, token}, "problem.misspelt_operator",
           {std::string(before.text) += token.text, before.is("<") ? "!="
                                                    : at("<")      ? "<="
                                                                   : ">="});
  }
  const bool starts_statement = &before == &token || before.is(";") || before.is("{") ||
                                before.is("}") || before.end == before.begin;
  if (starts_statement) refuse(token, "problem.unexpected", {token.text});
  refuse(before, "problem.missing_value", {before.text});
}

// literal = number | character | string+ | "true" | "false" | "nullptr"
Expr* Parser::literal() {
  const Token& token = peek();
  if (token.kind == Token::Kind::string) return string_literal();
  if (token.kind == Token::Kind::number) {
    const Value value = number_value(take());
    return constant(number(value.type), value.cell());
  }
  if (token.kind == Token::Kind::character) {
    const std::string bytes = quoted_bytes(take());
    if (bytes.empty()) refuse(token, "problem.not_one_character", {token.text});
    if (bytes.size() > 1) refuse_unsure(token, "problem.not_one_character", {token.text});
    return constant(number(Type::character), whole_cell(static_cast<signed char>(bytes[0])));
  }
  if (accept("true") || accept("false"))
    return constant(number(Type::boolean), token.is("true") ? 1 : 0);
  return accept("nullptr") ? constant(types_.simple(Sort::null), 0) : nullptr;
}

Expr* Parser::string_literal() {
  const Token& first = peek();
  std::string bytes;
  while (peek().kind == Token::Kind::string) bytes += quoted_bytes(take());
  if (peek().kind == Token::Kind::name && peek().begin == previous().end && (at("s") || at("sv")))
    refuse({previous(), peek()}, "unsupported.word", {"\"…\"" + std::string(peek().text)});
  return text_of(std::move(bytes), first);
}

// Equal literals are one object, as compilers arrange.
Expr* Parser::text_of(std::string bytes, const Token& first) {
  count_work(bytes.size() / 4);
  Object*& text = texts_[bytes];
  if (text != nullptr) return placed(variable(text), first);
  const TypeRef type =
      types_.around(Sort::array, types_.constant(number(Type::character)), std::ssize(bytes) + 1);
  text = new_object({}, type, first);
  text->text = std::move(bytes);
  text->is_text = text->is_static = true;
  text->owner = nullptr;
  return placed(variable(text), first);
}

// keyword-cast = ("static_cast" | "const_cast") "<" type-id ">" "(" expression ")"
Expr* Parser::keyword_cast() {
  const Token& first = take();
  expect("<");
  const Nested nested(*this);
  const TypeRef type = type_id();
  expect(">");
  expect("(");
  Expr* const operand = expression();
  expect(")");
  const auto is_read_only = [type](TypeRef side) {
    return type->is_reference() ? side->unreferenced()->is_const
                                : side->element != nullptr && side->element->is_const;
  };
  const bool is_indirect = type->is(Sort::pointer) || type->is_reference();
  const TypeRef given =
      type->is_reference() ? operand->type : types_.decayed(operand->type)->element;
  if (first.is("const_cast") &&
      (!is_indirect || given == nullptr || !differ_only_in_const(given, type->element)))
    refuse_conversion(*operand, type);
  if (is_indirect && given != nullptr && inherits(type->element, given))
    refuse(operand->place(), "unsupported.pointer_cast", {spelling_of(type)});
  if (first.is("static_cast") && !first.in_library() && is_indirect && !type->is_iterator() &&
      is_read_only(operand->type) && !is_read_only(type))
    refuse_conversion(*operand, type);
  return placed(explicit_cast(operand, type, first.is("static_cast") && !first.in_library()),
                first);
}

// functional-cast = type (arguments | braced-list)
Expr* Parser::functional_cast(TypeRef type, const Token& first) {
  if (at(".") && type->is(Sort::enumeration))
    refuse(peek(), "problem.misspelt_operator",
           {spelling_of(type) + ".", spelling_of(type) + "::"});
  if (!at("(") && !at("{"))
    refuse(first, at(".") ? "problem.type_as_object" : "problem.type_as_value",
           {spelling_of(type)});
  if (type->is(Sort::placeholder)) refuse_unsure(first, "problem.unexpected", {"auto"});
  if (at("{")) {
    Expr* const braces = braced_list();
    if (has_placeholder(type)) type = deduced(type, braces, first);
    Expr* const value =
        type->is_reference() ? bound(braces, type) : from_braces(type, braces, Style::direct);
    return placed(
        value->type->is_numeric() && !value->is_object() ? explicit_cast(value, type) : value,
        first);
  }
  const Exprs values = arguments();
  if (type->is(Sort::pattern))
    refuse(first, "unsupported.deduced_arguments", {type->generic->name});
  return placed(values.size() == 1 ? explicit_cast(values[0], type)
                                   : constructed(type, values, Style::direct, first),
                first);
}

Expr* Parser::named_expression() {
  if ((at("__func__") || at("__FUNCTION__")) && at_.procedure != nullptr) {
    const bool is_lambda = at_.procedure->token->is("[");
    return text_of(std::string(is_lambda ? "operator()" : at_.procedure->name), take());
  }
  Name name = qualified_name();
  if (name.type != nullptr) return functional_cast(name.type, *name.first);
  const bool is_plain_call = name.qualifier == nullptr && at("(");
  const bool hides_a_function = name.symbol != nullptr && name.symbol->variable != nullptr &&
                                name.symbol->variable->type->is_numeric();
  if (in_box() && is_plain_call && hides_a_function && find_member(std_, name.text) != nullptr) {
    name.symbol = find_member(std_, name.text);
    dialect_.mends->push_back({name.token, name.token, "std::"});
  }
  // The arguments may yet show which namespace the function is in.
  const auto has_it = [&](const Scope& scope) {
    return scope.kind == Scope::Kind::space && scope.symbols.contains(name.text);
  };
  Symbol none{.kind = Symbol::Kind::procedures};
  if (name.symbol == nullptr && is_plain_call) {
    count_work(unit_.scopes.size() / 64);
    if (!library_entries(name.text).empty() ||
        std::any_of(unit_.scopes.begin(), unit_.scopes.end(), has_it))
      name.symbol = &none;
  }
  if (name.symbol == nullptr) refuse_unknown(name);
  if (name.symbol->kind == Symbol::Kind::space)
    refuse(*name.token, "problem.type_as_value", {name.text});
  refuse_stray_endl(name);
  Expr* const value = expression_for(*name.symbol, *name.token, nullptr);
  if (value->form == Form::overloads) {
    // A qualified name looks into a namespace with no name only if it finds nothing outside.
    const auto is_outside = [](const Procedure* other) {
      return !other->is_in_unnamed_space && !other->token->in_library();
    };
    if (name.qualifier != nullptr &&
        std::any_of(value->candidates.begin(), value->candidates.end(), is_outside))
      std::erase_if(value->candidates, [](const Procedure* other) {
        return other->is_in_unnamed_space && !other->token->in_library();
      });
    const Scope* const home = name.symbol->home;
    value->flag =
        name.qualifier == nullptr && (home == nullptr || home->kind != Scope::Kind::block);
    const auto generic = std::find_if(value->candidates.begin(), value->candidates.end(),
                                      std::mem_fn(&Procedure::generic));
    if (at("<") && generic == value->candidates.end())
      refuse(*name.token, "problem.call_needs_brackets", {name.text});
    if (at("<")) value->template_arguments = template_arguments(*(*generic)->generic);
  }
  return placed(value, *name.first);
}

// `object` is what stands before the dot, if anything does.
Expr* Parser::expression_for(const Symbol& symbol, const Token& token, Expr* object) {
  Record* const record = symbol.home != nullptr ? symbol.home->record : nullptr;
  if (symbol.procedures.empty()) check_access(symbol.access, record, token);
  switch (symbol.kind) {
    case Symbol::Kind::field:
      if (object == nullptr && at_.unevaluated > 0 &&
          (at_.procedure == nullptr || lookup("this") == nullptr ||
           at_.procedure->record != record))
        object =
            make_object(Form::referent, record->type, Category::lvalue, constant(nothing(), 0));
      if (object == nullptr) object = self_object(token);
      if (object->type->record != record) refuse(token, "problem.needs_object", {token.text});
      return member(object, *symbol.field);
    case Symbol::Kind::capture: {
      if (at_.procedure == nullptr || at_.procedure->record != record) {
        // A constant needs no capture.
        if (symbol.variable != nullptr) break;
        refuse(token, "problem.not_captured", {token.text});
      }
      Expr* const captured = member(variable(at_.procedure->self), *symbol.field);
      captured->variable = symbol.variable;
      return captured;
    }
    case Symbol::Kind::expression: {
      if (symbol.expression->is_object() && symbol.home->kind == Scope::Kind::block &&
          symbol.home->owner != at_.procedure)
        refuse(token, "problem.not_captured", {token.text});
      if (token.in_library() && symbol.expression->form != Form::constant) return symbol.expression;
      Expr& copy = unit_.expressions.emplace_back(*symbol.expression);
      copy.first = copy.last = at_.call_first != nullptr ? at_.call_first : &token;
      return after_effects_of(object, &copy);
    }
    case Symbol::Kind::procedures: {
      const bool may_be_own = object == nullptr && record != nullptr && lookup("this") != nullptr &&
                              std::any_of(symbol.procedures.begin(), symbol.procedures.end(),
                                          std::mem_fn(&Procedure::self_type));
      // Which is meant is not yet known, and a static one needs no capture.
      if (may_be_own && !std::all_of(symbol.procedures.begin(), symbol.procedures.end(),
                                     std::mem_fn(&Procedure::self_type)))
        unit_.sources->unsure_of.insert("problem.not_captured");
      if (may_be_own) object = self_object(token);
      Expr* const overloads = make(Form::overloads, types_.simple(Sort::unresolved), object);
      overloads->candidates = symbol.procedures;
      if (symbol.home != nullptr && symbol.home->kind == Scope::Kind::space)
        std::erase_if(overloads->candidates, std::mem_fn(&Procedure::is_hidden));
      overloads->last = &token;
      count_work(symbol.procedures.size() / 4);
      return overloads;
    }
    default:
      break;
  }
  Object* const named = symbol.variable;
  if (has_placeholder(named->type))
    (at_.unevaluated > 0 ? refuse_unsure : refuse)(token, "problem.cannot_deduce", {token.text});
  if (named->is_being_initialised) named->may_be_unset = true;
  if (!named->is_static && named->owner != at_.procedure && at_.unevaluated == 0) {
    return uncaptured_constant(named, token);
  }
  return after_effects_of(object, variable(named));
}

// Without a capture only a number can be had, and of a plain const only a whole one.
Expr* Parser::uncaptured_constant(Object* named, const Token& token) {
  if (named->is_constexpr && named->type->is_reference())
    refuse(token, "unsupported.constant", {token.text});
  Expr* part = variable(named);
  while (named->is_constexpr && part->type->is(Sort::record) && at(".")) part = member_access(part);
  if (named->is_constexpr && named->type->is(Sort::pointer) && !named->initial->has_effects)
    return placed(make(Form::retype, named->type->plain, named->initial), token);
  if (named->is_constexpr && (at("[") || part->type->is(Sort::pointer)))
    unit_.sources->unsure_of.insert("problem.not_captured");
  const bool is_whole =
      is_usable_constant(*named) && (!is_floating(named->type->number) || in_box());
  const auto work_it_out = [&] { constant_value(value_of(part)); };
  if (!part->type->is_numeric() || !(named->is_constexpr || (is_whole && succeeds(work_it_out))))
    refuse(token, "problem.not_captured", {token.text});
  Expr* const value = constant(part->type->plain, constant_value(value_of(part)));
  value->variable = named;
  return value;
}

// What stands before the dot of a static member is not needed, but it still runs.
Expr* Parser::after_effects_of(Expr* object, Expr* value) {
  return object != nullptr && object->has_effects
             ? make_object(Form::sequence, value->type, value->category, discarded(object), value)
             : value;
}

Expr* Parser::self_object(const Token& token) {
  const Symbol* const self = lookup("this");
  if (self == nullptr && token.is("this")) refuse(token, "problem.stray_this");
  if (self == nullptr) refuse(token, "problem.needs_object", {token.text});
  ++self_uses_;
  return self->expression != nullptr ? self->expression : expression_for(*self, token, nullptr);
}

}  // namespace shmup::cpp
