// What an expression reads and changes, for the rules that depend on it.
#pragma once

#include <algorithm>
#include <vector>

#include "common/cpp/tree/tree.h"

namespace shmup::cpp {

// The variables that an expression is sure to use. Only its top is looked at, so that a long chain
// of operators takes linear time.
struct VariableUses {
  std::vector<const Object*> read;
  std::vector<const Object*> read_in_part;
  std::vector<const Object*> changed;
  std::vector<const Object*> lent;  // to something that may change them
  std::vector<const Object*> pointed_at;
  std::vector<const Procedure*> called;
  const Expr* division_by_zero = nullptr;

  explicit VariableUses(const Expr& whole) {
    constexpr std::size_t most_nodes = 40;
    std::vector<const Expr*> nodes{&whole};
    for (std::size_t i = 0; i < nodes.size() && i < most_nodes; ++i) {
      const Expr& node = *nodes[i];
      if (node.a != nullptr && node.a->form == Form::variable) note(node);
      if (node.form == Form::read && node.a->form != Form::variable)
        note_whole(*node.a, read_in_part);
      if (node.form == Form::refer || node.form == Form::address || node.form == Form::decay)
        note_whole(*node.a, pointed_at);
      if (node.form != Form::procedure && node.form != Form::callable && node.procedure != nullptr)
        called.push_back(node.procedure);
      if (node.op == Op::divide && node.b->is_constant && node.b->cell == 0)
        division_by_zero = &node;
      const bool has_a_choice = node.form == Form::choose || is_connective(node.op);
      const bool is_settled = has_a_choice && node.a->is_constant;
      const bool takes_b = is_settled && (node.a->cell != 0) == (node.op != Op::logical_or);
      if (is_settled && !takes_b && node.c != nullptr) nodes.push_back(node.c);
      if (node.a != nullptr) nodes.push_back(node.a);
      if (node.b != nullptr && (!has_a_choice || takes_b)) nodes.push_back(node.b);
      for (std::size_t k = 0; k < node.items.size() && k < most_nodes; ++k)
        nodes.push_back(node.items[k]);
    }
  }

  void note(const Expr& use) {
    const Object* const named = use.a->variable;
    if (use.form == Form::read) read.push_back(named);
    if (use.form == Form::assign || use.form == Form::update) changed.push_back(named);
    if ((use.form == Form::refer || use.form == Form::address) && !use.type->element->is_const)
      lent.push_back(named);
  }

  static void note_whole(const Expr& part, std::vector<const Object*>& wholes) {
    const Expr* whole = &part;
    while (whole->form == Form::member ||
           (whole->form == Form::element && !whole->a->type->is(Sort::pointer)))
      whole = whole->a;
    if (whole->form == Form::variable) wholes.push_back(whole->variable);
  }

  // Null if there is none.
  const Object* changed_and_used_by(const VariableUses& other) const {
    for (const Object* named : changed) {
      if (std::count(other.read.begin(), other.read.end(), named) +
              std::count(other.changed.begin(), other.changed.end(), named) >
          0)
        return named;
    }
    return nullptr;
  }
};

}  // namespace shmup::cpp
