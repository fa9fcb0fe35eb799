#include "common/cpp/function.h"

#include "common/cpp/box/boxed.h"
#include "common/cpp/compile.h"
#include "common/cpp/flat/flatten.h"
#include "common/cpp/generate/generate.h"
#include "common/text/text.h"

namespace shmup::cpp {
namespace {

std::string parameters_of(const Signature& signature) {
  std::vector<std::string> parameters;
  parameters.reserve(signature.arguments.size());
  for (const Argument& argument : signature.arguments)
    parameters.push_back(std::string(type_name(argument.type)) + " " + argument.name);
  return join(parameters, ", ");
}

Asked asked_for(const Signature& signature) {
  return {signature.name, std::string(type_name(signature.result)), parameters_of(signature),
          signature.argument_names()};
}

Signature signature_of(const Procedure& procedure) {
  // A signature is written out for compilers whose long is shorter.
  const auto number_in = [&](TypeRef type) {
    if (!type->is(Sort::number)) refuse(*procedure.token, "problem.not_a_function");
    return type->number == Type::long64    ? Type::int64
           : type->number == Type::ulong64 ? Type::uint64
                                           : type->number;
  };
  Signature signature{std::string(procedure.name), number_in(procedure.result)};
  for (const Object* argument : procedure.arguments)
    signature.arguments.push_back({std::string(argument->name), number_in(argument->type)});
  return signature;
}

Parsed parse_text(std::string_view text, const Signature* answering) {
  if (text.size() > max_text_bytes) return {{}, too_long(text, max_text_bytes)};
  const auto boxed = std::make_shared<Boxed>();
  try {
    read_typed(*boxed, text, answering != nullptr ? asked_for(*answering) : Asked{});
    if (answering != nullptr) refuse_without_return(*boxed);
    const Procedure* const entry = answering != nullptr ? boxed->answer : boxed->pasted;
    Function function{answering != nullptr ? *answering : signature_of(*entry), boxed};
    function.body = std::make_shared<const Body>(
        flatten(boxed->unit, *entry, answering != nullptr ? boxed->pasted : nullptr));
    if (std::optional<Problem> problem =
            boxed->get_ready(generate_program(boxed->unit, {&entry, 1})))
      return {{}, problem};
    return {std::move(function), {}};
  } catch (const Refusal& refusal) {
    return {{}, boxed->unit.sources->problem_at(refusal.place, refusal.message)};
  }
}

}  // namespace

std::vector<std::string> Signature::argument_names() const {
  std::vector<std::string> names;
  names.reserve(arguments.size());
  for (const Argument& argument : arguments) names.push_back(argument.name);
  return names;
}

std::string Signature::declaration() const {
  return std::string(type_name(result)) + " " + name + "(" + parameters_of(*this) + ")";
}

Parsed parse_definition(std::string_view source) {
  return parse_text(source, nullptr);
}

Parsed parse_answer(const Signature& signature, std::string_view typed) {
  return parse_text(typed, &signature);
}

Outcome evaluate(const Function& function, std::span<const double> arguments) {
  return Caller(function).call(arguments);
}

bool has_state(const Function& function) {
  return function.code->has_state;
}

Problem too_slow_to_check() {
  return {{"fault.endless_loop.slow"}};
}

Caller::Caller(const Function& function, bool remembers)
    : function_(function),
      remembers_(remembers),
      machine_(std::make_unique<Machine>(function.code->ready.value())) {}

Caller::~Caller() = default;

std::optional<Problem> Caller::start(std::span<const double> arguments) {
  const Signature& signature = function_.signature;
  if (arguments.size() != signature.arguments.size())
    return Problem{{"problem.argument_count",
                    {signature.name, std::to_string(signature.arguments.size()),
                     std::to_string(arguments.size())}}};
  frame_.resize(1);
  for (const Argument& argument : signature.arguments) {
    const double given = arguments[frame_.size() - 1];
    const Computed cell = convert(real_cell(given), Type::float64, argument.type);
    if (!cell.ok())
      return Problem{
          {"problem.bad_argument",
           {argument.name, format_number(given), std::string(type_name(argument.type))}}};
    frame_.push_back(cell.cell);
  }
  steps_taken_ += function_.code->refresh(*machine_, remembers_);
  machine_->start(1, frame_);
  return std::nullopt;
}

Outcome Caller::call(std::span<const double> arguments) {
  const Type result = function_.signature.result;
  std::optional<Problem> problem = start(arguments);
  std::int64_t steps = max_call_steps;
  if (!problem) problem = finish_call(*machine_, steps);
  steps_taken_ += max_call_steps - steps;
  return {problem ? Value{result} : value_in(machine_->result(), result), std::move(problem),
          machine_->output};
}

std::optional<Value> Caller::try_call(std::span<const double> arguments, std::int64_t steps) {
  const Value zero{function_.signature.result};
  if (!function_.code->is_quick_to_refresh(steps)) return std::nullopt;
  if (start(arguments)) return zero;
  const Machine::Status status = machine_->run(steps);
  if (status == Machine::Status::out_of_steps) return std::nullopt;
  return machine_->fault() || machine_->has_exited() ? zero
                                                     : value_in(machine_->result(), zero.type);
}

std::span<const Cell> Caller::notes() const {
  return machine_->notes;
}

StandardCpp to_cpp(const Function& function) {
  return written_out(*function.code, function.signature.name);
}

}  // namespace shmup::cpp
