#include "common/formula/typeset/precision.h"

#include <algorithm>
#include <cmath>

namespace shmup::formula {
namespace {

constexpr int fewest_significant_digits = 3;
constexpr int most_significant_digits = 7;
constexpr int crowded_row_digits = 3;
constexpr int crowded_row_fractions = 10;  // as in a cubic Bézier, which must still fit the panel

bool same_slot(const Slot& a, const Slot& b) {
  return a.fault == b.fault && a.whole == b.whole &&
         (a.real == b.real || (std::isnan(a.real) && std::isnan(b.real)));
}

int decimals_of(const Outline& outline, const Precision& precision, NodeId id) {
  return precision.of_node(outline.node(id), outline.run.slots[id].real);
}

Slot as_shown(const Outline& outline, const Precision& precision, NodeId id) {
  Slot slot = outline.run.slots[id];
  slot.real = rounded_as_shown(slot.real, decimals_of(outline, precision, id));
  return slot;
}

// The result row: one operation on its rounded operands. `scratch` has a slot for every node.
Slot redo_step(const Outline& outline, const Precision& precision, NodeId id,
               std::span<Slot> scratch) {
  for (const NodeId operand : outline.body.nodes[id].operands) {
    scratch[operand] = as_shown(outline, precision, operand);
  }
  compute(outline.body, id, id, {}, scratch);
  return scratch[id];
}

// A reader with a calculator, who knows only the numbers on show.
class Recalculation {
 public:
  Recalculation(const Outline& outline, const Route& route)
      : outline_(outline), redone_(outline.body.nodes.size()), scratch_(redone_.size()) {
    for (const NodeId test : route.conditions) note_results(test, 0);
    if (!route.returned) return;
    note_results(*route.returned, 0);
    if (outline.node(*route.returned).operand_count > 0)
      last_step_ = outline.shown(*route.returned);
  }

  int most_digits() const {
    const bool crowded = last_step_ && fractions_in(*last_step_, 0) >= crowded_row_fractions;
    return crowded ? crowded_row_digits : most_significant_digits;
  }

  bool gets_every_verdict(const Precision& precision) {
    redo_numbers_row(precision);
    for (const Statement* statement : outline_.run.path) {
      for (NodeId id = statement->first_node; id <= statement->value; ++id) {
        const Node& node = outline_.body.nodes[id];
        const Slot& slot = outline_.run.slots[id];
        if (node.operand_count == 0 || !slot.ok()) continue;
        // A small divisor must not be shown as 0.
        if (std::isfinite(slot.real) && !std::isfinite(redone_[id].real)) return false;
        if (node.type != Type::boolean && !rounds_to_whole(outline_.body, node)) continue;
        if (!same_slot(redone_[id], slot) ||
            !same_slot(redo_step(outline_, precision, id, scratch_), slot)) {
          return false;
        }
      }
    }
    return true;
  }

  bool gets_the_answer(const Precision& precision) {
    if (!last_step_) return true;
    const double answer = outline_.run.slots[*last_step_].real;
    return is_near(redo_step(outline_, precision, *last_step_, scratch_).real, answer,
                   precision.of_answer(answer));
  }

  bool gets_the_result_row(const Precision& precision) {
    redo_numbers_row(precision);
    return std::all_of(results_.begin(), results_.end(), [&](NodeId id) {
      return is_near(redone_[id].real, outline_.run.slots[id].real,
                     decimals_of(outline_, precision, id));
    });
  }

 private:
  // Within one in the last digit.
  static bool is_near(double redone, double real, int decimals) {
    return !std::isfinite(real) || std::abs(redone - real) <= std::pow(10.0, -decimals);
  }

  int fractions_in(NodeId id, int depth) const {
    const Node& node = outline_.node(id);
    const double value = outline_.slot(id).real;
    if (node.op == Op::variable) return value != std::floor(value) ? 1 : 0;
    int count = 0;
    for (std::size_t i = 0; i < node.operand_count && depth < max_shown_depth; ++i) {
      count += fractions_in(node.operands[i], depth + 1);
    }
    return count;
  }

  // The result row shows the operands of the last step, of each test, and of a run of + and −.
  void note_results(NodeId id, int depth) {
    const Node& node = outline_.node(id);
    for (std::size_t i = 0; i < node.operand_count && depth < max_shown_depth; ++i) {
      const NodeId operand = outline_.operand(id, i);
      const Node& part = outline_.node(operand);
      if (part.type == Type::boolean || (i == 0 && is_sum(node.op) && is_sum(part.op))) {
        note_results(operand, depth + 1);
      } else if (part.operand_count > 0) {
        results_.push_back(operand);
      }
    }
  }

  void redo_numbers_row(const Precision& precision) {
    for (const Statement* statement : outline_.run.path) {
      for (NodeId id = statement->first_node; id <= statement->value; ++id) {
        if (outline_.body.nodes[id].op == Op::variable) {
          redone_[id] = as_shown(outline_, precision, id);
        } else {
          compute(outline_.body, id, id, {}, redone_);
        }
      }
    }
  }

  const Outline& outline_;
  std::vector<NodeId> results_;
  std::optional<NodeId> last_step_;
  std::vector<Slot> redone_;
  std::vector<Slot> scratch_;
};

Precision with_enough_digits(Recalculation& reader, Precision precision) {
  const int most = reader.most_digits();
  const auto add_digit = [](int& digits) {
    digits = std::max(digits + 1, fewest_significant_digits);
  };
  // A name can stand in the result row too.
  while (precision.result_digits < most && !reader.gets_the_answer(precision)) {
    add_digit(precision.result_digits);
    precision.name_digits = precision.result_digits;
  }
  while (precision.name_digits < most &&
         !(reader.gets_the_result_row(precision) && reader.gets_the_answer(precision))) {
    add_digit(precision.name_digits);
  }
  return precision;
}

}  // namespace

Precision precision_needed(const Outline& outline, const Route& route) {
  Recalculation reader(outline, route);
  for (int decimals = usual_decimals; decimals < every_decimal; ++decimals) {
    if (!reader.gets_every_verdict({decimals})) continue;
    const Precision finer = with_enough_digits(reader, {decimals});
    if (finer.name_digits == 0 || reader.gets_every_verdict(finer)) return finer;
  }
  return {every_decimal};
}

bool rounding_misleads(const Outline& outline, NodeId id) {
  id = outline.shown(id);
  const Slot& slot = outline.slot(id);
  if (!drops_fraction(outline.body, outline.node(id)) || !slot.ok()) return false;
  std::vector<Slot> scratch(id + 1);
  const NodeId operand = outline.node(id).operands[0];
  scratch[operand] = outline.run.slots[operand];
  scratch[operand].real = rounded_as_shown(scratch[operand].real, usual_decimals);
  compute(outline.body, id, id, {}, scratch);
  return !same_slot(scratch[id], slot);
}

}  // namespace shmup::formula
