// Reads one C++ expression.
#pragma once

#include <cstdint>
#include <vector>

#include "common/cpp/parse/builder.h"
#include "common/cpp/parse/token_reader.h"

namespace shmup::cpp {

// `n ^ 2` and `a < b < c` compile, but a learner never means what they do. In a source file they
// may be a classic bug, shown on purpose.
enum class Author : std::uint8_t { learner, source_file };

class ExpressionParser {
 public:
  ExpressionParser(TokenReader& reader, Builder& builder, Author author)
      : reader_(reader), builder_(builder), author_(author) {}

  // The result is the last node that was added.
  NodeId expression();

 private:
  NodeId nested_expression();
  NodeId binary(int lowest_precedence);
  NodeId unary();
  NodeId primary();
  NodeId bracketed();
  NodeId cast_call();
  NodeId numeric_limit();
  NodeId call();
  std::vector<NodeId> list_until(std::string_view closer);
  void refuse_missing_operator();
  void refuse_xor_as_power(const Token& sign, NodeId left);
  void refuse_chained_comparison(Op op, const Token& sign, NodeId left, NodeId right);

  TokenReader& reader_;
  Builder& builder_;
  Author author_;
};

}  // namespace shmup::cpp
