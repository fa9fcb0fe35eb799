// Shapes of objects, the ways to reach their parts, and whole values of them.
#include <algorithm>

#include "tests/language/generator/program_writer.h"

namespace shmup::cpp::generator {
namespace {

bool shape_offers(const Shape& shape, const std::function<bool(const Shape&)>& wanted, Need need) {
  if (wanted(shape)) return true;
  if (shape.resizable() && need.lasting) return false;
  if (shape.kind == Kind::string && need.writable) return false;  // it must stay printable
  if (shape.element) return shape_offers(*shape.element, wanted, need);
  return std::any_of(shape.members.begin(), shape.members.end(), [&](const Shape::Member& member) {
    return member.shape && shape_offers(*member.shape, wanted, need);
  });
}

}  // namespace

const Shape* ProgramWriter::shape_of(Type type) const {
  return &shapes_[static_cast<std::size_t>(type - number_types.data())];
}

const Shape* ProgramWriter::sequence_of(Kind kind, const Shape* element, int length) {
  for (const Shape& known : shapes_)
    if (known.kind == kind && known.element == element && known.length == length) return &known;
  Shape shape{kind, "std::string", nullptr, element, length};
  if (kind == Kind::vector) shape.name = cat({"std::vector<", element->name, ">"});
  if (kind == Kind::std_array)
    shape.name = cat({"std::array<", element->name, ", ", std::to_string(length), ">"});
  shape.owns_memory = shape.resizable() || element->owns_memory;
  return &shapes_.emplace_back(shape);
}

const Shape* ProgramWriter::any_shape(bool copyable) {
  const Shape* shape = shape_of(math_.any_type());
  if (!named_shapes_.empty() && dice_.one_in(3)) shape = dice_.among(named_shapes_);
  if (library_ && dice_.one_in(3)) {
    if (dice_.one_in(4)) return sequence_of(Kind::string, shape_of(char_type), 0);
    if (dice_.one_in(3)) return sequence_of(Kind::std_array, shape, dice_.between(2, 4));
    // Each kind of vector costs g++ as much as several programs, so there are few.
    if (shape->kind != Kind::record) shape = shape_of(dice_.pick({int_type, int_type, float_type}));
    return sequence_of(Kind::vector, shape, 0);
  }
  if (!copyable && dice_.one_in(4)) {
    const int rank = shape->type ? dice_.pick({1, 1, 2, 3}) : 1;
    for (int i = 0; i < rank; ++i)
      shape = sequence_of(Kind::array, shape, dice_.between(2, 5 - rank));
  }
  return shape;
}

std::string ProgramWriter::declarator(const Variable& variable) {
  std::string name = variable.name;
  const Shape* shape = variable.shape;
  if (variable.form != Form::value) name = cat({variable.form == Form::pointer ? "*" : "&", name});
  if (variable.form != Form::value && shape->kind == Kind::array) name = cat({"(", name, ")"});
  for (; shape->kind == Kind::array; shape = shape->element)
    name += cat({"[", std::to_string(shape->length), "]"});
  return cat({variable.writable ? "" : "const ", shape->name, " ", name});
}

bool ProgramWriter::visible(std::size_t variable) const {
  for (std::size_t later = variable + 1; later < here_.variables.size(); ++later)
    if (here_.variables[later].name == here_.variables[variable].name) return false;
  return here_.variables[variable].shape != nullptr;
}

std::optional<Place> ProgramWriter::place(const Wanted& wanted, Need need, int depth) {
  std::vector<Place> roots;
  for (std::size_t i = 0; i < std::min(here_.variables.size(), need.among_first); ++i) {
    const Variable& variable = here_.variables[i];
    const bool writable = variable.writable && i >= here_.first_writable;
    if (variable.fixed || (need.writable && !writable) || !visible(i)) continue;
    if (!shape_offers(*variable.shape, wanted, need)) continue;
    const std::string text =
        variable.form == Form::pointer ? cat({"(*", variable.name, ")"}) : variable.name;
    roots.insert(roots.end(), variable.automatic ? 3 : 1, {text, variable.shape, writable});
  }
  if (roots.empty()) return std::nullopt;
  Place found = dice_.among(roots);
  while (!wanted(*found.shape)) {
    const Place part = part_of(found, depth);
    if (shape_offers(*part.shape, wanted, need)) found = part;
  }
  return found;
}

std::optional<Place> ProgramWriter::place(const Shape* shape, Need need, int depth) {
  return place([shape](const Shape& other) { return &other == shape; }, need, depth);
}

Place ProgramWriter::part_of(const Place& whole, int depth) {
  const Shape& shape = *whole.shape;
  const std::string& text = whole.text;
  Place part{"", shape.element, whole.writable};
  if (shape.kind == Kind::record) {
    const Shape::Member member = dice_.among(shape.members);
    const bool pointer = text.starts_with("(*") && text.find(')') == text.size() - 1;
    part.text =
        cat({pointer ? text.substr(2, text.size() - 3) : text, pointer ? "->" : ".", member.name});
    part.shape = member.shape;
  } else if (shape.resizable() && depth > 0 && !dice_.one_in(3)) {
    const Number any = math_.integral(number(May::read, depth - 1));
    part.text = cat({text, "[", bracketed(any, Level::product), " % ", text, ".size()]"});
  } else if (shape.resizable()) {
    part.text = cat({text, dice_.pick({"[0]", ".at(0)", ".front()", ".back()"})});
  } else if (!shape.copyable() && dice_.one_in(6)) {
    part.text = cat({"(*(", text, " + (", index(shape.length, depth), ")))"});
  } else {
    part.text = cat({text, "[", index(shape.length, depth), "]"});
  }
  return part;
}

std::string ProgramWriter::index(int length, int depth) {
  if (depth <= 0 || dice_.one_in(3)) return std::to_string(dice_.below(length));
  Number any = math_.integral(number(May::read, depth - 1));
  if (!any.maybe_negative && any.bits < 8 && (1 << any.bits) <= length) return any.text;
  if (length == 2 || length == 4) return combined(any, "&", whole_number(length - 1)).text;
  if (any.maybe_negative) any = math_.cast(any, unsigned_type);
  return combined(any, "%", whole_number(length)).text;
}

std::string ProgramWriter::value(const Shape* shape, int depth, bool exact) {
  if (shape->type) {
    const Number any = storable(number(depth < 0 ? May::nothing : May::read, depth), shape->type);
    return exact ? math_.exactly(any, shape->type).text : any.text;
  }
  if (depth > 0 && dice_.one_in(2)) {
    const auto maker = callable([&](const Function& f) { return f.pure && f.result == shape; });
    if (const auto made = maker ? call(*maker, depth - 1) : std::nullopt) return *made;
  }
  if (depth >= 0 && shape->copyable() && !dice_.one_in(3)) {
    if (const auto original = place(shape, {}, depth)) {
      if (depth == 0 || !dice_.one_in(5)) return original->text;
      return cat({"((", condition(May::read, 1).text, ") ? ", original->text, " : ",
                  value(shape, 0), ")"});
    }
  }
  return fresh_value(shape, depth);
}

std::string ProgramWriter::fresh_value(const Shape* shape, int depth) {
  const std::string& name = shape->name;
  if (shape->kind == Kind::string)
    return cat(
        {"std::string(\"", dice_.pick({"a", "ship", "Wave 2", "more than a short string"}), "\")"});
  if (shape->kind == Kind::enumeration) {
    if (depth > 0) return cat({"static_cast<", name, ">(", index(shape->length, depth), ")"});
    return cat({name, "::", dice_.among(shape->members).name});
  }
  if (!shape->aggregate) return cat({name, dice_.pick({"()", "{}"})});
  const int most = shape->resizable() ? 4 : shape->length;
  const int count = dice_.one_in(2) || shape->kind == Kind::record ? most - dice_.below(2)
                                                                   : dice_.between(1, most);
  std::string parts;
  for (int i = 0; i < count; ++i) {
    const Shape* part =
        shape->element ? shape->element : shape->members[static_cast<std::size_t>(i)].shape;
    add_to_list(parts, value(part, depth > 0 ? 0 : -1, true));
  }
  return cat({shape->copyable() ? name : "", "{", parts, "}"});
}

std::optional<std::string> ProgramWriter::binding(const Variable& variable, int depth) {
  if (variable.form == Form::value) return value(variable.shape, depth);
  if (const auto target = place(variable.shape, {variable.writable, true}, depth))
    return cat({variable.form == Form::pointer ? "&" : "", target->text});
  if (variable.form != Form::const_reference || !variable.shape->copyable()) return std::nullopt;
  if (const Type type = variable.shape->type)
    return math_.cast(storable(number(May::read, depth), type), type).text;
  return fresh_value(variable.shape, depth);
}

std::string ProgramWriter::printed(const std::string& text, const Shape* shape) {
  if (shape->type) return cat({"printf(\"", shape->type->format, " \", ", text, ");"});
  if (shape->kind == Kind::enumeration) return cat({"printf(\"%d \", (int)", text, ");"});
  if (shape->kind == Kind::string) return cat({"printf(\"%s \", ", text, ".c_str());"});
  if (shape->kind == Kind::record) return cat({"show(", text, ");"});
  if (shape->kind == Kind::slice) return printed(cat({"*", text}), shape->element);
  const std::string element = new_name("e");
  return cat({"for (const auto& ", element, " : ", text, ") ", printed(element, shape->element)});
}

}  // namespace shmup::cpp::generator
