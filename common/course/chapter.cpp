#include "common/course/chapter.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "common/cpp/scan/lexer.h"
#include "common/embedded/files.h"
#include "common/lesson/code_words.h"
#include "common/text/text.h"

namespace shmup::course {
namespace {

template <class Item, class Test>
const Item* first_where(const std::vector<Item>& items, Test test) {
  const auto found = std::find_if(items.begin(), items.end(), test);
  return found == items.end() ? nullptr : &*found;
}

}  // namespace

std::string name_of(Part part) {
  constexpr std::array names = {"basics", "techniques", "game", "own_game", "opened"};
  return names[static_cast<std::size_t>(part)];
}

const lesson::Lesson& Chapter::lesson(lesson::Language language) const {
  if (const auto found = lessons.find(language.code); found != lessons.end()) return found->second;
  const std::string path = lesson_path(language);
  return lessons[language.code] =
             language == lesson::Language::en
                 ? lesson::parse_lesson(embedded::read(path))
                 : lesson::parse_translation(embedded::find(path).value_or(""), lesson());
}

std::string Chapter::lesson_path(lesson::Language language) const {
  return part == Part::own_game ? lesson::path_beside_programs(folder, language)
                                : lesson::lesson_path(folder, language);
}

std::string Chapter::heading(lesson::Language language) const {
  return (number > 0 ? std::to_string(number) + " · " : "") + lesson(language).title;
}

std::string Chapter::step_number(std::size_t step) const {
  const std::string own = std::to_string(step + 1);
  return number > 0 ? std::to_string(number) + "." + own
                    : own + "/" + std::to_string(lesson().steps.size());
}

std::string_view Chapter::file(const std::string& name) const {
  if (const auto found = files.find(name); found != files.end()) return found->second;
  throw std::runtime_error("chapters/" + folder + " has no " + name);
}

bool Chapter::accepts(const std::string& exercise_id) const {
  return std::find(accepted.begin(), accepted.end(), exercise_id) != accepted.end();
}

const Quantity* Chapter::quantity(std::string_view name_or_alias) const {
  return first_where(quantities, [&](const Quantity& candidate) {
    const std::vector<std::string>& aliases = candidate.aliases;
    return candidate.name == name_or_alias ||
           std::find(aliases.begin(), aliases.end(), name_or_alias) != aliases.end();
  });
}

std::string Chapter::symbol(std::string_view name, lesson::Language language) const {
  const Quantity* named = quantity(name);
  const std::string_view english = named != nullptr && named->name == name ? named->symbol : name;
  const lesson::Strings& words = lesson::code_words_of(language, folder).symbols;
  const auto word = words.find(english);
  return word != words.end() ? word->second : std::string(english);
}

const Formula* Chapter::formula(std::string_view formula_id) const {
  return first_where(formulas, [&](const Formula& taught) { return taught.id == formula_id; });
}

const Bug* Chapter::bug(std::string_view bug_id) const {
  return first_where(bugs, [&](const Bug& broken) { return broken.id == bug_id; });
}

std::optional<std::size_t> Chapter::reading_index(std::string_view name) const {
  for (std::size_t i = 0; i < readings.size(); ++i) {
    if (readings[i].name == name) return i;
  }
  return std::nullopt;
}

bool Chapter::can_stage(const Formula& taught, std::span<const double> inputs) const {
  const std::vector<sim::Assignment> values = taught.challenge.value().stage(inputs);
  return std::all_of(values.begin(), values.end(), [&](const sim::Assignment& staged) {
    return parameters[sim::index_of(parameters, staged.key)].accepts(staged.value);
  });
}

std::size_t Chapter::step_teaching(std::string_view formula_id) const {
  const std::vector<lesson::Step>& steps = lesson().steps;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    if (steps[i].directives.text("formula") == formula_id) return i;
  }
  return 0;
}

std::size_t Chapter::step_writing(std::string_view formula_id) const {
  const std::vector<lesson::Step>& steps = lesson().steps;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    for (const lesson::Task& task : steps[i].tasks) {
      if (task.directives.text("write") == formula_id) return i;
    }
  }
  return step_teaching(formula_id);
}

std::optional<double> Chapter::measure(const sim::World& world, std::string_view name) const {
  if (const auto index = reading_index(name)) return world.reading(*index);
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (parameters[i].key == name) return world.value(i);
  }
  return std::nullopt;
}

std::string Chapter::unit_of(std::string_view name) const {
  if (const auto index = reading_index(name)) return readings[*index].unit;
  return parameters[sim::index_of(parameters, name)].unit;
}

std::vector<double> Chapter::arguments(const cpp::Signature& signature,
                                       const sim::World& world) const {
  std::vector<double> values;
  for (const cpp::Argument& argument : signature.arguments) {
    const std::optional<double> value = measure(world, argument.name);
    if (!value) throw std::runtime_error(id + " has no reading named " + argument.name);
    values.push_back(*value);
  }
  return fitted_to(signature, std::move(values));
}

std::optional<lesson::Region> Chapter::find_region(std::string_view name,
                                                   lesson::Language language) const {
  const std::size_t slash = name.find('/');
  const std::string owner(slash == std::string_view::npos ? folder : name.substr(0, slash));
  for (const embedded::File& file : embedded::content_files()) {
    if (!file.path.starts_with("chapters/" + owner + "/logic")) continue;
    auto found = lesson::find_region(std::string(file.path), lesson::source_in(language, file.path),
                                     name.substr(slash + 1));
    if (found) return found;
  }
  return std::nullopt;
}

lesson::Region Chapter::region(std::string_view name, lesson::Language language) const {
  if (const auto found = find_region(name, language)) return *found;
  throw std::runtime_error("chapters/" + folder + " defines no " + std::string(name));
}

lesson::Region Chapter::region(const Bug& broken, lesson::Language language) const {
  return bug_region(folder, broken.id, broken.function, language);
}

std::string Chapter::source_with_helpers(const std::string& function,
                                         const sim::Versions& versions) const {
  std::vector<std::string> called = {function};
  std::string text;
  for (std::size_t i = 0; i < called.size(); ++i) {
    const auto found = i == 0 ? region(function) : find_region(called[i]);
    if (!found) continue;  // the library's, such as sqrt
    const auto version = versions.find(id + "::" + called[i]);
    const std::string definition =
        version != versions.end() ? version->second + "\n" : found->text_from(found->definition);
    const cpp::Tokens tokens = cpp::scan_code(definition);
    for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
      const cpp::Token& name = tokens[at];
      if (name.kind == cpp::Token::Kind::name && tokens[at + 1].is("(") &&
          !tokens[at - 1].is("::") && std::count(called.begin(), called.end(), name.text) == 0)
        called.emplace_back(name.text);
    }
    text.insert(0, definition);
  }
  return text;
}

std::vector<double> fitted_to(const cpp::Signature& signature, std::vector<double> arguments) {
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const cpp::Type type = signature.arguments.at(i).type;
    const double most = type == cpp::Type::int32 ? 2147483647.0 : 0x1p53;
    if (!cpp::is_floating(type))
      arguments[i] = std::isnan(arguments[i]) ? 0 : std::clamp(arguments[i], -most, most);
  }
  return arguments;
}

const Chapter* main_game(const Catalog& catalog) {
  const auto* found =
      first_where(catalog, [](const auto& chapter) { return chapter->can.be_the_main_game; });
  return found != nullptr ? found->get() : nullptr;
}

const Chapter* chapter_after(const Catalog& catalog, const Chapter& chapter) {
  for (std::size_t i = 1; i < catalog.size(); ++i) {
    if (catalog[i - 1].get() == &chapter) return catalog[i].get();
  }
  return nullptr;
}

const Chapter& find_chapter(const Catalog& catalog, std::string_view name) {
  const std::optional<double> number = parse_number(name);
  std::vector<std::string> ids;
  for (const auto& chapter : catalog) {
    if (chapter->id == name || chapter->folder == name || number == chapter->number) {
      return *chapter;
    }
    ids.push_back(chapter->id);
  }
  if (number) {
    throw BadInput({"error.chapter_number", {std::string(name), std::to_string(catalog.size())}});
  }
  throw BadInput(
      {"error.unknown_chapter", {std::string(name), nearest_name(name, ids), join(ids, ", ")}});
}

const Chapter& chapter_with_formula(const Catalog& catalog, std::string_view formula_id) {
  std::vector<std::string> ids;
  for (const auto& chapter : catalog) {
    if (chapter->formula(formula_id) != nullptr) return *chapter;
    for (const Formula& taught : chapter->formulas) ids.push_back(taught.id);
  }
  throw BadInput({"error.unknown_formula",
                  {std::string(formula_id), nearest_name(formula_id, ids), join(ids, ", ")}});
}

const Chapter& chapter_with_challenge(const Catalog& catalog, std::string_view formula_id) {
  std::vector<std::string> ids;
  for (const auto& chapter : catalog) {
    for (const Formula& taught : chapter->formulas) {
      if (taught.challenge && taught.id == formula_id) return *chapter;
      if (taught.challenge) ids.push_back(taught.id);
    }
  }
  throw BadInput({"error.unknown_challenge",
                  {std::string(formula_id), nearest_name(formula_id, ids), join(ids, ", ")}});
}

const Bug& find_bug(const Chapter* chapter, std::string_view id) {
  if (chapter == nullptr) throw BadInput({"error.launcher_options"});
  if (const Bug* found = chapter->bug(id)) return *found;
  std::vector<std::string> ids;
  ids.reserve(chapter->bugs.size());
  for (const Bug& broken : chapter->bugs) ids.push_back(broken.id);
  throw BadInput({"error.unknown_bug", {std::string(id), nearest_name(id, ids), join(ids, ", ")}});
}

sim::Parameters argument_limits(const Formula& taught) {
  sim::Parameters limits;
  for (const cpp::Argument& argument : taught.function->signature.arguments) {
    const Domain domain =
        limits.size() < taught.domains.size() ? taught.domains[limits.size()] : Domain::any;
    const bool whole = argument.type != cpp::Type::float64;
    // Squares of doubles this large are still finite, and whole numbers this large still exact.
    double max = !whole ? 1e150 : argument.type == cpp::Type::int32 ? 2147483647.0 : 0x1p53;
    if (domain == Domain::time_ms) max = std::min(max, 1e12);
    double min = domain == Domain::any ? -max : 0;
    if (domain == Domain::positive) min = whole ? 1 : 1e-150;
    limits.push_back({.key = argument.name, .min = min, .max = max, .whole = whole});
  }
  return limits;
}

}  // namespace shmup::course
