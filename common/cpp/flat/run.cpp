#include "common/cpp/flat/run.h"

#include "common/cpp/library/builtins.h"
#include "common/cpp/run/memory.h"

namespace shmup::cpp {
namespace {

Slot slot_of(Computed computed, Type type) {
  const Value value = value_in(computed.ok() ? computed.cell : 0, type);
  return {value.whole, value.real, computed.fault};
}

Slot node_slot(const Body& body, const Node& node, std::span<const Slot> slots) {
  // Operands that a node lacks repeat its first.
  const Slot& a = slots[node.operands[0]];
  const Slot& b = slots[node.operands[1]];
  const Slot& c = slots[node.operands[2]];
  if (!a.ok()) return a;
  if (node.op == Op::choose) return a.whole != 0 ? b : c;
  if (node.op == Op::logical_and) return a.whole != 0 ? b : a;
  if (node.op == Op::logical_or) return a.whole != 0 ? a : b;
  if (!b.ok()) return b;
  if (!c.ok()) return c;
  const Type type = body.nodes[node.operands[0]].type;
  const auto cell = [type](const Slot& slot) { return slot.as_value(type).cell(); };
  return slot_of(node.op == Op::convert ? convert(cell(a), type, node.type)
                 : node.op == Op::call
                     ? call_builtin(*node.builtin, type, cell(a), cell(b), cell(c))
                     : compute(node.op, type, cell(a), cell(b)),
                 node.type);
}

}  // namespace

void compute(const Body& body, NodeId first, NodeId last, std::span<const Slot> variables,
             std::span<Slot> slots) {
  for (NodeId id = first; id <= last; ++id) {
    const Node& node = body.nodes[id];
    slots[id] = node.op == Op::variable   ? variables[node.variable]
                : node.op == Op::constant ? Slot{node.constant.whole, node.constant.real}
                                          : node_slot(body, node, slots);
  }
}

Outcome run_function(const Function& function, std::span<const double> arguments, Run& run) {
  const Body& body = *function.body;
  Caller caller(function);
  Outcome outcome = caller.call(arguments);
  const auto noted = [notes = caller.notes()](int note) {
    return static_cast<std::size_t>(note) < notes.size() ? notes[static_cast<std::size_t>(note)]
                                                         : unset_cell;
  };
  run.slots.assign(body.nodes.size(), {});
  run.variables.assign(body.variables.size(), {.fault = Fault::unset});
  run.path.clear();
  for (std::size_t i = 0; i < body.variables.size(); ++i) {
    const Variable& variable = body.variables[i];
    if (i < arguments.size() && i < function.signature.arguments.size())
      run.variables[i] =
          slot_of(convert(real_cell(arguments[i]), Type::float64, variable.type), variable.type);
    for (const int note : variable.notes) {
      if (noted(note) != unset_cell) run.variables[i] = slot_of({noted(note)}, variable.type);
    }
  }
  for (std::size_t next = 0; next < body.statements.size();) {
    const Statement& statement = body.statements[next++];
    if (statement.kind == Statement::Kind::jump ||
        (statement.only_if_noted >= 0 && noted(statement.only_if_noted) == unset_cell)) {
      next = statement.target;
      continue;
    }
    compute(body, statement.first_node, statement.value, run.variables, run.slots);
    run.path.push_back(&statement);
    const Slot& slot = run.slots[statement.value];
    if (statement.kind == Statement::Kind::give_back) break;
    if (statement.kind != Statement::Kind::branch) {
      run.variables[statement.variable] = slot;
    } else if (slot.whole == 0) {
      next = statement.target;
    }
  }
  return outcome;
}

std::vector<LineValue> line_values(const Function& function, std::span<const double> arguments) {
  Run run;
  run_function(function, arguments, run);
  const Body& body = *function.body;
  std::vector<LineValue> values;
  for (const Statement* statement : run.path) {
    const Slot& slot = run.slots[statement->value];
    if (!slot.ok()) break;
    const Value value = slot.as_value(body.nodes[statement->value].type);
    if (statement->kind == Statement::Kind::assign) {
      values.push_back({statement->line, body.variables[statement->variable].name, value});
    } else if (statement->kind == Statement::Kind::give_back) {
      values.push_back({statement->line, "", value});
    }
  }
  return values;
}

}  // namespace shmup::cpp
