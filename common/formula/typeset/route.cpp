#include "common/formula/typeset/route.h"

#include <algorithm>

namespace shmup::formula {
namespace {

// An `if (…) return …;` whose test was false.
bool is_passed_guard(const Outline& outline, const Statement& branch) {
  const Slot& test = outline.slot(branch.value);
  if (!test.ok() || test.whole != 0) return false;
  const Statement* last = &outline.body.statements[branch.target - 1];
  if (last->kind == Statement::Kind::jump) --last;  // the jump over an else
  return last->kind == Statement::Kind::give_back;
}

// A number, or an argument as it was given.
bool needs_no_working(const Outline& outline, NodeId id) {
  if (outline.node(id).op == Op::negate) id = outline.operand(id, 0);
  const Node& node = outline.node(id);
  const auto sets_it = [&](const Statement* statement) {
    return statement->kind == Statement::Kind::assign && statement->variable == node.variable;
  };
  const auto& path = outline.run.path;
  return node.op == Op::constant ||
         (node.op == Op::variable && std::none_of(path.begin(), path.end(), sets_it));
}

// Leaves out the lines that only hidden parts use. A line that nothing uses yet stays in.
std::vector<const Statement*> definitions_for(const Outline& outline, const Route& route) {
  const Body& body = outline.body;
  std::vector<bool> wanted(body.variables.size(), true);
  for (const Node& node : body.nodes) {
    if (node.op == Op::variable) wanted[node.variable] = false;
  }
  std::vector<bool> on_show(body.nodes.size());
  for (const NodeId test : route.conditions) on_show[outline.shown(test)] = true;
  if (route.returned) on_show[outline.shown(*route.returned)] = true;

  std::vector<const Statement*> definitions;
  for (auto step = outline.run.path.rbegin(); step != outline.run.path.rend(); ++step) {
    const Statement& statement = **step;
    if (statement.kind == Statement::Kind::assign && !outline.is_inlined(statement.variable) &&
        (wanted[statement.variable] || !outline.slot(statement.value).ok())) {
      definitions.push_back(&statement);
      on_show[outline.shown(statement.value)] = true;
    }
    for (NodeId id = statement.value + 1; id-- > statement.first_node;) {
      if (!on_show[id]) continue;
      const Node& node = body.nodes[id];
      if (node.op == Op::variable) wanted[node.variable] = true;
      for (std::size_t i = 0; i < node.operand_count; ++i) on_show[outline.operand(id, i)] = true;
    }
  }
  std::reverse(definitions.begin(), definitions.end());
  return definitions;
}

}  // namespace

Route route_of(const Outline& outline) {
  Route route;
  std::vector<NodeId> with_guards;
  bool ends_on_guard = false;
  for (const Statement* statement : outline.run.path) {
    if (statement->kind == Statement::Kind::give_back) route.returned = statement->value;
    if (statement->kind != Statement::Kind::branch) continue;
    ends_on_guard = is_passed_guard(outline, *statement);
    with_guards.push_back(statement->value);
    if (!ends_on_guard) route.conditions.push_back(statement->value);
  }
  // In `if (apart) return false; return true;` the guard is all there is to show.
  if (ends_on_guard && (!route.returned || needs_no_working(outline, *route.returned))) {
    route.conditions = with_guards;
  }
  while (route.returned && outline.node(*route.returned).op == Op::choose) {
    const NodeId test = outline.operand(*route.returned, 0);
    route.conditions.push_back(test);
    route.returned = outline.operand(*route.returned, outline.slot(test).whole != 0 ? 1 : 2);
  }
  route.definitions = definitions_for(outline, route);
  return route;
}

}  // namespace shmup::formula
