#include "common/formula/check/insides.h"

#include <algorithm>

#include "common/formula/typeset/digits.h"

namespace shmup::formula {
namespace {

std::optional<Message> slip_in(const Body& body) {
  for (std::size_t i = 0; i < body.statements.size(); ++i) {
    const Statement& statement = body.statements[i];
    if (statement.kind == Statement::Kind::branch && statement.target == i + 1)
      return Message{"hint.empty_if"};
  }
  // Beside a %, the advice to write a fraction might not compile.
  const auto is_remainder = [](const Node& node) { return node.op == Op::remainder; };
  if (std::any_of(body.nodes.begin(), body.nodes.end(), is_remainder)) return std::nullopt;
  for (const Node& node : body.nodes) {
    if (node.op != Op::divide || is_floating(node.type)) continue;
    const Node& above = body.nodes[node.operands[0]];
    const Node& below = body.nodes[node.operands[1]];
    if (above.op != Op::constant || below.op != Op::constant || below.constant.whole <= 0) continue;
    if (above.constant.whole % below.constant.whole == 0) continue;
    return Message{"hint.whole_division",
                   {to_text(above.constant), to_text(below.constant),
                    std::to_string(above.constant.whole / below.constant.whole)}};
  }
  return std::nullopt;
}

// A pasted function's parameter only passes its argument on.
bool is_read(const Body& body, std::size_t variable) {
  return std::any_of(body.statements.begin(), body.statements.end(), [&](const Statement& line) {
    if (line.kind == Statement::Kind::jump) return false;
    for (NodeId id = line.first_node; id <= line.value; ++id) {
      if (body.nodes[id].op == Op::variable && body.nodes[id].variable == variable)
        return line.kind != Statement::Kind::bind || is_read(body, line.variable);
    }
    return false;
  });
}

}  // namespace

Insides insides_of(const Function& answer) {
  const Body& body = *answer.body;
  const auto rounds = [&](const Node& node) { return rounds_to_whole(body, node); };
  Insides insides = {.rounds = std::any_of(body.nodes.begin(), body.nodes.end(), rounds),
                     .slip = slip_in(body)};
  for (std::size_t i = 0; i < answer.signature.arguments.size() && body.is_whole; ++i) {
    if (!is_read(body, i)) insides.unused_arguments.push_back(answer.signature.arguments[i].name);
  }
  return insides;
}

}  // namespace shmup::formula
