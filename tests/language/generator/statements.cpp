// Statements and blocks.
#include <algorithm>
#include <utility>

#include "tests/language/generator/program_writer.h"

namespace shmup::cpp::generator {

void ProgramWriter::line(const std::string& text) {
  text_ += cat({std::string(static_cast<std::size_t>(here_.indent) * 2, ' '), text, "\n"});
  ++lines_;
}

std::string ProgramWriter::new_name(std::string_view prefix) {
  return cat({prefix, std::to_string(++names_)});
}

void ProgramWriter::block(const std::string& opening, const std::vector<Variable>& declared,
                          const std::function<void()>& contents, const std::string& closing) {
  line(opening);
  const Context outside = here_;
  ++here_.indent;
  here_.block_start = here_.variables.size();
  here_.variables.insert(here_.variables.end(), declared.begin(), declared.end());
  contents();
  here_ = outside;
  if (!closing.empty()) line(closing);
}

void ProgramWriter::statements(int count) {
  for (int i = 0; i < count; ++i) statement();
}

void ProgramWriter::statement() {
  steps_ += here_.repeats;
  if (here_.indent < 5 && lines_ < nest_until_line_ && dice_.one_in(3)) {
    if (here_.may_define_lambda && dice_.one_in(6)) return lambda();
    if (dice_.one_in(6)) return switch_statement();
    if (here_.repeats * most_elements <= most_repeats && !dice_.one_in(3)) return loop();
    return branch();
  }
  if (library_ && here_.may_resize && dice_.one_in(4)) return container_statement();
  if (dice_.one_in(here_.in_loop ? 7 : 14) && (here_.in_loop || here_.may_return)) return jump();
  if (!here_.pure && dice_.one_in(4)) return print_statement();
  if (dice_.one_in(5)) {
    const auto function = callable([](const Function& f) { return !f.pure || f.lambda; });
    if (function) return call_statement(*function);
  }
  if (dice_.one_in(3)) return declaration();
  assignment();
}

void ProgramWriter::print_statement() {
  const May may = freedom();
  const Number shown = number(may, 3);
  if (macros_ && !shown.type->floating && dice_.one_in(4))
    return line(cat({"SHOW(", shown.text, ");"}));
  line(cat({"printf(\"", new_name("#"), " ", shown.type->format, "\\n\", ", shown.text, ");"}));
}

void ProgramWriter::call_statement(const Function& function) {
  if (steps_ + function.steps * here_.repeats > 2 * most_call_steps) return;
  if (const auto text = call(function, 1))
    line(function.result && !here_.pure ? printed(*text, function.result) : cat({*text, ";"}));
}

void ProgramWriter::assignment() {
  const auto replaceable = [&](const Shape& shape) {
    return shape.copyable() && (here_.may_resize || !shape.owns_memory);
  };
  if (dice_.one_in(4)) {
    const auto target = place([&](const Shape& s) { return !s.type && replaceable(s); }, {true});
    if (target)
      return line(cat({target->text, " = ", value(target->shape, 2), ";",
                       here_.pure ? "" : cat({" ", printed(target->text, target->shape)})}));
  }
  for (std::size_t i = here_.first_writable; i < here_.variables.size(); ++i) {
    const Variable pointer = here_.variables[i];
    if (pointer.form != Form::pointer || !visible(i) || !dice_.one_in(4)) continue;
    // What was declared before the pointer outlives it.
    if (const auto target = place(pointer.shape, {true, true, i}))
      return line(cat({pointer.name, " = &", target->text, ";"}));
  }
  if (const auto one = dice_.one_in(8) ? place(replaceable, {true}) : std::nullopt) {
    const std::string other = place(one->shape, {true}).value_or(*one).text;
    if (library_) return line(cat({"std::swap(", one->text, ", ", other, ");"}));
    return line(cat({"((", condition(May::read, 1).text, ") ? ", one->text, " : ", other,
                     ") = ", value(one->shape, 1), ";"}));
  }
  if (dice_.one_in(10))
    return line(cat({"(", condition(May::write, 1).text, ") ", dice_.pick({"&&", "||"}), " (",
                     side_effect(1).text, ");"}));
  const auto target = place([](const Shape& s) { return s.type != nullptr; }, {true});
  if (!target) return declaration();
  std::string repair;
  std::string text = cat({store(*target, 3, &repair).text, ";"});
  if (!here_.pure && !dice_.one_in(3)) text += cat({" ", printed(target->text, target->shape)});
  line(cat({text, repair.empty() ? "" : " ", repair}));
}

void ProgramWriter::declaration() {
  const bool global = here_.indent == 0;
  Variable variable{new_name(global ? "g" : "v")};
  if (here_.block_start > 0 && dice_.one_in(5)) {
    const std::string outer = here_.variables[dice_.next() % here_.block_start].name;
    const auto uses = std::count_if(here_.variables.begin(), here_.variables.end(),
                                    [&](const Variable& other) { return other.name == outer; });
    if (uses == 1 && (outer[0] == 'g' || outer[0] == 'v')) variable.name = outer;
  }
  here_.variables.push_back(variable);  // the name hides the outer one in its own initialiser
  variable.automatic = !global;
  const auto declare = [&](const std::string& text) {
    here_.variables.back() = variable;
    line(cat({text, ";"}));
  };
  if (dice_.one_in(5)) {
    const May may = global ? May::nothing : freedom();
    const Number initial = number(may, 2);
    variable.shape = shape_of(initial.type);
    variable.fixed = Number{variable.name, initial.type, initial.bits, initial.maybe_negative};
    return declare(cat({"const ", dice_.one_in(2) ? "auto" : initial.type->name, " ", variable.name,
                        " = ", initial.text}));
  }
  if (!global && dice_.one_in(6)) {
    if (const auto array =
            place([](const Shape& s) { return s.kind == Kind::array && s.element->copyable(); },
                  {true, true})) {
      const int skipped = dice_.below(array->shape->length);
      variable.shape =
          sequence_of(Kind::slice, array->shape->element, array->shape->length - skipped);
      variable.form = Form::reference;
      return declare(cat({array->shape->element->name, "* ", variable.name, " = ", array->text,
                          " + ", std::to_string(skipped)}));
    }
  }
  if (!global && dice_.one_in(3)) {
    const bool whole = dice_.one_in(3);
    variable.form = dice_.pick({Form::reference, Form::const_reference, Form::pointer});
    variable.writable = variable.form != Form::const_reference;
    if (const auto target =
            place([&](const Shape& s) { return whole ? s.kind != Kind::slice : s.type != nullptr; },
                  {variable.writable, true})) {
      variable.shape = target->shape;
      return declare(cat(
          {declarator(variable), variable.form == Form::pointer ? " = &" : " = ", target->text}));
    }
    variable = {variable.name};
  }
  variable.shape = any_shape(false);
  const bool is_static = !here_.pure && dice_.one_in(8);
  if (is_static) variable.automatic = false;
  declare(cat({is_static ? "static " : "", declarator(variable), " = ",
               value(variable.shape, global ? -1 : 2)}));
}

void ProgramWriter::branch() {
  const auto body = [&] { statements(dice_.between(1, 3)); };
  if (dice_.one_in(8)) return block("{", {}, body);
  std::string opening = "if (";
  for (int more = dice_.pick({0, 0, 1, 1, 2}); more >= 0; --more) {
    const bool plain_else = more == 0 && opening != "if (" && !dice_.one_in(4);
    block(plain_else ? "} else {" : cat({opening, condition(freedom(), 2).text, ") {"}), {}, body,
          more == 0 ? "}" : "");
    opening = "} else if (";
  }
}

void ProgramWriter::switch_statement() {
  std::vector<std::string> labels;
  std::string subject;
  const auto named = place([](const Shape& s) { return s.kind == Kind::enumeration; }, {});
  if (named && dice_.one_in(2)) {
    subject = named->text;
    for (const auto& member : named->shape->members)
      labels.push_back(cat({"case ", named->shape->name, "::", member.name}));
  } else {
    const int spacing = dice_.pick({1, 1, 1000});  // dense and sparse cases may compile differently
    Number any = combined(math_.integral(number(freedom(), 1)), "%", whole_number(4));
    if (spacing > 1) any = combined(any, "*", whole_number(spacing));
    subject = any.text;
    for (int i = any.type->is_signed ? -1 : 0; i < 3; ++i)
      labels.push_back(cat({"case ", std::to_string(i * spacing)}));
  }
  if (!dice_.one_in(3)) labels[dice_.next() % labels.size()] = "default";
  block(cat({"switch (", subject, ") {"}), {}, [&] {
    for (const std::string& label : labels)
      if (!dice_.one_in(5))
        block(
            cat({label, ": {"}), {},
            [&] {
              statements(dice_.pick({1, 1, 2}));
            },
            dice_.one_in(3) ? "}" : "} break;");
  });
}

void ProgramWriter::loop() {
  const std::string i = new_name("i");
  const Number count = whole_number(dice_.between(2, most_elements - 1));
  const std::string& n = count.text;
  Type type = dice_.one_in(2) ? int_type : math_.any_type();
  if (type == bool_type) type = int_type;
  Variable counter{i, shape_of(type), Form::value, false, true, Number{i, type, 3}};
  const std::string start = cat({type->name, " ", i, " = "});
  std::string opening =
      cat({"for (", start, "0; ", i, dice_.pick({" < ", " <= ", " != "}), n, "; ",
           dice_.pick({cat({"++", i}), cat({i, "++"}), cat({i, " += 1"})}), ") {"});
  std::string closing = "}";
  bool holds_elements = false;
  const int style = dice_.below(9);
  if (style == 0) {
    opening = cat({"for (", start, n, "; ", i, " > 0; ", i, "--) {"});
  } else if (style == 1 && macros_) {
    opening = cat({"REPEAT(", type->name, ", ", i, ", ", n, ") {"});
  } else if (style == 2 || style == 3) {
    line(cat({start, "0;"}));
    const int before = std::exchange(here_.repeats, here_.repeats * most_elements);
    const std::string also =
        dice_.one_in(2) ? "" : cat({" && (", condition(freedom(), 1).text, ")"});
    here_.repeats = before;
    opening = style == 2 ? cat({"while (", i, "++ < ", n, also, ") {"}) : "do {";
    if (style == 3) closing = cat({"} while (++", i, " < ", n, also, ");"});
  } else if (style > 5) {
    const auto range = place(
        [](const Shape& s) { return s.element && s.kind != Kind::slice && s.kind != Kind::string; },
        {});
    if (range) {
      holds_elements = true;
      counter = {i, range->shape->element, Form::const_reference, false};
      if (range->writable) counter = {i, counter.shape, Form::reference};
      if (counter.shape->copyable() && dice_.one_in(3)) counter = {i, counter.shape};
      const char* deduced = counter.form == Form::value ? "auto " : "auto& ";
      opening = cat({"for (", dice_.one_in(2) ? cat({deduced, i}) : declarator(counter), " : ",
                     range->text, ") {"});
    }
  }
  block(
      opening, {counter},
      [&] {
        here_.repeats *= most_elements;
        here_.in_loop = true;
        if (holds_elements) here_.may_resize = false;
        statements(dice_.between(2, 4));
      },
      closing);
}

void ProgramWriter::jump() {
  const std::string test = cat({"if (", condition(freedom(), 1).text, ") "});
  if (here_.in_loop && !(here_.may_return && dice_.one_in(4)))
    return line(cat({test, dice_.pick({"break;", "continue;"})}));
  line(cat({test, here_.result ? cat({"return ", value(here_.result, 1), ";"}) : "return;"}));
}

void ProgramWriter::container_statement() {
  // Reached by constant indexes, so that the text names one object however often it is repeated.
  const auto found = place([](const Shape& s) { return s.resizable(); }, {true}, 0);
  if (!found) return declaration();
  const std::string& it = found->text;
  const Shape* element = found->shape->element;
  const int action = dice_.below(6);
  if (action == 0)
    return line(
        cat({"if (", it, ".size() > 1) ",
             dice_.pick({cat({it, ".pop_back();"}), cat({it, ".erase(", it, ".begin());"})})}));
  if (found->shape->kind == Kind::string) {
    if (action == 1) return line(cat({it, " = ", it, ".substr(", it, ".size() / 2);"}));
    const std::string tail =
        action == 2   ? value(found->shape, 0)
        : action == 3 ? cat({"char('a' + (", index(26, 2), "))"})
                      : cat({"std::to_string(", math_.integral(number(May::read, 1)).text, ")"});
    return line(cat({"if (", it, ".size() < 30) ", it,
                     dice_.one_in(2) ? " += " : cat({" = ", it, " + \"-\" + "}), tail, ";"}));
  }
  if (action == 1 && element->type == int_type) {  // equal ints cannot be told apart
    return line(cat({"std::sort(", it, ".begin(), ", it, ".end()",
                     dice_.one_in(3) ? ", [](int a, int b) { return a > b; }" : "", ");"}));
  }
  if (action == 2) {
    // The test sees only its element, because the others are being moved meanwhile.
    const Context outside = here_;
    here_.variables = {{"item", element, Form::const_reference, false}};
    here_.functions.clear();
    const Number test = condition(May::read, 1);
    here_ = outside;
    line(cat({"std::erase_if(", it, ", [](const ", element->name, "& item) -> bool { return ",
              test.text, "; });"}));
    return line(cat({"if (", it, ".empty()) ", it, ".push_back(", value(element, -1), ");"}));
  }
  line(cat({"if (", it, ".size() < ", std::to_string(most_elements), ") ", it, ".push_back(",
            value(element, 1), ");"}));
}

}  // namespace shmup::cpp::generator
