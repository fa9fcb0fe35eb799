// Reads statements and whole functions.
#include "common/cpp/function.h"

#include <algorithm>
#include <utility>

#include "common/cpp/parse/expression_parser.h"
#include "common/cpp/parse/refusal.h"

namespace shmup::cpp {
namespace {

using StatementKind = Statement::Kind;

constexpr std::pair<std::string_view, Op> updating_signs[] = {
    {"+=", Op::add},    {"-=", Op::subtract},  {"*=", Op::multiply},
    {"/=", Op::divide}, {"%=", Op::remainder}, {"&=", Op::bit_and},
    {"|=", Op::bit_or}, {"++", Op::add},       {"--", Op::subtract}};

std::optional<Op> updating_op(const Token& token) {
  for (const auto& [text, op] : updating_signs) {
    if (token.text == text) return op;
  }
  return std::nullopt;
}

struct Parameter {
  Variable variable;
  Place place;
};

class FunctionParser {
 public:
  FunctionParser(std::string_view text, Author author)
      : reader_(text), expressions_(reader_, builder_, author) {}

  Function definition() {
    if (!at_function()) refuse(reader_.peek().place, "problem.not_a_function");
    signature_.result = reader_.read_named_type();
    signature_.name = reader_.expect_name().text;
    for (const Parameter& parameter : parameters()) {
      signature_.arguments.push_back({parameter.variable.name, parameter.variable.type});
      builder_.declare(parameter.variable, parameter.place);
    }
    function_body();
    return finish();
  }

  Function answer(const Signature& signature) {
    signature_ = signature;
    for (const Argument& argument : signature.arguments) {
      builder_.declare({argument.name, argument.type}, {});
    }
    if (reader_.at_end()) refuse({}, "problem.empty");
    std::size_t namespaces = 0;
    while (!reader_.at_end() && !at_function()) {
      if (reader_.accept("namespace")) {
        if (!reader_.at("{")) reader_.take();
        reader_.expect("{");
        ++namespaces;
      } else {
        statement();
      }
    }
    if (!reader_.at_end()) pasted_function();
    while (namespaces > 0 && reader_.accept("}")) --namespaces;
    return finish();
  }

 private:
  Body& body() { return builder_.body; }

  Function finish() {
    body().ending = reader_.previous().place;
    while (reader_.accept(";")) continue;
    if (!reader_.at_end()) refuse(reader_.peek().place, "problem.after_function");
    const auto returns = [](const Statement& s) { return s.kind == StatementKind::give_back; };
    if (std::none_of(body().statements.begin(), body().statements.end(), returns)) {
      refuse(body().ending, "problem.missing_return");
    }
    return {signature_, std::make_shared<const Body>(std::move(body()))};
  }

  // Tells `double f(double x)` from the declaration `double f(double(x))`.
  bool at_function() const {
    const std::size_t name = reader_.type_length();
    if (name == 0 || !reader_.at("(", name + 1)) return false;
    const std::size_t type = reader_.type_length(name + 2);
    return reader_.at(")", name + 2) || (type > 0 && !reader_.at("(", name + 2 + type));
  }

  std::vector<Parameter> parameters() {
    std::vector<Parameter> list;
    reader_.expect("(");
    while (!reader_.accept(")")) {
      if (!list.empty()) reader_.expect(",");
      const Type type = reader_.read_named_type();
      reader_.accept("&");
      const Token& name = reader_.expect_name();
      list.push_back({{name.text, type}, name.place});
    }
    reader_.accept("noexcept");
    return list;
  }

  // The learner's own names and types are kept, and converted to and from the signature's.
  void pasted_function() {
    pasted_result_ = reader_.read_type().type;
    const Token& name = reader_.expect_name();
    const std::vector<Parameter> list = parameters();
    const std::vector<Argument>& arguments = signature_.arguments;
    if (list.size() != arguments.size()) {
      refuse({name.place.begin, reader_.previous().place.end}, "problem.argument_count",
             {signature_.name, std::to_string(arguments.size()), std::to_string(list.size())});
    }
    builder_.open_scope();
    for (std::size_t i = 0; i < list.size(); ++i) {
      const NodeId first = body().nodes.size();
      const NodeId value =
          builder_.converted(builder_.variable(i, list[i].place), list[i].variable.type);
      add_statement(StatementKind::bind, first, value,
                    builder_.declare(list[i].variable, list[i].place));
    }
    function_body();
  }

  void function_body() {
    in_function_ = true;
    reader_.expect("{");
    while (!reader_.accept("}")) statement();
  }

  std::size_t add_statement(StatementKind kind, NodeId first, NodeId value,
                            std::size_t variable = 0) {
    body().statements.push_back({kind, first, value, variable, 0, reader_.previous().line});
    return body().statements.size() - 1;
  }

  // The last semicolon is optional, so that an answer works before it is quite finished.
  void end_statement() {
    if (!reader_.at_end()) reader_.expect(";");
  }

  void statement() {
    const Token& first = reader_.peek();
    const std::size_t type = reader_.type_length();
    const bool cast = type == 1 && (reader_.at("(", 1) || reader_.at("{", 1));
    if (reader_.accept(";")) return;
    if (reader_.accept("{")) {
      block();
    } else if (reader_.accept("if")) {
      if_statement();
    } else if (reader_.accept("return")) {
      const NodeId first_node = body().nodes.size();
      give_back(first_node, expressions_.expression());
    } else if (reader_.accept("using")) {
      reader_.accept("namespace");
      reader_.take();
      end_statement();
    } else if (type > 0 && !cast) {
      declaration();
    } else if (reader_.at("for") || reader_.at("while") || reader_.at("do") ||
               reader_.at("switch")) {
      refuse(first.place, "problem.unsupported", {first.text});
    } else if (reader_.at("swap") && reader_.at("(", 1)) {
      swap_statement();
    } else if (at_assignment()) {
      assignment();
    } else {
      bare_expression();
    }
  }

  void block() {
    const TokenReader::Nested nested(reader_);
    builder_.open_scope();
    while (!reader_.accept("}")) statement();
    builder_.close_scope();
  }

  void branch_body() {
    if (reader_.accept("{")) {
      block();
      return;
    }
    if (reader_.at_end() || reader_.at("}"))
      refuse(reader_.previous().place, "problem.missing_return");
    const TokenReader::Nested nested(reader_);
    builder_.open_scope();
    statement();
    builder_.close_scope();
  }

  void if_statement() {
    const NodeId first = body().nodes.size();
    reader_.expect("(");
    const NodeId condition = builder_.converted(expressions_.expression(), Type::boolean);
    reader_.expect(")");
    std::size_t skipping = add_statement(StatementKind::branch, first, condition);
    ++open_branches_;
    branch_body();
    if (reader_.accept("else")) {
      const std::size_t jump = add_statement(StatementKind::jump, 0, 0);
      body().statements[skipping].target = jump + 1;
      skipping = jump;
      branch_body();
    }
    --open_branches_;
    body().statements[skipping].target = body().statements.size();
  }

  void give_back(NodeId first, NodeId value) {
    if (pasted_result_) value = builder_.converted(value, *pasted_result_);
    value = builder_.converted(value, signature_.result);
    end_statement();
    add_statement(StatementKind::give_back, first, value);
  }

  // An expression is the answer when it is the last thing typed.
  void bare_expression() {
    const NodeId first = body().nodes.size();
    const NodeId value = expressions_.expression();
    const Place place = builder_.node(value).place;
    give_back(first, value);
    while (reader_.accept(";")) continue;
    if (in_function_ || open_branches_ > 0 || !reader_.at_end())
      refuse(place, "problem.unused_value");
  }

  void declaration() {
    const WrittenType written = reader_.read_type();
    do {
      reader_.accept("&");
      const Token& name = reader_.expect_name();
      const bool no_value = reader_.at(";") || reader_.at(",");
      if (no_value && written.type && !written.is_const) {
        builder_.declare({name.text, *written.type}, name.place);
        continue;
      }
      const NodeId first = body().nodes.size();
      NodeId value = initial_value();
      const Type type = written.type.value_or(builder_.node(value).type);
      value = builder_.converted(value, type);
      const std::size_t variable =
          builder_.declare({name.text, type, written.is_const, value}, name.place);
      add_statement(StatementKind::assign, first, value, variable);
    } while (reader_.accept(","));
    end_statement();
  }

  NodeId initial_value() {
    const std::string_view closer = reader_.accept("{") ? "}" : reader_.accept("(") ? ")" : "";
    if (closer.empty()) reader_.expect("=");
    const NodeId value = expressions_.expression();
    if (!closer.empty()) reader_.expect(closer);
    return value;
  }

  bool at_assignment() const {
    if (reader_.at("++") || reader_.at("--")) return reader_.at(";", 2);
    if (reader_.peek().kind != Token::Kind::name || is_keyword(reader_.peek())) return false;
    if (reader_.at("++", 1) || reader_.at("--", 1)) return reader_.at(";", 2);
    return reader_.at("=", 1) || updating_op(reader_.peek(1));
  }

  std::size_t changeable(const Token& name) {
    const std::optional<std::size_t> index = builder_.find_variable(name);
    if (!index && !builder_.knows(name)) refuse(name.place, "problem.undeclared", {name.text});
    if (!index || body().variables[*index].is_const)
      refuse(name.place, "problem.is_const", {name.text});
    body().variables[*index].only_value.reset();
    return *index;
  }

  void assignment() {
    const bool sign_first = reader_.peek().kind == Token::Kind::symbol;
    const Token& sign = reader_.peek(sign_first ? 0 : 1);
    if (sign_first) reader_.take();
    const Token& name = reader_.expect_name();
    if (!sign_first) reader_.take();
    const std::optional<Op> op = updating_op(sign);
    // A last line `a = b` would change nothing, so it is meant as a comparison.
    if (!op && builder_.knows(name) && at_last_statement())
      refuse(sign.place, "problem.single_equals");
    const std::size_t variable = changeable(name);
    const NodeId first = body().nodes.size();
    NodeId value = sign.text.ends_with('=') ? expressions_.expression()
                                            : builder_.constant({Type::int32, 1}, sign.place);
    if (op) value = builder_.binary(*op, sign, builder_.variable(variable, name.place), value);
    builder_.node(value).place.begin = std::min(name.place.begin, sign.place.begin);
    builder_.node(value).place.end = reader_.previous().place.end;
    end_statement();
    add_statement(StatementKind::assign, first,
                  builder_.converted(value, body().variables[variable].type), variable);
  }

  bool at_last_statement() const {
    const auto ends = [&](std::size_t ahead) {
      return reader_.peek(ahead).kind == Token::Kind::end;
    };
    std::size_t ahead = 0;
    while (!ends(ahead) && !reader_.at(";", ahead) && !reader_.at("return", ahead)) ++ahead;
    return ends(ahead + 1);
  }

  // Both values are read by the first assignment, so the second still has the old one.
  void swap_statement() {
    const Place place = reader_.take().place;
    reader_.take();
    const std::size_t a = changeable(reader_.expect_name());
    reader_.expect(",");
    const std::size_t b = changeable(reader_.expect_name());
    reader_.expect(")");
    end_statement();
    const auto read_as = [&](std::size_t from, std::size_t to) {
      return builder_.converted(builder_.variable(from, place), body().variables[to].type);
    };
    const NodeId first = body().nodes.size();
    const NodeId old_a = read_as(a, b);
    add_statement(StatementKind::assign, first, read_as(b, a), a);
    add_statement(StatementKind::assign, old_a + 1, old_a, b);
  }

  TokenReader reader_;
  Builder builder_;
  ExpressionParser expressions_;
  Signature signature_;
  std::optional<Type> pasted_result_;
  bool in_function_ = false;
  int open_branches_ = 0;
};

Parsed parse_text(std::string_view text, const Signature* answering) {
  try {
    if (text.size() > max_text_bytes) {
      std::size_t cut = max_text_bytes;
      while (cut > 0 && (static_cast<unsigned char>(text[cut]) & 0xC0U) == 0x80) --cut;
      refuse({cut, text.size()}, "problem.too_long", {std::to_string(max_text_bytes)});
    }
    if (answering == nullptr) return {FunctionParser(text, Author::source_file).definition(), {}};
    return {FunctionParser(text, Author::learner).answer(*answering), {}};
  } catch (const Refusal& refusal) {
    return {{}, refusal.problem};
  }
}

}  // namespace

Parsed parse_definition(std::string_view source) {
  return parse_text(source, nullptr);
}

Parsed parse_answer(const Signature& signature, std::string_view typed) {
  return parse_text(typed, &signature);
}

}  // namespace shmup::cpp
