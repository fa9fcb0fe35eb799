#include "common/formula/digits.h"

#include <cmath>
#include <cstdlib>

#include "common/formula/builtins.h"
#include "common/math/text.h"

namespace shmup::formula {
namespace {

std::string decimal_text(double real, int decimals) {
  if (decimals == usual_decimals) return format_number(real, decimals);
  // Past its shortest exact form, a number has only noise to show: 0.10000000000000001.
  const std::string exact = exact_number(real);
  const std::string cut = format_number(real, decimals);
  return decimals == every_decimal || exact.size() <= cut.size() ? exact : cut;
}

Slot as_shown(Slot slot, int decimals) {
  if (slot.real != std::floor(slot.real) && std::isfinite(slot.real)) {
    slot.real = std::strtod(decimal_text(slot.real, decimals).c_str(), nullptr);
  }
  return slot;
}

bool rounds_to_whole(const Body& body, const Node& node) {
  if (drops_fraction(body, node)) return true;
  return node.op == Op::call && (node.builtin->name == "ceil" || node.builtin->name == "trunc" ||
                                 node.builtin->name.ends_with("round"));
}

// A node whose value jumps, so that a small change in an operand can be plainly wrong.
bool is_decisive(const Body& body, const Node& node) {
  return node.type == Type::boolean || rounds_to_whole(body, node);
}

bool same_slot(const Slot& a, const Slot& b) {
  return a.fault == b.fault && a.whole == b.whole &&
         (a.real == b.real || (std::isnan(a.real) && std::isnan(b.real)));
}

// The result row: one operation on its rounded operands. `scratch` has a slot for every node.
bool step_agrees(const Body& body, const Run& run, NodeId id, int decimals,
                 std::span<Slot> scratch) {
  for (const NodeId operand : body.nodes[id].operands) {
    scratch[operand] = as_shown(run.slots[operand], decimals);
  }
  compute(body, id, id, {}, scratch);
  return same_slot(scratch[id], run.slots[id]);
}

bool rows_agree(const Body& body, const Run& run, int decimals) {
  std::vector<Slot> redone(body.nodes.size());  // the numbers row: everything, from rounded names
  std::vector<Slot> scratch(body.nodes.size());
  for (const Statement* statement : run.path) {
    for (NodeId id = statement->first_node; id <= statement->value; ++id) {
      const Node& node = body.nodes[id];
      if (node.op == Op::variable) {
        redone[id] = as_shown(run.slots[id], decimals);
        continue;
      }
      compute(body, id, id, {}, redone);
      if (node.op == Op::constant || !run.slots[id].ok()) continue;
      // A small divisor must not be shown as 0.
      if (std::isfinite(run.slots[id].real) && !std::isfinite(redone[id].real)) return false;
      if (!is_decisive(body, node)) continue;
      if (!same_slot(redone[id], run.slots[id]) || !step_agrees(body, run, id, decimals, scratch)) {
        return false;
      }
    }
  }
  return true;
}

}  // namespace

std::string shown_number(const Value& value, int decimals) {
  std::string text = !is_floating(value.type) ? to_text(value)
                     : std::isnan(value.real) ? "NaN"
                     : std::isinf(value.real) ? (value.real < 0 ? "-∞" : "∞")
                                              : decimal_text(value.real, decimals);
  if (text.starts_with('-')) text = "−" + text.substr(1);
  return text;
}

bool drops_fraction(const Body& body, const Node& node) {
  if (node.op == Op::call) return node.builtin->name == "floor";
  return node.op == Op::convert && is_floating(body.nodes[node.operands[0]].type) &&
         !is_floating(node.type) && node.type != Type::boolean;
}

bool rounding_misleads(const Body& body, const Run& run, NodeId id, int decimals) {
  if (!drops_fraction(body, body.nodes[id]) || !run.slots[id].ok()) return false;
  std::vector<Slot> scratch(id + 1);
  return !step_agrees(body, run, id, decimals, scratch);
}

int decimals_needed(const Body& body, const Run& run) {
  int decimals = usual_decimals;
  while (decimals < every_decimal && !rows_agree(body, run, decimals)) ++decimals;
  return decimals;
}

}  // namespace shmup::formula
