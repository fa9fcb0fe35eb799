#include "common/cpp/run/run.h"

#include "common/text/text.h"

namespace shmup::cpp {
namespace {

Message fault_message(const Body& body, const Slot& slot) {
  const Node& node = body.nodes[slot.culprit];
  const std::string type(type_name(node.type));
  switch (slot.fault) {
    case Fault::unset:
      return {"problem.unset", {body.variables[node.variable].name}};
    case Fault::division_by_zero:
      return {"problem.division_by_zero"};
    case Fault::overflow:
      return {"problem.overflow", {type}};
    case Fault::bad_shift:
      return {"problem.bad_shift", {type}};
    case Fault::bad_clamp:
      return {"problem.bad_clamp"};
    default:
      return {"problem.does_not_fit", {type}};
  }
}

Problem problem_at(Place place, Message message) {
  return {std::move(message), place.begin, place.end - place.begin};
}

std::optional<Problem> load_arguments(const Signature& signature, std::span<const double> arguments,
                                      std::span<Slot> variables) {
  if (arguments.size() != signature.arguments.size()) {
    return Problem{{"problem.argument_count",
                    {signature.name, std::to_string(signature.arguments.size()),
                     std::to_string(arguments.size())}}};
  }
  std::optional<Problem> problem;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const Argument& argument = signature.arguments[i];
    variables[i] = convert({.real = arguments[i]}, Type::float64, argument.type);
    if (!variables[i].ok() && !problem) {
      problem = Problem{
          {"problem.bad_argument",
           {argument.name, format_number(arguments[i]), std::string(type_name(argument.type))}}};
    }
  }
  return problem;
}

}  // namespace

Outcome run_function(const Function& function, std::span<const double> arguments, Run& run) {
  const Body& body = *function.body;
  if (run.slots.size() < body.nodes.size()) run.slots.resize(body.nodes.size());
  run.variables.assign(body.variables.size(), {.fault = Fault::unset});
  run.path.clear();
  run.path.reserve(body.statements.size());
  Outcome outcome{{function.signature.result},
                  load_arguments(function.signature, arguments, run.variables)};

  for (std::size_t next = 0; next < body.statements.size();) {
    const Statement& statement = body.statements[next++];
    if (statement.kind == Statement::Kind::jump) {
      next = statement.target;
      continue;
    }
    compute(body, statement.first_node, statement.value, run.variables, run.slots);
    run.path.push_back(&statement);
    const Slot& slot = run.slots[statement.value];
    if (!slot.ok() && !outcome.problem) {
      outcome.problem = problem_at(body.nodes[slot.culprit].place, fault_message(body, slot));
    }
    if (statement.kind == Statement::Kind::give_back) {
      if (!outcome.problem) outcome.value = slot.as_value(function.signature.result);
      return outcome;
    }
    if (statement.kind != Statement::Kind::branch) {
      run.variables[statement.variable] = slot;
    } else if (slot.whole == 0) {
      next = statement.target;
    }
  }
  if (!outcome.problem) outcome.problem = problem_at(body.ending, {"problem.no_return_reached"});
  return outcome;
}

Outcome evaluate(const Function& function, std::span<const double> arguments) {
  // Scratch space only: keeping it means that a call in the game loop does not allocate.
  thread_local Run scratch;
  return run_function(function, arguments, scratch);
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
