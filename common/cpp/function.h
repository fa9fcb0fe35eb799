// A function from numbers to a number, as the formula box and the taught formulas are.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/cpp/limits.h"
#include "common/cpp/problem.h"
#include "common/cpp/run/value.h"

namespace shmup::cpp {

struct Argument {
  std::string name;
  Type type = Type::float64;
};

struct Signature {
  std::string name;
  Type result = Type::float64;
  std::vector<Argument> arguments;

  std::vector<std::string> argument_names() const;
  std::string declaration() const;  // "double half(int n)"
};

struct Body;
struct Boxed;
class Machine;

// Cheap to copy.
struct Function {
  Signature signature;
  std::shared_ptr<const Boxed> code;
  std::shared_ptr<const Body> body;  // as a formula
};

// Exactly one of the two is set.
struct Parsed {
  std::optional<Function> function;
  std::optional<Problem> problem;
};

// A whole definition as it stands in a source file, comments included.
Parsed parse_definition(std::string_view source);

// What a learner types: an expression, some lines and a return, or a function with its helpers.
Parsed parse_answer(const Signature& signature, std::string_view typed);

// `value` has the signature's result type; it is zero when there is a problem, such as an
// integer division by zero.
struct Outcome {
  Value value;
  std::optional<Problem> problem;
  std::string printed;
};

// `arguments` are in the signature's order, and are converted to its types.
Outcome evaluate(const Function& function, std::span<const double> arguments);

// Calls one function many times. Each call starts afresh, unless `remembers` is set: then globals
// keep their values, as they do in a real program.
class Caller {
 public:
  explicit Caller(const Function& function, bool remembers = false);
  Caller(const Caller&) = delete;
  ~Caller();

  Outcome call(std::span<const double> arguments);
  // Nothing if it takes more than `steps`, and zero if it has a problem.
  std::optional<Value> try_call(std::span<const double> arguments, std::int64_t steps);

  std::int64_t steps_taken() const { return steps_taken_; }
  std::span<const Cell> notes() const;

 private:
  std::optional<Problem> start(std::span<const double> arguments);

  Function function_;
  bool remembers_;
  std::unique_ptr<Machine> machine_;
  std::vector<Cell> frame_;
  std::int64_t steps_taken_ = 0;
};

bool has_state(const Function& function);
// For an answer whose calls together take more than max_check_steps.
Problem too_slow_to_check();

struct LineValue {
  int line = 0;      // where the statement ends, counted from 0 in the parsed text
  std::string name;  // empty for the return
  Value value;
};

// The value of each const line and of the return, as far as evaluation gets.
std::vector<LineValue> line_values(const Function& function, std::span<const double> arguments);

// Standard C++ that does what the box did, without the liberties that it allows. It needs the
// constants of world.h.
struct StandardCpp {
  std::string text;
  bool is_one_function = false;  // with the signature's name and types, and no helper
  std::set<std::string> headers;
};

StandardCpp to_cpp(const Function& function);

}  // namespace shmup::cpp
