// Reads and runs a small C++ function: flat arguments, a few const lines and a return.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/cpp/run/value.h"
#include "common/text/message.h"

namespace shmup::cpp {

constexpr std::size_t max_text_bytes = 4096;
constexpr int max_nesting = 64;

struct Argument {
  std::string name;
  Type type = Type::float64;
};

struct Signature {
  std::string name;
  Type result = Type::float64;
  std::vector<Argument> arguments;
};

// A mistake, and the bytes of the original text that the caret points at.
struct Problem {
  Message message;
  std::size_t offset = 0;
  std::size_t length = 0;
};

struct Body;  // the syntax tree

// Cheap to copy.
struct Function {
  Signature signature;
  std::shared_ptr<const Body> body;
};

// Exactly one of the two is set.
struct Parsed {
  std::optional<Function> function;
  std::optional<Problem> problem;
};

// A whole definition as it stands in a source file, comments included.
Parsed parse_definition(std::string_view source);

// What a learner types: an expression, or const lines and a return.
Parsed parse_answer(const Signature& signature, std::string_view typed);

// `value` has the signature's result type; it is zero when there is a problem, such as an
// integer division by zero.
struct Outcome {
  Value value;
  std::optional<Problem> problem;
};

// `arguments` are in the signature's order, and are converted to its types.
Outcome evaluate(const Function& function, std::span<const double> arguments);

struct LineValue {
  int line = 0;      // where the statement ends, counted from 0 in the parsed text
  std::string name;  // empty for the return
  Value value;
};

// The value of each const line and of the return, as far as evaluation gets.
std::vector<LineValue> line_values(const Function& function, std::span<const double> arguments);

}  // namespace shmup::cpp
