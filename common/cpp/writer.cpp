#include "common/cpp/writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <set>
#include <vector>

#include "common/cpp/library/builtins.h"
#include "common/cpp/parse/tree.h"
#include "common/text/text.h"

#include "common/cpp/parse/binary_signs.h"

namespace shmup::cpp {
namespace {

// Names that the box lets a variable have, and a compiler does not.
constexpr std::string_view reserved_words =
    "alignas alignof and_eq asm bitand bitor break case catch char8_t char16_t char32_t co_await "
    "co_return co_yield compl concept const_cast consteval constinit continue decltype default "
    "delete dynamic_cast enum explicit export extern friend mutable new noexcept nullptr operator "
    "or_eq private protected public register reinterpret_cast requires sizeof static_assert this "
    "thread_local throw try typeid typename typeof union virtual volatile wchar_t xor_eq linux "
    "unix errno NULL NAN EOF HUGE INFINITY OVERFLOW UNDERFLOW DOMAIN";

bool may_be_a_macro(std::string_view name) {
  const bool capitals = std::none_of(name.begin(), name.end(),
                                     [](char letter) { return letter >= 'a' && letter <= 'z'; });
  for (const std::string_view prefix : {"M_", "FP_", "DBL_", "FLT_", "INT_", "HUGE_", "RAND_"}) {
    if (capitals && name.starts_with(prefix)) return true;
  }
  return name.starts_with('_');
}

// How tightly a piece of text holds together; an operand that holds less tightly needs brackets.
enum WrittenBinding { choice_binding = 0, prefix_binding = 11, atom_binding = 12 };

struct Spelt {
  std::string text;
  int binding = atom_binding;

  std::string within(int outer) const { return binding < outer ? "(" + text + ")" : text; }
};

// Negative constants come only from numeric_limits and INT_MIN.
std::string spell_constant(const Value& value) {
  const auto limit = [&](std::string_view member) {
    return fmt::format("std::numeric_limits<{}>::{}()", type_name(value.type), member);
  };
  if (value.type == Type::boolean) return value.whole != 0 ? "true" : "false";
  if (value.type == Type::uint32) return fmt::format("{}U", value.whole);
  if (value.type == Type::uint64)
    return fmt::format("{}ULL", static_cast<unsigned long long>(value.whole));
  if (value.as_double() < 0) return limit("lowest");
  if (value.type == Type::int32) return fmt::format("{}", value.whole);
  if (value.type == Type::int64) return fmt::format("{}LL", value.whole);
  if (std::isinf(value.real)) return limit("infinity");
  if (value.real == DBL_MAX) return limit("max");
  const bool single = value.type == Type::float32;
  std::string digits =
      single ? fmt::format("{}", static_cast<float>(value.real)) : fmt::format("{}", value.real);
  if (digits.find_first_of(".e") == std::string::npos) digits += ".0";
  return single ? digits + "F" : digits;
}

bool names_a_world_constant(const Node& node) {
  return !node.constant_name.empty() && !may_be_a_macro(node.constant_name);
}

class CppWriter {
 public:
  explicit CppWriter(const Function& function)
      : signature_(function.signature), body_(*function.body), declared_(body_.variables.size()) {
    choose_names();
    // Operands come before their users, so one pass spells every node.
    for (const Node& node : body_.nodes) {
      Spelt spelt = spell(node);
      if (node.bracketed && spelt.binding < atom_binding) spelt = {"(" + spelt.text + ")"};
      spelt_.push_back(std::move(spelt));
    }
  }

  std::string write() {
    std::vector<std::string> arguments;
    for (std::size_t i = 0; i < signature_.arguments.size(); ++i) {
      arguments.push_back(fmt::format("{} {}", type_name(signature_.arguments[i].type), names_[i]));
      declared_[i] = true;
    }
    const bool returns = write_block(0, body_.statements.size(), "  ");
    return fmt::format("{} {}({}) {{\n{}{}{}}}\n", type_name(signature_.result), signature_.name,
                       join(arguments, ", "), early_declarations_, lines_,
                       returns ? "" : "  return 0;\n");
  }

 private:
  using Kind = Statement::Kind;

  // A pasted function's parameter that merely renames an argument gives the argument its name.
  bool only_renames(const Statement& statement) const {
    if (statement.kind != Kind::bind || body_.nodes[statement.value].op != Op::variable)
      return false;
    const std::size_t argument = body_.nodes[statement.value].variable;
    const auto reads = [&](const Node& node) {
      return node.op == Op::variable && node.variable == argument;
    };
    return std::count_if(body_.nodes.begin(), body_.nodes.end(), reads) == 1;
  }

  std::string unused_name(std::string wanted) {
    if (may_be_a_macro(wanted)) wanted = "my" + std::string(wanted[0] == '_' ? "" : "_") + wanted;
    std::string name = wanted;
    for (int number = 2; !taken_.insert(name).second; ++number) {
      name = fmt::format("{}_{}", wanted, number);
    }
    return name;
  }

  // Every variable gets a name of its own, so that scopes need not be written out.
  void choose_names() {
    for (const std::string& word : split_words(reserved_words)) taken_.insert(word);
    for (const Node& node : body_.nodes) taken_.emplace(node.constant_name);
    names_.resize(body_.variables.size());
    for (const Statement& statement : body_.statements) {
      if (statement.kind != Kind::bind) continue;
      names_[statement.variable] = unused_name(body_.variables[statement.variable].name);
      if (!only_renames(statement)) continue;
      names_[body_.nodes[statement.value].variable] = names_[statement.variable];
      declared_[statement.variable] = true;
    }
    for (std::size_t i = 0; i < names_.size(); ++i) {
      if (names_[i].empty()) names_[i] = unused_name(body_.variables[i].name);
    }
  }

  // A conversion that nobody typed has the place of its operand.
  bool is_implied(NodeId id) const {
    const Node& node = body_.nodes[id];
    const Place operand = body_.nodes[node.operands[0]].place;
    return node.op == Op::convert && node.place.begin == operand.begin &&
           node.place.end == operand.end;
  }

  // For a place where C++ makes the same conversion by itself.
  const Spelt& as_typed(NodeId id) const {
    return spelt_[is_implied(id) ? body_.nodes[id].operands[0] : id];
  }

  Spelt spell(const Node& node) const {
    const auto operand = [&](std::size_t i) -> const Spelt& { return as_typed(node.operands[i]); };
    const auto prefix = [&](const char* sign) -> Spelt {
      return {sign + operand(0).within(atom_binding), prefix_binding};
    };
    switch (node.op) {
      case Op::constant:
        return {names_a_world_constant(node) ? std::string(node.constant_name)
                                             : spell_constant(node.constant)};
      case Op::variable:
        return {names_[node.variable]};
      case Op::convert:
        return {fmt::format("static_cast<{}>({})", type_name(node.type),
                            spelt_[node.operands[0]].text)};
      case Op::call:
        return spell_call(node);
      case Op::choose:
        return {operand(0).within(1) + " ? " + operand(1).within(1) + " : " + operand(2).text,
                choice_binding};
      case Op::negate:
        return prefix("-");
      case Op::complement:
        return prefix("~");
      case Op::logical_not:
        return prefix("!");
      default:
        return spell_infix(node.op, operand(0), operand(1));
    }
  }

  static Spelt spell_infix(Op op, const Spelt& left, const Spelt& right) {
    const BinarySign& infix =
        *std::find_if(std::begin(binary_signs), std::end(binary_signs),
                      [&](const BinarySign& known) { return known.op == op; });
    // Compilers ask for brackets round && inside ||, and round a comparison inside another.
    const int least = op == Op::logical_or ? 3 : is_comparison(op) ? 8 : 0;
    const bool chained = op == Op::logical_or && left.binding == infix.precedence;
    return {fmt::format("{} {} {}",
                        chained ? left.text : left.within(std::max(infix.precedence, least)),
                        infix.text, right.within(std::max(infix.precedence + 1, least))),
            infix.precedence};
  }

  Spelt spell_call(const Node& node) const {
    using BuiltinKind = Builtin::Kind;
    const BuiltinKind kind = node.builtin->kind;
    const Type type = body_.nodes[node.operands[0]].type;
    if (kind == BuiltinKind::abs && (type == Type::uint32 || type == Type::uint64))
      return spelt_[node.operands[0]];
    const bool picks =
        kind == BuiltinKind::min || kind == BuiltinKind::max || kind == BuiltinKind::clamp;
    std::vector<std::string> arguments;
    bool mixed = false;
    for (std::size_t i = 0; i < node.operand_count; ++i) {
      const NodeId id = node.operands[i];
      mixed = mixed || is_implied(id);
      // <cmath> takes a whole number as a double, but keeps a float a float.
      const bool promoted = kind == BuiltinKind::real && type == Type::float64 &&
                            node.operand_count < 3 &&
                            body_.nodes[body_.nodes[id].operands[0]].type != Type::float32;
      arguments.push_back(picks || promoted ? as_typed(id).text : spelt_[id].text);
    }
    std::string name(kind == BuiltinKind::abs      ? "abs"
                     : kind == BuiltinKind::lround ? "llround"
                                                   : node.builtin->name);
    if (picks && mixed) name += fmt::format("<{}>", type_name(type));
    return {fmt::format("std::{}({})", name, join(arguments, ", "))};
  }

  bool reads(const Statement& statement, std::size_t variable) const {
    if (statement.kind == Kind::jump) return false;
    for (NodeId id = statement.first_node; id <= statement.value; ++id) {
      if (body_.nodes[id].op == Op::variable && body_.nodes[id].variable == variable) return true;
    }
    return false;
  }

  static bool writes(const Statement& statement, std::size_t variable) {
    return (statement.kind == Kind::assign || statement.kind == Kind::bind) &&
           statement.variable == variable;
  }

  void declare_early(std::size_t variable) {
    if (declared_[variable]) return;
    declared_[variable] = true;
    early_declarations_ +=
        fmt::format("  {} {} = 0;\n", type_name(body_.variables[variable].type), names_[variable]);
  }

  // A first assignment declares its variable, unless that is needed after the block's end.
  std::string declaration_at(std::size_t index, std::size_t block_end) {
    const std::size_t variable = body_.statements[index].variable;
    for (std::size_t later = block_end; later < body_.statements.size(); ++later) {
      const Statement& statement = body_.statements[later];
      if (reads(statement, variable) || writes(statement, variable)) declare_early(variable);
    }
    if (declared_[variable]) return "";
    declared_[variable] = true;
    const Variable& known = body_.variables[variable];
    return fmt::format("{}{} ", known.is_const ? "const " : "", type_name(known.type));
  }

  // The second half of a swap has no nodes of its own: it takes a value that the first has read.
  bool starts_swap(std::size_t index) const {
    if (index + 1 >= body_.statements.size()) return false;
    const Statement& next = body_.statements[index + 1];
    return next.kind == Kind::assign && next.first_node > next.value;
  }

  void add_line(const std::string& indent, const std::string& text) {
    lines_ += indent + text + "\n";
  }

  // These return true when no way through gets past a return.
  bool write_if(std::size_t& index, const std::string& indent) {
    const Statement& branch = body_.statements[index];
    const Statement& last = body_.statements[branch.target - 1];
    const bool has_else = last.kind == Kind::jump && last.target > branch.target;
    add_line(indent, "if (" + as_typed(branch.value).text + ") {");
    bool returns = write_block(index + 1, branch.target, indent + "  ") && has_else;
    if (has_else) {
      add_line(indent, "} else {");
      returns = write_block(branch.target, last.target, indent + "  ") && returns;
    }
    add_line(indent, "}");
    index = (has_else ? last.target : branch.target) - 1;
    return returns;
  }

  bool write_block(std::size_t begin, std::size_t end, const std::string& indent) {
    bool returns = false;
    for (std::size_t index = begin; index < end; ++index) {
      const Statement& statement = body_.statements[index];
      if (statement.kind == Kind::jump || only_renames(statement)) continue;
      for (std::size_t variable = 0; variable < declared_.size(); ++variable) {
        if (!declared_[variable] && reads(statement, variable)) declare_early(variable);
      }
      const std::string& value = as_typed(statement.value).text;
      if (statement.kind == Kind::branch) {
        returns = write_if(index, indent) || returns;
      } else if (statement.kind == Kind::give_back) {
        add_line(indent, "return " + value + ";");
        returns = true;
      } else if (starts_swap(index)) {
        const std::string& first = names_[statement.variable];
        const std::string old = unused_name("old_" + first);
        add_line(indent, fmt::format("const auto {} = {};", old, first));
        add_line(indent, fmt::format("{} = {};", first, value));
        add_line(indent, fmt::format("{} = {};", names_[body_.statements[++index].variable], old));
      } else {
        add_line(indent, fmt::format("{}{} = {};", declaration_at(index, end),
                                     names_[statement.variable], value));
      }
    }
    return returns;
  }

  const Signature& signature_;
  const Body& body_;
  std::vector<bool> declared_;
  std::vector<std::string> names_;
  std::set<std::string> taken_;
  std::vector<Spelt> spelt_;
  std::string early_declarations_;
  std::string lines_;
};

}  // namespace

std::string to_cpp(const Function& function) {
  return CppWriter(function).write();
}

}  // namespace shmup::cpp
