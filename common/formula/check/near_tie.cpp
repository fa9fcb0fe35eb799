#include "common/formula/check/near_tie.h"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "common/cpp/library/builtins.h"
#include "common/formula/typeset/digits.h"

namespace shmup::formula {
namespace {

// The error that a node takes over from its operands. A difference keeps the error of the large
// numbers that it came from, however small it is itself.
double inherited_error(const Node& node, const Run& run, std::span<const double> errors) {
  const auto size = [&](std::size_t i) { return std::abs(run.slots[node.operands[i]].real); };
  const auto error = [&](std::size_t i) { return errors[node.operands[i]]; };
  switch (node.op) {
    case Op::add:
    case Op::subtract:
    case Op::negate:
    case Op::convert:
      return std::max(error(0), error(1));
    case Op::multiply:
      return std::max(error(0) * size(1), error(1) * size(0));
    case Op::divide:
      return error(0) / size(1);
    case Op::choose:
      return error(run.slots[node.operands[0]].whole != 0 ? 1 : 2);
    case Op::call: {
      const std::string_view name = node.builtin->name;
      if (name == "hypot") return std::max(error(0), error(1));
      return name == "fmod" || name.ends_with("abs") ? error(0) : 0;
    }
    default:
      return 0;
  }
}

}  // namespace

bool has_near_tie(const Body& body, const Run& run) {
  std::vector<double> errors(body.nodes.size());
  std::vector<double> variable_errors(body.variables.size());
  for (const Statement* statement : run.path) {
    for (NodeId id = statement->first_node; id <= statement->value; ++id) {
      const Node& node = body.nodes[id];
      const bool compares = is_comparison(node.op);
      if (compares || drops_fraction(body, node)) {
        const double a = run.slots[node.operands[0]].real;
        const double b = compares ? run.slots[node.operands[1]].real : std::round(a);
        const double error = std::max(errors[node.operands[0]], errors[node.operands[1]]);
        if (a != b && std::abs(a - b) <= 4 * error) return true;
      }
      if (!is_floating(node.type)) continue;
      const double epsilon = node.type == Type::float32 ? FLT_EPSILON : DBL_EPSILON;
      const double error = std::max(epsilon * std::abs(run.slots[id].real),
                                    node.op == Op::variable ? variable_errors[node.variable]
                                                            : inherited_error(node, run, errors));
      errors[id] = std::isfinite(error) ? error : 0;
    }
    if (statement->kind == Statement::Kind::assign || statement->kind == Statement::Kind::bind) {
      variable_errors[statement->variable] = errors[statement->value];
    }
  }
  return false;
}

}  // namespace shmup::formula
