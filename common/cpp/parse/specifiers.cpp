// The words that a declaration starts with.
#include <algorithm>

#include "common/cpp/parse/parser.h"

namespace shmup::cpp {
namespace {

constexpr std::string_view number_words[] = {"int",   "double", "float",    "bool",   "char",
                                             "short", "long",   "unsigned", "signed", "void"};
constexpr std::string_view other_type_words[] = {"const", "auto",     "struct",  "class",
                                                 "enum",  "decltype", "volatile"};
constexpr std::pair<std::string_view, bool Specifiers::*> storage_words[] = {
    {"static", &Specifiers::is_static},     {"constexpr", &Specifiers::is_constexpr},
    {"inline", &Specifiers::is_inline},     {"extern", &Specifiers::is_extern},
    {"typedef", &Specifiers::is_typedef},   {"friend", &Specifiers::is_friend},
    {"explicit", &Specifiers::is_explicit}, {"mutable", &Specifiers::is_mutable},
    {"register", &Specifiers::is_inline}};

bool is_among(const Token& token, std::span<const std::string_view> words) {
  return token.kind == Token::Kind::keyword &&
         std::find(words.begin(), words.end(), token.text) != words.end();
}

}  // namespace

void Specifiers::allow_only(std::string_view allowed) const {
  for (const Token* word : words) {
    if (allowed.find(word->text) == std::string_view::npos)
      refuse(*word, "problem.unexpected", {word->text});
  }
}

bool Parser::is_number_word(const Token& token) {
  return is_among(token, number_words);
}

bool Parser::at_type() {
  if (peek().kind == Token::Kind::keyword)
    return is_among(peek(), number_words) || is_among(peek(), other_type_words);
  if (peek().kind != Token::Kind::name && !(at("::") && peek(1).kind == Token::Kind::name))
    return false;
  const Token* const start = at_.next;
  const bool is_type = qualified_name().type != nullptr;
  at_.next = start;
  return is_type;
}

// Vec2(1, 2) and int{x} start with a type too, but are expressions.
bool Parser::at_declaration(bool is_statement) {
  const Token* const start = at_.next;
  if (Specifiers any; storage_specifier(any)) {
    at_.next = start;
    return true;
  }
  if (!at_type()) return false;
  if (is_among(peek(), other_type_words) && !at("decltype")) return true;
  specifiers();
  bool declares = !at("(") && !at("{");
  if (const Token& after = peek(peek().partner + 1);
      at("(") && (after.is(";") || after.is("=")) && !in_box() && holds_only_a_declarator(peek())) {
    declares = true;
  } else if (opens_pointer(peek())) {
    skip_brackets();
    declares = at("(") || at("[") || at("=");
  } else if (at("(") && peek().partner == 2 && peek(1).kind == Token::Kind::name) {
    declares = peek(3).is("=") ||
               (lookup(peek(1).text) == nullptr &&
                (peek(3).is("[") || peek(3).is("(") || peek(3).is(",") || peek(3).is(":"))) ||
               peek(3).is("{") ||
               (peek(3).is(";") && (!in_box() || lookup(peek(1).text) == nullptr));
  }
  // Whatever can be read as a declaration is one, which only the rest of the line can settle.
  if (const Token& after = peek(peek().partner + 1);
      is_statement && !declares && at("(") && !in_box() &&
      (after.is(",") || after.is("(") || after.is("[")) && holds_only_a_declarator(peek()))
    refuse_unsure(peek(), "problem.unexpected", {"("});
  at_.next = start;
  return declares;
}

// Vec2( inside Vec2, or Vec2::Vec2( outside it. A destructor and a conversion have no type either.
bool Parser::at_constructor() const {
  const Token* token = at_.next;
  const Scope* const scope = at_.generic != nullptr && at_.scope->parent == at_.generic->scope
                                 ? at_.generic->scope
                                 : at_.scope;
  std::string_view owner = scope->kind == Scope::Kind::record ? scope->name : "";
  for (; token->kind == Token::Kind::name && token[1].is("::"); token += 2) owner = token->text;
  if (owner.empty() || scope->kind == Scope::Kind::block || at_.ends_at_angle ||
      previous().is("operator"))
    return false;
  return token->is("~") || token->is("operator") ||
         (token->is(owner) && token[1].is("(") && !token[2].is("*"));
}

bool Parser::storage_specifier(Specifiers& specifiers) {
  if (peek().kind != Token::Kind::keyword) return false;
  for (const auto& [word, flag] : storage_words) {
    if (!accept(word)) continue;
    const auto repeats = [this](const Token* earlier) { return earlier->is(previous().text); };
    specifiers.*flag = true;
    if ((specifiers.is_static && specifiers.is_extern) ||
        std::any_of(specifiers.words.begin(), specifiers.words.end(), repeats))
      refuse(previous(), "problem.unexpected", {word});
    if (word == "explicit" && at("(")) refuse(peek(), "unsupported.word", {"explicit(…)"});
    if (word == "extern" && peek().kind == Token::Kind::string) {
      specifiers.has_c_linkage = take().is("\"C\"");
      if (at_.scope != unit_.global || at("namespace"))
        refuse(previous(), "unsupported.word", {"namespace { extern \"…\""});
    } else {
      specifiers.words.push_back(&previous());
    }
    return true;
  }
  return false;
}

// specifiers = (storage | "const" | "volatile" | number-word | named-type)+
Specifiers Parser::specifiers() {
  Specifiers specifiers;
  std::vector<const Token*> words;
  bool is_const = false;
  skip_attributes();
  while (true) {
    if (storage_specifier(specifiers)) continue;
    if (accept("volatile")) {
      specifiers.is_volatile = true;
    } else if (accept("const")) {
      if (std::exchange(is_const, true)) refuse(previous(), "problem.unexpected", {"const"});
    } else if (is_among(peek(), number_words) && specifiers.type == nullptr) {
      words.push_back(&take());
    } else if (specifiers.type != nullptr || !words.empty()) {
      break;
    } else if (at_constructor()) {
      if (is_const || specifiers.is_volatile) refuse(peek(), "problem.takes_no_type");
      return specifiers;
    } else {
      specifiers.type = named_type(specifiers);
      const bool goes_on = at("const") && (peek(1).is("&") || peek(1).is("*"));
      if (specifiers.defined_type != nullptr && peek().line > previous().line && !goes_on) break;
    }
  }
  if (!words.empty()) specifiers.type = number_type(words);
  // A volatile number is a plain one here, since nothing else can change it.
  if (specifiers.is_volatile && (specifiers.is_constexpr || specifiers.is_typedef ||
                                 specifiers.type->is(Sort::record) || at("*") || at("&")))
    refuse(previous(), "unsupported.type", {"volatile " + spelling_of(specifiers.type)});
  specifiers.type = types_.constant(specifiers.type, is_const);
  skip_attributes();
  return specifiers;
}

// Those of a parameter, a cast or a condition.
Specifiers Parser::inner_specifiers(std::string_view allowed) {
  const Token& first = peek();
  const bool is_alias = previous().is("=");
  Specifiers words = specifiers();
  if (words.type == nullptr) refuse(first, "problem.missing_type");
  if (words.defined_type != nullptr && !is_alias) refuse(first, "problem.type_defined_here");
  words.allow_only(allowed);
  return words;
}

TypeRef Parser::number_type(const std::vector<const Token*>& words) {
  const auto count = [&](std::string_view word) {
    return static_cast<std::size_t>(std::count_if(
        words.begin(), words.end(), [word](const Token* token) { return token->is(word); }));
  };
  const Place place(*words.front(), *words.back());
  if (words.size() == 1) {
    if (words[0]->is("void")) return nothing();
    for (const Type type :
         {Type::int32, Type::float64, Type::float32, Type::boolean, Type::character}) {
      if (words[0]->is(type_name(type))) return number(type);
    }
  }
  if (words.size() == 2 && count("long") == 1 && count("double") == 1)
    refuse(place, "unsupported.type", {"long double"});
  const std::size_t signs = count("signed") + count("unsigned");
  const std::size_t longs = count("long");
  const std::size_t sizes = count("char") + count("short") + longs;
  if (signs + sizes + count("int") != words.size() || signs > 1 ||
      count("int") + count("char") > 1 || sizes > (longs == 2 ? 2U : 1U)) {
    refuse(place, "problem.unknown_type", {unit_.sources->quoted(place)});
  }
  const Type type = count("char") > 0    ? Type::int8
                    : count("short") > 0 ? Type::int16
                    : longs == 0         ? Type::int32
                    : longs == 1         ? Type::long64
                                         : Type::int64;
  return number(static_cast<Type>(static_cast<std::size_t>(type) + count("unsigned")));
}

// named-type = "auto" | record-specifier | enum-specifier | decltype | qualified-name
TypeRef Parser::named_type(Specifiers& specifiers) {
  refuse_if_unsupported();
  if (accept("auto")) return types_.simple(Sort::placeholder, auto_slot);
  specifiers.has_tag = at("struct") || at("class") || at("enum");
  if (at("struct") || at("class")) return record_specifier(specifiers);
  if (at("enum")) return enum_specifier(specifiers);
  if (at("decltype")) return declared_type();
  if (at_.scope->kind == Scope::Kind::record ? at("(") || at("*") || at("&")
                                             : at("(") && previous().is("("))
    refuse_unsure(peek(), "problem.missing_type");
  if (peek().kind != Token::Kind::name && !at("::"))
    refuse(at_end() ? previous() : peek(), "problem.missing_type");
  const bool starts_statement =
      previous().kind != Token::Kind::keyword && at_.scope->kind == Scope::Kind::space;
  const Name name = qualified_name();
  if (name.type != nullptr) return name.type;
  if (name.text == "main" && starts_statement && at("("))
    refuse_unsure(*name.token, "problem.main_type");
  const bool before_a_name = peek().kind == Token::Kind::name || at("<") || at("*") || at("&");
  if (name.symbol == nullptr && (before_a_name || name.qualifier != nullptr ||
                                 name.text.starts_with("__") || name.text == "va_list"))
    refuse_unknown(name);
  refuse(*name.token, name.symbol != nullptr && starts_statement ? "problem.outside_function"
                                                                 : "problem.missing_type");
}

// decltype = "decltype" "(" expression ")"
TypeRef Parser::declared_type() {
  take();
  expect("(");
  if (at("auto")) refuse(peek(), "unsupported.word", {"decltype(auto)"});
  const Nested nested(*this);
  const Token& first = peek();
  ++at_.unevaluated;
  const Expr* value = expression();
  --at_.unevaluated;
  const bool is_name = !value->bracketed && previous().kind == Token::Kind::name &&
                       !first.is("*") && (&first == &previous() || names_a_member(&previous()));
  // A static member, after what stands before its dot.
  if (is_name && value->form == Form::sequence && value->b->first == &previous()) value = value->b;
  const Field* const field = is_name ? value->field : nullptr;
  const bool is_alone = is_name && &first == &previous();
  expect(")");
  if (at("::")) refuse(peek(), "unsupported.word", {"decltype(…)::"});
  // A name gives the type that it was declared with, which a capture does not keep.
  const Symbol* const symbol = is_alone ? lookup(first.text) : nullptr;
  if (symbol != nullptr && symbol->kind == Symbol::Kind::capture)
    refuse(first, "unsupported.word", {"[…] { decltype(" + std::string(first.text) + ") }"});
  if (is_name && value->form == Form::variable) return value->variable->type;
  const bool is_binding = symbol != nullptr && symbol->expression != nullptr;
  if (field != nullptr && (!is_binding || field->type->is_reference())) return field->type;
  if (value->form == Form::overloads && value->candidates.size() == 1) {
    const Procedure& procedure = *value->candidates.front();
    return function_type(procedure.result, procedure.parameters, procedure.is_variadic);
  }
  if (value->type->is(Sort::unresolved)) refuse(value->place(), "problem.missing_type");
  if (!value->is_object() || is_binding) return value->type;
  return types_.around(
      value->category == Category::lvalue ? Sort::reference : Sort::rvalue_reference, value->type);
}

// type-id = specifiers declarator
TypeRef Parser::type_id() {
  const Declarator declared = declarator(inner_specifiers("").type, Naming::none);
  check_function_type(declared);
  return declared.type;
}

}  // namespace shmup::cpp
