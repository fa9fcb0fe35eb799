// Writes one program. Three rules keep it well defined, whatever aliases what:
//
// - A store to a signed or floating variable leaves at most stored_bits() in it. Small steps such
//   as ++ are let through: all of a run's together add less than one more bit, which reads allow.
// - An operand with side effects is unsequenced only with operands that nothing can change.
// - Vectors and strings are never empty, and nothing points into one while it may be resized.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <vector>

#include "tests/language/generator/numbers.h"

namespace shmup::cpp::generator {

// A slice is a pointer into an array.
enum class Kind : std::uint8_t {
  number,
  enumeration,
  record,
  array,
  slice,
  std_array,
  vector,
  string
};

struct Shape {
  struct Member {
    std::string name;
    const Shape* shape = nullptr;  // none for an enumerator
  };
  Kind kind = Kind::number;
  std::string name{};
  Type type = nullptr;
  const Shape* element = nullptr;
  int length = 0;
  std::vector<Member> members{};
  bool aggregate = true;
  bool owns_memory = false;

  bool resizable() const { return kind == Kind::vector || kind == Kind::string; }
  bool copyable() const { return kind != Kind::array && kind != Kind::slice; }
};

enum class Form : std::uint8_t { value, reference, const_reference, pointer };

struct Variable {
  std::string name;
  const Shape* shape = nullptr;  // none while it only hides another of its name
  Form form = Form::value;
  bool writable = true;
  bool automatic = true;
  std::optional<Number> fixed{};  // for constants and loop counters, which keep their own range
};

struct Function {
  std::string name;
  const Shape* result = nullptr;
  const Shape* owner = nullptr;
  std::vector<Variable> parameters{};
  bool pure = false;  // changes only its own variables, and prints nothing
  bool recursive = false, overloaded = false, last_has_default = false, lambda = false;
  int steps = 0;
};

struct Place {
  std::string text;
  const Shape* shape;
  bool writable;
};

struct Need {
  bool writable = false;
  bool lasting = false;  // not inside a vector
  std::size_t among_first = SIZE_MAX;
};

// What an expression may do: use only fixed values, read anything, or write too.
enum class May : std::uint8_t { nothing, read, write };

class ProgramWriter {
 public:
  explicit ProgramWriter(Dice& dice) : dice_(dice), math_(dice) {}
  std::string program();

 private:
  using Wanted = std::function<bool(const Shape&)>;
  static constexpr int most_elements = 6, most_depth = 3, most_repeats = 40, most_call_steps = 3000;

  // objects.cpp
  const Shape* shape_of(Type type) const;
  const Shape* sequence_of(Kind kind, const Shape* element, int length);
  const Shape* any_shape(bool copyable);
  static std::string declarator(const Variable& variable);
  bool visible(std::size_t variable) const;
  std::optional<Place> place(const Wanted& wanted, Need need, int depth = 1);
  std::optional<Place> place(const Shape* shape, Need need, int depth = 1);
  Place part_of(const Place& whole, int depth);
  std::string index(int length, int depth);
  std::string value(const Shape* shape, int depth, bool exact = false);
  std::string fresh_value(const Shape* shape, int depth);
  std::optional<std::string> binding(const Variable& variable, int depth);
  std::string printed(const std::string& text, const Shape* shape);

  // expressions.cpp
  int stored_bits(Type type) const;
  Number held_in(const std::string& text, Type type) const;
  Number storable(const Number& number, Type type);
  Number leaf(May may, int depth);
  Number number(May may, int depth);
  std::pair<Number, Number> unsequenced_pair(May may, int depth);
  Number condition(May may, int depth);
  Number library_call(May may, int depth);
  Number side_effect(int depth);
  Number store(const Place& target, int depth, std::string* repair = nullptr);
  std::optional<std::string> call(const Function& function, int depth, std::string arguments = "");
  std::optional<Function> callable(const std::function<bool(const Function&)>& wanted);

  // statements.cpp
  void line(const std::string& text);
  std::string new_name(std::string_view prefix);
  May freedom() { return dice_.one_in(3) ? May::write : May::read; }
  void block(const std::string& opening, const std::vector<Variable>& declared,
             const std::function<void()>& contents, const std::string& closing = "}");
  void statements(int count);
  void statement();
  void print_statement();
  void call_statement(const Function& function);
  void assignment();
  void declaration();
  void branch();
  void switch_statement();
  void loop();
  void jump();
  void container_statement();

  // definitions.cpp
  void macros();
  void enumeration();
  void record();
  void constructor(Shape& shape);
  void member_function(const Shape& shape);
  void free_function();
  void lambda();
  void add_parameters(Function& function);
  std::string parameter_list(const Function& function);
  void define(Function function, const std::string& opening, const std::string& closing = "}");
  void main_function();

  // What holds at the line being written. A block puts it back as it was.
  struct Context {
    std::vector<Variable> variables;
    std::vector<Function> functions;
    std::size_t block_start = 0, first_writable = 0;
    const Shape* result = nullptr;
    int indent = 0, repeats = 1;
    bool pure = false, may_resize = false, may_return = false, may_define_lambda = false;
    bool in_loop = false;
  };

  Dice& dice_;
  Arithmetic math_;
  Context here_;
  std::deque<Shape> shapes_;
  std::vector<const Shape*> named_shapes_;
  std::string text_;
  int lines_ = 0, nest_until_line_ = 0, names_ = 0, steps_ = 0;
  int int_bits_ = 0, long_bits_ = 0;
  bool library_ = false, macros_ = false, nan_ = false;
};

}  // namespace shmup::cpp::generator
