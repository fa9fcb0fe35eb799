#include "common/cpp/flat/flatten.h"

#include <algorithm>
#include <functional>
#include <map>
#include <unordered_map>
#include <unordered_set>

#include "common/cpp/scan/lexer.h"

namespace shmup::cpp {
namespace {

using FlatKind = Statement::Kind;

const Object* local_number(const Expr& object) {
  const Object* const variable = object.form == Form::variable ? object.variable : nullptr;
  return variable != nullptr && !variable->is_static && variable->type->is(Sort::number) ? variable
                                                                                         : nullptr;
}

bool changes_a_local(const Expr& expression) {
  return (expression.form == Form::assign || expression.form == Form::update) &&
         local_number(*expression.a) != nullptr;
}

bool swaps_locals(const Expr& call) {
  const auto is_local = [](const Expr* item) {
    return item->form == Form::refer && local_number(*item->a) != nullptr;
  };
  return call.form == Form::call && call.procedure != nullptr &&
         call.procedure->token->in_library() && call.procedure->name.ends_with("swap") &&
         call.items.size() == 2 && is_local(call.items[0]) && is_local(call.items[1]);
}

bool is_straight(const Stmt& statement) {
  return statement.kind < Stmt::Kind::loop || statement.kind == Stmt::Kind::give_back;
}

// The variables that change other than by a plain line of their own, outside any loop.
std::unordered_set<const Object*> variables_out_of_sight(const Stmt& body) {
  std::unordered_set<const Object*> hidden;
  std::vector<const Expr*> waiting;
  for (std::vector<std::pair<const Stmt*, bool>> statements{{&body, true}}; !statements.empty();) {
    const auto [statement, was_in_sight] = statements.back();
    statements.pop_back();
    const bool in_sight = was_in_sight && is_straight(*statement);
    for (const Stmt* inner : statement->body) {
      if (inner != nullptr) statements.emplace_back(inner, in_sight);
    }
    const Expr* value = statement->kind == Stmt::Kind::declaration ? statement->variable->initial
                                                                   : statement->value;
    if (statement->variable != nullptr && !in_sight) hidden.insert(statement->variable);
    if (in_sight && statement->kind == Stmt::Kind::expression)
      value = swaps_locals(*value) ? nullptr : changes_a_local(*value) ? value->b : value;
    waiting.insert(waiting.end(), {value, statement->step});
  }
  for (std::unordered_set<const Expr*> seen; !waiting.empty();) {
    const Expr* const expression = waiting.back();
    waiting.pop_back();
    if (expression == nullptr || !seen.insert(expression).second) continue;
    const bool only_reads = expression->form == Form::read || (expression->form == Form::refer &&
                                                               expression->type->element->is_const);
    if (only_reads && expression->a->form == Form::variable) continue;
    if (expression->form == Form::variable) hidden.insert(expression->variable);
    waiting.insert(waiting.end(), {expression->a, expression->b, expression->c});
    waiting.insert(waiting.end(), expression->items.begin(), expression->items.end());
  }
  return hidden;
}

class Flattener {
 public:
  Flattener(Unit& unit, const Procedure& outer, const Procedure* inner)
      : unit_(unit),
        result_(outer.result->number),
        hidden_(variables_out_of_sight(*(inner != nullptr ? inner : &outer)->body)) {
    for (const Object* argument : outer.arguments) declare(*argument);
    if (inner != nullptr) {
      const Expr* call = outer.body->body.back()->value;
      while (call->a != nullptr) call = call->a;
      for (std::size_t i = 0; i < inner->arguments.size(); ++i) {
        if (!inner->arguments[i]->type->is(Sort::number)) continue;
        start_statement();
        const NodeId value = node_of(*call->items[i]);
        add_statement(FlatKind::bind, value, *inner->token, declare(*inner->arguments[i]));
      }
    }
    statement(*(inner != nullptr ? inner : &outer)->body);
  }

  Body body;

 private:
  std::size_t declare(const Object& variable) {
    body.variables.push_back({std::string(variable.name), variable.type->number});
    if (!hidden_.contains(&variable)) indexes_[&variable] = body.variables.size() - 1;
    return body.variables.size() - 1;
  }

  std::optional<std::size_t> index_of(const Expr& object) const {
    const auto found = indexes_.find(local_number(object));
    return found == indexes_.end() ? std::nullopt : std::optional(found->second);
  }

  void start_statement() {
    first_node_ = body.nodes.size();
    named_values_.clear();
  }

  std::size_t add_statement(FlatKind kind, NodeId value, const Token& last,
                            std::size_t variable = 0) {
    body.statements.push_back(
        {kind, first_node_, value, variable, body.statements.size() + 1, last.line});
    return body.statements.size() - 1;
  }

  void leave_out(const Stmt& statement) {
    body.is_whole = false;
    add_statement(FlatKind::jump, 0, *statement.last);
  }

  void statement(const Stmt& statement) {
    start_statement();
    if (statement.kind == Stmt::Kind::block) {
      for (const Stmt* inner : statement.body) this->statement(*inner);
    } else if (statement.kind == Stmt::Kind::branch) {
      branch(statement);
    } else if (statement.kind == Stmt::Kind::give_back) {
      give_back(statement);
    } else if (statement.kind == Stmt::Kind::declaration) {
      declaration(statement);
    } else if (statement.kind == Stmt::Kind::expression) {
      change(statement);
    } else {
      leave_out(statement);
      returns_within(statement);
    }
  }

  void branch(const Stmt& first) {
    std::vector<std::size_t> to_end;
    const Stmt* rest = &first;
    for (; rest != nullptr && rest->kind == Stmt::Kind::branch; rest = rest->body[1]) {
      start_statement();
      const std::size_t test = add_statement(FlatKind::branch, node_of(*rest->value), *rest->last);
      statement(*rest->body[0]);
      if (rest->body[1] != nullptr) to_end.push_back(add_statement(FlatKind::jump, 0, *rest->last));
      body.statements[test].target = body.statements.size();
    }
    if (rest != nullptr) statement(*rest);
    for (const std::size_t jump : to_end) body.statements[jump].target = body.statements.size();
  }

  void give_back(const Stmt& statement) {
    if (statement.value == nullptr || !statement.value->type->is_numeric())
      return leave_out(statement);
    add_statement(FlatKind::give_back, converted(node_of(*statement.value), result_),
                  *statement.last);
  }

  // A return runs once at most, so what the machine notes in it is what it used.
  void returns_within(const Stmt& loop) {
    for (std::vector<const Stmt*> waiting{&loop}; !waiting.empty();) {
      const Stmt* const inner = waiting.back();
      waiting.pop_back();
      if (inner == nullptr) continue;
      waiting.insert(waiting.end(), inner->body.begin(), inner->body.end());
      if (inner->kind != Stmt::Kind::give_back || inner->value == nullptr) continue;
      start_statement();
      give_back(*inner);
      body.statements.back().only_if_noted = note_of(*inner->value);
    }
  }

  void declaration(const Stmt& statement) {
    const Object& variable = *statement.variable;
    if (variable.is_static || !variable.type->is(Sort::number) || hidden_.contains(&variable))
      return leave_out(statement);
    const std::size_t index = declare(variable);
    if (variable.initial == nullptr) return;
    body.variables[index].only_value = node_of(*variable.initial);
    add_statement(FlatKind::assign, body.nodes.size() - 1, *statement.last, index);
  }

  void change(const Stmt& statement) {
    const Expr& change = *statement.value;
    if (swaps_locals(change)) return swap(statement);
    const std::optional<std::size_t> index =
        changes_a_local(change) ? index_of(*change.a) : std::nullopt;
    if (!index) return leave_out(statement);
    NodeId value = 0;
    if (change.form == Form::assign) {
      value = node_of(*change.b);
    } else {
      const NodeId old = converted(variable_node(*index), change.working);
      value =
          converted(add(change.op, change.working, {old, node_of(*change.b)}), change.type->number);
    }
    assign(*index, value, statement);
  }

  // Both values are read by the first assignment, so the second still has the old one.
  void swap(const Stmt& statement) {
    const std::optional<std::size_t> a = index_of(*statement.value->items[0]->a);
    const std::optional<std::size_t> b = index_of(*statement.value->items[1]->a);
    if (!a || !b) {
      for (const Expr* reference : statement.value->items) indexes_.erase(reference->a->variable);
      return leave_out(statement);
    }
    const NodeId old_a = converted(variable_node(*a), body.variables[*b].type);
    assign(*a, converted(variable_node(*b), body.variables[*a].type), statement);
    first_node_ = old_a + 1;
    assign(*b, old_a, statement);
  }

  void assign(std::size_t variable, NodeId value, const Stmt& statement) {
    body.variables[variable].only_value.reset();
    add_statement(FlatKind::assign, value, *statement.last, variable);
  }

  NodeId add(Op op, Type type, const std::vector<NodeId>& operands) {
    Node node{.op = op, .type = type, .operand_count = operands.size()};
    if (!operands.empty()) node.operands.fill(operands.front());
    std::copy(operands.begin(), operands.end(), node.operands.begin());
    body.nodes.push_back(node);
    return body.nodes.size() - 1;
  }

  NodeId converted(NodeId id, Type type) {
    return body.nodes[id].type == type ? id : add(Op::convert, type, {id});
  }

  NodeId variable_node(std::size_t index) {
    const NodeId id = add(Op::variable, body.variables[index].type, {});
    body.nodes[id].variable = index;
    return id;
  }

  // A macro that stands for a number is one constant, however it is written.
  static bool is_one_constant(const Expr& expression) {
    return expression.is_constant && expression.first->from_macro &&
           expression.first->begin == expression.last->begin && expression.form != Form::convert;
  }

  static bool is_arithmetic(const Expr& link) {
    return (link.form == Form::convert || link.form == Form::operation) &&
           link.a->form != Form::position && !is_one_constant(link);
  }

  NodeId node_of(Expr& last) {
    std::vector<Expr*> links{&last};
    while (is_arithmetic(*links.back())) links.push_back(links.back()->a);
    NodeId id = first_operand(*links.back());
    for (links.pop_back(); !links.empty(); links.pop_back()) {
      const Expr& link = *links.back();
      id = link.b == nullptr ? add(link.op, link.type->number, {id})
                             : add(link.op, link.type->number, {id, node_of(*link.b)});
      body.nodes[id].bracketed = link.bracketed;
    }
    return id;
  }

  NodeId first_operand(Expr& expression) {
    const Type type = expression.type->number;
    if (const auto index = expression.form == Form::read ? index_of(*expression.a) : std::nullopt)
      return variable_node(*index);
    if (is_one_constant(expression) ||
        (expression.is_constant && expression.form != Form::builtin &&
         expression.form != Form::choose))
      return constant_node(expression);
    if (expression.form == Form::choose)
      return add(Op::choose, type,
                 {node_of(*expression.a), node_of(*expression.b), node_of(*expression.c)});
    if (expression.form != Form::builtin) return named_value(expression);
    std::vector<NodeId> arguments;
    arguments.reserve(expression.items.size());
    for (Expr* argument : expression.items) arguments.push_back(node_of(*argument));
    const NodeId id = add(Op::call, type, arguments);
    body.nodes[id].builtin = expression.builtin;
    return id;
  }

  NodeId constant_node(const Expr& constant) {
    const Token* token = constant.last;
    while (token != constant.first && token->is(")") && !token->from_macro) --token;
    std::string_view name = token->from_macro                  ? unit_.sources->text_at(*token)
                            : token->kind == Token::Kind::name ? token->text
                                                               : "";
    if (name == "M_PI") name = "pi";
    if (name == "INFINITY" || name == "HUGE_VAL" || name == "DBL_EPSILON") name = "";
    const NodeId id = add(Op::constant, constant.type->number, {});
    body.nodes[id].constant = value_in(constant.cell, constant.type->number);
    body.nodes[id].constant_name = name;
    return id;
  }

  // In full, and with its macros expanded, for the parts of a macro all have the same place.
  std::string spelling(const Expr& expression) const {
    const std::less<> before;
    if (before(expression.first, unit_.tokens.data()) ||
        before(&unit_.tokens.back(), expression.last))
      return unit_.sources->quoted(expression.place());
    return text_of({expression.first, std::max(expression.first, expression.last + 1)}, true);
  }

  // d.x or distance(a, b) is a variable that goes by its own text.
  NodeId named_value(Expr& expression) {
    body.is_whole = false;
    const bool is_name = expression.form == Form::read && expression.a->form == Form::variable;
    const bool is_in_macro = expression.first->from_macro || expression.last->from_macro;
    const std::string spelt =
        is_name ? std::string(expression.a->variable->name) : spelling(expression);
    std::string name = is_name || is_in_macro ? spelt : unit_.sources->quoted(expression.place());
    const auto [entry, is_new] = named_values_.emplace(spelt, body.variables.size());
    if (is_new || expression.has_effects ||
        body.variables[entry->second].type != expression.type->number) {
      entry->second = body.variables.size();
      body.variables.push_back({std::move(name), expression.type->number});
    }
    body.variables[entry->second].notes.push_back(note_of(expression));
    return variable_node(entry->second);
  }

  int note_of(Expr& expression) {
    if (expression.note < 0) expression.note = static_cast<int>(unit_.note_count++);
    return expression.note;
  }

  Unit& unit_;
  Type result_;
  std::unordered_set<const Object*> hidden_;
  std::unordered_map<const Object*, std::size_t> indexes_;
  std::map<std::string, std::size_t> named_values_;  // of this statement
  NodeId first_node_ = 0;
};

}  // namespace

Body flatten(Unit& unit, const Procedure& outer, const Procedure* inner) {
  return std::move(Flattener(unit, outer, inner).body);
}

}  // namespace shmup::cpp
