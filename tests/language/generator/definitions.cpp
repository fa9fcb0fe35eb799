// Types, functions and the program around them.
#include <algorithm>
#include <utility>

#include "tests/language/generator/generate_program.h"
#include "tests/language/generator/program_writer.h"

namespace shmup::cpp::generator {

void ProgramWriter::macros() {
  const Number first = math_.literal(int_type);
  const Number sum = math_.binary(first, "-", whole_number(dice_.below(9)));
  line(cat({"#define OFFSET ", sum.text}));  // without brackets, so its uses may need them
  here_.variables.push_back({"OFFSET", shape_of(int_type), Form::value, false, false,
                             Number{"OFFSET", int_type, sum.bits, true, sum.level}});
  line("#define LARGER(a, b) ((a) > (b) ? (a) : (b))");
  line("#define REPEAT(type, i, n) for (type i = 0; i < (n); ++i)");
  line("#if defined(LARGER) && OFFSET > 6");
  line(R"(#define SHOW(x) printf("%.8s %lld\n", #x, (long long)(x)))");
  line("#else");
  line(R"(#define SHOW(x) printf("%llx\n", (unsigned long long)(x)))");
  line("#endif");
}

void ProgramWriter::enumeration() {
  Shape shape{Kind::enumeration, new_name("Mode"), nullptr, nullptr, dice_.between(2, 4)};
  const bool scoped = dice_.one_in(2);
  std::string names;
  for (int i = 0; i < shape.length; ++i) {
    const std::string name = new_name("mode");
    shape.members.push_back({name});
    add_to_list(names, name);
    if (!scoped && i == 1)
      here_.variables.push_back({name, shape_of(int_type), Form::value, false, false,
                                 Number{cat({"+", name}), int_type, 1, false, Level::sum}});
  }
  line(cat({scoped ? "enum class " : "enum ", shape.name, " { ", names, " };"}));
  named_shapes_.push_back(&shapes_.emplace_back(shape));
}

void ProgramWriter::record() {
  Shape& shape = shapes_.emplace_back(Shape{Kind::record, new_name("Thing")});
  shape.length = dice_.between(2, 4);
  line(cat({"struct ", shape.name, "; void show(const ", shape.name, "& it);"}));
  std::vector<Function> functions;
  std::string shown;
  block(
      cat({"struct ", shape.name, " {"}), {},
      [&] {
        for (int i = 0; i < shape.length; ++i) {
          const Variable field{new_name("m"), any_shape(false)};
          line(cat({declarator(field), " = ", value(field.shape, -1), ";"}));
          shape.members.push_back({field.name, field.shape});
          shape.owns_memory = shape.owns_memory || field.shape->owns_memory;
          shown += cat({printed(cat({"it.", field.name}), field.shape), " "});
        }
        if (dice_.one_in(3)) constructor(shape);
        for (int i = dice_.below(3); i > 0; --i) member_function(shape);
        functions = here_.functions;
      },
      "};");
  here_.functions = functions;
  line(cat({"void show(const ", shape.name, "& it) { ", shown, "}"}));
  named_shapes_.push_back(&shape);
}

void ProgramWriter::constructor(Shape& shape) {
  shape.aggregate = false;
  line(cat({shape.name, "() {}"}));
  Function function{shape.name, &shape};
  function.pure = true;
  add_parameters(function);
  function.last_has_default = false;
  const Context outside = here_;
  steps_ = 1;
  here_.pure = true;
  here_.first_writable = here_.variables.size();
  here_.variables.insert(here_.variables.end(), function.parameters.begin(),
                         function.parameters.end());
  std::string initialisers;
  for (const auto& [name, part] : shape.members) {
    if (part->copyable() && !dice_.one_in(3))
      add_to_list(initialisers, cat({name, "(", value(part, 1), ")"}));
    here_.variables.push_back({name, part});
  }
  block(cat({shape.name, "(", parameter_list(function), ")", initialisers.empty() ? "" : " : ",
             initialisers, " {"}),
        {}, [&] { assignment(); });
  here_ = outside;
  function.steps = steps_;
  here_.functions.push_back(function);
}

void ProgramWriter::member_function(const Shape& shape) {
  Function function{new_name("act"), any_shape(true), &shape};
  function.pure = dice_.one_in(2);
  const std::string sign = function.pure ? dice_.pick({"+", "*", "<"}) : dice_.pick({"+=", "-="});
  const bool taken =
      std::any_of(here_.functions.begin(), here_.functions.end(),
                  [&](const Function& f) { return f.owner == &shape && f.name.ends_with(sign); });
  if (!taken && dice_.one_in(2)) {
    function.name = cat({"operator", sign});
    function.result = !function.pure ? nullptr : sign == "<" ? shape_of(bool_type) : &shape;
    function.parameters = {{"other", &shape, Form::const_reference, false}};
  } else {
    add_parameters(function);
  }
  const auto outside = here_.variables;
  for (const auto& [name, part] : shape.members) here_.variables.push_back({name, part});
  here_.variables.push_back({"(*this)", &shape});
  define(function, cat({function.result ? function.result->name : "void", " ", function.name, "(",
                        parameter_list(function), function.pure ? ") const {" : ") {"}));
  here_.variables = outside;
}

void ProgramWriter::free_function() {
  Function function{new_name("f")};
  function.pure = dice_.one_in(2);
  if (function.pure || !dice_.one_in(3))
    function.result = dice_.one_in(2) ? shape_of(math_.any_type()) : any_shape(true);
  function.recursive = function.result && dice_.one_in(3);
  add_parameters(function);
  // Two overloads differ in the first parameter's type, which their calls match exactly.
  const auto overloadable = [](const Function& f) {
    return f.name[0] == 'f' && !f.overloaded && !f.recursive && f.parameters[0].shape->type;
  };
  for (Function& other : here_.functions) {
    if (!overloadable(function) || !overloadable(other) ||
        other.parameters[0].shape == function.parameters[0].shape)
      continue;
    function.name = other.name;
    function.overloaded = other.overloaded = true;
  }
  define(function,
         cat({function.result ? function.result->name : "void", " ", function.name,
              function.recursive ? "(int depth, " : "(", parameter_list(function), ") {"}));
}

void ProgramWriter::lambda() {
  Function function{new_name("lambda"), shape_of(math_.any_type())};
  function.lambda = true;
  function.pure = here_.pure || dice_.one_in(2);
  add_parameters(function);
  const Context outside = here_;
  std::string captures = dice_.pick({"&", "=", "", ""});
  const bool listed = captures.empty(), is_mutable = !function.pure && dice_.one_in(2);
  if (captures != "&") {
    std::erase_if(here_.functions, [](const Function& f) { return f.lambda; });
    for (std::size_t i = 0; i < here_.variables.size(); ++i) {
      Variable& variable = here_.variables[i];
      if (!variable.automatic || !visible(i)) continue;
      const bool by_reference = listed && dice_.one_in(2);
      // Compilers disagree on whether a reference to a global is copied.
      if (variable.form != Form::value || (listed && dice_.one_in(3))) variable.shape = nullptr;
      if (listed && variable.shape)
        add_to_list(captures, cat({by_reference ? "&" : "", variable.name}));
      if (!by_reference && !is_mutable) variable.writable = false;
    }
  }
  // A captured name may not be declared again in the body, and names used twice never are.
  for (const Variable& variable : outside.variables)
    here_.variables.insert(here_.variables.begin(), Variable{variable.name});
  define(function,
         cat({"auto ", function.name, " = [", captures, "](", parameter_list(function),
              is_mutable ? ") mutable -> " : ") -> ", function.result->name, " {"}),
         "};");
  function = here_.functions.back();
  here_ = outside;
  here_.functions.push_back(function);
  statement();  // may change what was captured
  call_statement(function);
}

void ProgramWriter::add_parameters(Function& function) {
  for (int i = dice_.between(1, 3); i > 0; --i) {
    Variable parameter{new_name("p"), any_shape(true)};
    if (dice_.one_in(2)) {
      // The shape of something that exists, so that callers have an argument to give.
      const bool whole = dice_.one_in(2);
      const auto model =
          place([&](const Shape& s) { return whole ? s.kind != Kind::slice : s.type != nullptr; },
                {true, true}, 0);
      if (model) parameter.shape = model->shape;
      parameter.writable = model && !function.pure && !dice_.one_in(4);
      parameter.form =
          parameter.writable ? dice_.pick({Form::reference, Form::pointer}) : Form::const_reference;
    }
    function.parameters.push_back(parameter);
  }
  const Variable& last = function.parameters.back();
  function.last_has_default = function.parameters.size() > 1 && last.form == Form::value &&
                              last.shape->type && !dice_.one_in(3);
}

std::string ProgramWriter::parameter_list(const Function& function) {
  std::string list;
  for (const Variable& parameter : function.parameters) add_to_list(list, declarator(parameter));
  if (!function.last_has_default) return list;
  const Type type = function.parameters.back().shape->type;
  return cat({list, " = ", storable(math_.literal(type), type).text});
}

void ProgramWriter::define(Function function, const std::string& opening,
                           const std::string& closing) {
  const int steps_outside = std::exchange(steps_, 1);
  if (!function.lambda) nest_until_line_ = lines_ + (function.owner ? 2 : 6);
  block(
      opening, function.parameters,
      [&] {
        if (function.pure) here_.first_writable = here_.block_start;
        here_.result = function.result;
        here_.pure = function.pure;
        here_.repeats = 1;
        here_.in_loop = false;
        here_.may_return = true;
        here_.may_resize = !function.result;  // so never in the middle of an expression
        here_.may_define_lambda = !function.lambda && !function.owner;
        if (function.recursive) {
          here_.variables.push_back({"depth", shape_of(int_type), Form::value, false, true,
                                     Number{"depth", int_type, 2}});
          line(cat({"if (depth == 0) return ", value(function.result, 1), ";"}));
        }
        statements(dice_.between(1, function.owner || function.lambda ? 2 : 4));
        if (const auto again = function.recursive ? call(function, 1, "depth - 1") : std::nullopt) {
          const Variable inner{"inner", function.result};
          line(cat({declarator(inner), " = ", *again, ";"}));
          here_.variables.push_back(inner);
          statement();
        }
        if (function.result) line(cat({"return ", value(function.result, 2), ";"}));
      },
      closing);
  function.steps = std::exchange(steps_, steps_outside) * (function.recursive ? most_depth + 1 : 1);
  here_.functions.push_back(function);
}

void ProgramWriter::main_function() {
  steps_ = 0;
  nest_until_line_ = std::max(lines_ + 25, dice_.between(70, 120));
  block("int main() {", {}, [&] {
    here_.may_resize = here_.may_define_lambda = true;
    for (const Shape* shape : named_shapes_) {
      const Variable variable{new_name("v"), shape};
      line(cat({declarator(variable), " = ", value(shape, 1), ";"}));
      here_.variables.push_back(variable);
    }
    for (int i = 0; i < 3; ++i) declaration();
    std::vector<Function> uncalled = here_.functions;
    while (lines_ < nest_until_line_ || !uncalled.empty()) {
      statement();
      if (uncalled.empty() || dice_.one_in(2)) continue;
      call_statement(uncalled.back());
      uncalled.pop_back();
    }
    std::string shown;
    for (std::size_t i = 0; i < here_.variables.size(); ++i) {
      const Variable& variable = here_.variables[i];
      if (visible(i))
        shown +=
            cat({printed(cat({variable.form == Form::pointer ? "(*" : "(", variable.name, ")"}),
                         variable.shape),
                 " "});
      if (shown.size() > 120 || i + 1 == here_.variables.size())
        line(cat({std::exchange(shown, ""), R"(printf("\n");)"}));
    }
    line(cat({"return ", index(100, 2), ";"}));
  });
}

std::string ProgramWriter::program() {
  for (const NumberType& type : number_types)
    shapes_.push_back({Kind::number, std::string(type.name), &type});
  int_bits_ = dice_.pick({21, 24, 28});
  long_bits_ = dice_.pick({21, 30, 45, 60});
  library_ = dice_.one_in(3);
  macros_ = dice_.one_in(3);
  nan_ = dice_.one_in(4);
  line("#include <cmath>");
  line("#include <cstdio>");
  if (library_)
    for (const char* header : {"algorithm", "array", "string", "utility", "vector"})
      line(cat({"#include <", header, ">"}));
  if (macros_) macros();
  if (nan_) line("double not_a_number = NAN;");
  if (dice_.one_in(2)) enumeration();
  for (int i = dice_.between(2, 3); i > 0; --i) declaration();
  for (int i = dice_.below(3); i > 0; --i) record();
  for (int i = dice_.between(2, 4); i > 0; --i) declaration();
  for (int i = dice_.between(2, 4); i > 0 && lines_ < 85; --i) free_function();
  main_function();
  return text_;
}

}  // namespace shmup::cpp::generator

std::string shmup::cpp::generate_program(std::uint64_t seed) {
  generator::Dice dice(seed);
  for (;;) {
    std::string program = generator::ProgramWriter(dice).program();
    const auto lines = std::count(program.begin(), program.end(), '\n');
    if (lines >= 60 && lines <= 150) return program;
  }
}
