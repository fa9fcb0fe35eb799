// The tree as a reader of maths sees it: without harmless casts, with named tests written out,
// and with only the branch taken of a ?: in a const line.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "common/cpp/flat/run.h"
#include "common/formula/language.h"

namespace shmup::formula {

// Deeper parts are shown as "…", which bounds all recursion over nodes and boxes.
constexpr int max_shown_depth = 40;

// rest × base^exponent
struct RepeatedFactor {
  std::optional<NodeId> rest;
  NodeId base = 0;
  int exponent = 1;
};

class Outline {
 public:
  Outline(const Body& tree, const Run& values);

  const Body& body;
  const Run& run;

  // The node that is shown in place of `id`.
  NodeId shown(NodeId id) const { return shown_[id]; }
  const Node& node(NodeId id) const { return body.nodes[shown(id)]; }
  NodeId operand(NodeId id, std::size_t index) const { return shown(node(id).operands[index]); }
  const Slot& slot(NodeId id) const { return run.slots[shown(id)]; }
  bool is_negative(NodeId id) const;

  // Whether a variable's formula is written out wherever the variable is used.
  bool is_inlined(std::size_t variable) const;

  // For a product: how often its last factor repeats.
  RepeatedFactor repeated_factor(NodeId product) const;

 private:
  bool is_harmless_cast(NodeId id) const;
  bool same(NodeId a, NodeId b, int depth) const;

  std::vector<NodeId> shown_;
  std::vector<std::size_t> sizes_;  // in nodes, as shown
};

}  // namespace shmup::formula
