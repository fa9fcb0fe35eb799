#include "common/formula/typeset/working.h"

#include <utility>

#include "common/formula/typeset/box.h"
#include "common/formula/typeset/precision.h"
#include "common/formula/typeset/typesetter.h"

namespace shmup::formula {
namespace {

constexpr std::size_t max_chain_columns = 12;  // earlier operands share the first column
constexpr std::size_t max_conditions = 4;      // the latest ones are shown

class WorkingWriter {
 public:
  WorkingWriter(const Body& body, const Run& run, const SymbolOf& symbol_of)
      : outline_(body, run),
        route_(route_of(outline_)),
        precision_(precision_needed(outline_, route_)),
        symbols_(outline_, symbol_of, precision_, Typesetter::Row::symbols),
        numbers_(outline_, symbol_of, precision_, Typesetter::Row::numbers),
        one_step_(outline_, symbol_of, precision_, Typesetter::Row::one_step) {}

  Working write(Outcome outcome) {
    for (const Statement* statement : route_.definitions) add_definition(*statement);
    add_conditions(route_.conditions);
    if (route_.returned) {
      add_expression(*route_.returned);
    } else {
      add_sign(text_box("?"));
    }
    const int decimals = precision_.of_answer(outcome.value.real);
    working_.answer = text_box(outcome.problem ? "?" : shown_number(outcome.value, decimals));
    working_.outcome = std::move(outcome);
    return std::move(working_);
  }

 private:
  // As in ⌊14.999999999999998⌋, where the bare 14 would look like a slip.
  bool hides_a_near_miss(NodeId id) const { return rounding_misleads(outline_, id); }

  void add_definition(const Statement& statement) {
    const std::string& name = outline_.body.variables[statement.variable].name;
    const Slot& slot = outline_.slot(statement.value);
    const Value known = slot.as_value(outline_.node(statement.value).type);
    Box value =
        text_box(slot.ok() ? shown_number(known, precision_.of_name(known.real)) : "?", name);
    if (hides_a_near_miss(statement.value)) {
      value = row_box({one_step_.expression(statement.value), text_box(" = "), std::move(value)});
    }
    working_.definitions.push_back(
        {symbols_.symbol(name), symbols_.expression(statement.value), std::move(value)});
  }

  void add_sign(const Box& sign) { working_.columns.push_back({sign, sign, sign}); }

  Box with_verdict(Box box, NodeId test) const {
    const Slot& slot = outline_.slot(test);
    return slot.ok() ? row_box({std::move(box), verdict_box(slot.whole != 0)}) : box;
  }

  Box test_result(NodeId test) const {
    const bool compares = is_comparison(outline_.node(test).op);
    return with_verdict(compares ? one_step_.expression(test) : numbers_.value(test), test);
  }

  // "a < b ✓, c < d ✗ → ": the tests that led to this return.
  void add_conditions(const std::vector<NodeId>& conditions) {
    const std::size_t first =
        conditions.size() > max_conditions ? conditions.size() - max_conditions : 0;
    if (first > 0) add_sign(text_box("…, "));
    for (std::size_t i = first; i < conditions.size(); ++i) {
      const NodeId test = conditions[i];
      working_.columns.push_back({with_verdict(symbols_.expression(test), test),
                                  with_verdict(numbers_.expression(test), test),
                                  test_result(test)});
      add_sign(text_box(i + 1 < conditions.size() ? ", " : " → "));
    }
  }

  bool splits(NodeId id) const {
    const Op op = outline_.node(id).op;
    if (op == Op::multiply) return outline_.repeated_factor(id).exponent == 1;
    return op >= Op::logical_and && op != Op::divide;
  }

  void add_expression(NodeId id) {
    const bool negated_test =
        outline_.node(id).op == Op::logical_not && splits(outline_.operand(id, 0));
    if (negated_test) {
      add_sign(row_box({Typesetter::sign(Op::logical_not), text_box("(")}));
      add_chain(outline_.operand(id, 0));
      add_sign(text_box(")"));
    } else if (splits(id)) {
      add_chain(id);
    } else {
      working_.columns.push_back(
          {symbols_.expression(id), numbers_.expression(id), one_step_.expression(id)});
    }
  }

  // operand | sign | operand, carried on leftwards through a run of + and −, of && or of ||.
  void add_chain(NodeId last) {
    const Op op = outline_.node(last).op;
    std::vector<NodeId> links{last};
    while (links.size() + 1 < max_chain_columns) {
      const NodeId left = outline_.operand(links.back(), 0);
      const Op left_op = outline_.node(left).op;
      if (!(is_sum(op) && is_sum(left_op)) && !(is_connective(op) && left_op == op)) break;
      links.push_back(left);
    }
    add_operand(outline_.operand(links.back(), 0), symbols_.left_setting(links.back(), false), op);
    for (; !links.empty(); links.pop_back()) {
      add_sign(Typesetter::sign(outline_.node(links.back()).op));
      add_operand(outline_.operand(links.back(), 1), symbols_.right_setting(links.back()), op);
    }
  }

  void add_operand(NodeId id, Setting setting, Op user) {
    Box result = is_connective(user)     ? test_result(id)
                 : hides_a_near_miss(id) ? one_step_.expression(id)
                                         : numbers_.value(id, setting);
    working_.columns.push_back(
        {symbols_.expression(id, setting), numbers_.expression(id, setting), std::move(result)});
  }

  Outline outline_;
  Route route_;
  Precision precision_;
  Typesetter symbols_;
  Typesetter numbers_;
  Typesetter one_step_;
  Working working_;
};

}  // namespace

Working show_working(const Function& function, std::span<const double> arguments,
                     const SymbolOf& symbol_of) {
  Run run;
  Outcome outcome = run_function(function, arguments, run);
  return WorkingWriter(*function.body, run, symbol_of).write(std::move(outcome));
}

}  // namespace shmup::formula
