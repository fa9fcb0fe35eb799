#include "common/workbook/program/program_text.h"

#include <algorithm>
#include <set>

#include "common/cpp/scan/lexer.h"
#include "common/embedded/files.h"
#include "common/studio/code/sliders.h"
#include "common/text/text.h"

namespace shmup::workbook {
namespace {

std::string text_of(std::string_view source, const lesson::Definition& defined) {
  const lesson::Region region = lesson::region_of("", source, defined);
  return region.text_from(region.definition);
}

// `number_for` gives a slider's new number, or nothing to leave it.
std::string with_numbers(
    std::string source,
    const std::function<std::optional<std::string>(const studio::Slider&)>& number_for) {
  std::vector<studio::Slider> last_first = studio::sliders_in(source).sound;
  std::reverse(last_first.begin(), last_first.end());
  for (const studio::Slider& slider : last_first) {
    if (const std::optional<std::string> number = number_for(slider))
      source.replace(slider.begin, slider.end - slider.begin, *number);
  }
  return source;
}

// Collects definitions, each below those that it uses.
class Gatherer {
 public:
  Gatherer(std::string_view source, const course::Catalog& scenes) : scenes_(&scenes) {
    learn(embedded::read(studio::calls_header));
    known_.erase("pi");  // the box has its own
    known_.erase("world_width");
    known_.erase("world_height");
    learn(source);
  }

  void add(const std::string& name, int depth = 0) {
    constexpr int deepest = 32;
    if (depth > deepest || !seen_.insert(name).second) return;
    const std::string definition = definition_of(name);
    for (const std::string& used : names_in(definition)) add(used, depth + 1);
    text += definition;
  }

  std::string text;

 private:
  void learn(std::string_view source) {
    for (const lesson::Definition& defined : lesson::definitions_in(source)) {
      const std::string name(defined.name);
      if (defined.is_constant || defined.has_braces) known_[name] = {source, defined};
      // A global that changes hides one of ours, but a formula cannot use it.
      if (!defined.is_constant && !defined.is_function && !is_type(source, defined))
        known_.erase(name);
    }
  }

  static bool is_type(std::string_view source, const lesson::Definition& defined) {
    const std::string definition = text_of(source, defined);
    const cpp::Token first = cpp::scan_code(definition).front();
    return first.is("struct") || first.is("enum");
  }

  static std::vector<std::string> names_in(const std::string& definition) {
    std::vector<std::string> names;
    for (const cpp::Token& token : cpp::scan_code(definition)) {
      if (token.kind == cpp::Token::Kind::name) names.emplace_back(token.text);
    }
    return names;
  }

  std::string definition_of(const std::string& name) const {
    if (const auto found = known_.find(name); found != known_.end())
      return text_of(found->second.first, found->second.second);
    for (const auto& chapter : *scenes_) {
      if (chapter->formula(name) == nullptr) continue;
      const lesson::Region region = chapter->region(name);
      return region.text_from(region.definition);
    }
    return "";
  }

  const course::Catalog* scenes_;
  std::map<std::string, std::pair<std::string_view, lesson::Definition>> known_;
  std::set<std::string> seen_;
};

}  // namespace

std::string staged_program(const Workbook& workbook, const lesson::Step& step) {
  return studio::with_sliders_at(workbook.programs().at(step.directives.text("program")),
                                 sim::parse_assignments(step.directives.words("set")));
}

std::string opening_program(const Workbook& workbook, const lesson::Step& step) {
  std::string source = staged_program(workbook, step);
  for (const lesson::Task& task : step.tasks)
    source = with_body(source, task.directives.text("write"), "return 0;");
  return source;
}

std::string with_body(std::string source, const std::string& function, const std::string& body) {
  const std::optional<lesson::Definition> defined = function_in(source, function);
  if (!defined) return source;
  const cpp::Tokens tokens = cpp::scan_code(source);
  auto token = std::find_if(tokens.begin(), tokens.end(), [&](const cpp::Token& one) {
    return one.line >= defined->first && one.is(function);
  });
  token = std::find_if(token, tokens.end(), [](const cpp::Token& one) { return one.is("{"); });
  const auto open = token;
  for (int depth = 0; token != tokens.end(); ++token) {
    depth += token->is("{") ? 1 : token->is("}") ? -1 : 0;
    if (depth == 0)
      return source.replace(open->end, token->begin - open->end, "\n  " + body + "\n");
  }
  return source;
}

SliderValues slider_values(std::string_view source) {
  SliderValues values;
  for (const studio::Slider& slider : studio::sliders_in(source).sound)
    values[slider.parameter.key] = slider.parameter.initial;
  return values;
}

SliderValues values_set_by(const sim::Script& script) {
  SliderValues values;
  for (const sim::Cue& cue : script.cues) values[cue.assignment.key] = cue.assignment.value;
  return values;
}

std::string with_values(std::string source, const SliderValues& values) {
  return with_numbers(std::move(source),
                      [&](const studio::Slider& slider) -> std::optional<std::string> {
                        const auto found = values.find(slider.parameter.key);
                        if (found == values.end() || found->second == slider.parameter.initial)
                          return std::nullopt;
                        return slider.written(found->second);
                      });
}

std::string with_sliders_of(std::string source, std::string_view model) {
  const std::vector<studio::Slider> models = studio::sliders_in(model).sound;
  return with_numbers(std::move(source),
                      [&](const studio::Slider& slider) -> std::optional<std::string> {
                        for (const studio::Slider& other : models) {
                          if (other.parameter.key == slider.parameter.key)
                            return std::string(model.substr(other.begin, other.end - other.begin));
                        }
                        return std::nullopt;
                      });
}

std::optional<std::string> with_bug(std::string source, const lesson::Task& bug, bool on) {
  const auto old_phrases = bug.directives.all(on ? "right" : "wrong");
  const auto new_phrases = bug.directives.all(on ? "wrong" : "right");
  for (std::size_t i = 0; i < std::min(old_phrases.size(), new_phrases.size()); ++i) {
    const std::size_t at = source.find(old_phrases[i].value);
    if (at == std::string::npos) return std::nullopt;
    source.replace(at, old_phrases[i].value.size(), new_phrases[i].value);
  }
  return source;
}

const lesson::Task& bug_named(const lesson::Step& step, const std::string& id) {
  std::vector<std::string> ids;
  ids.reserve(step.bugs.size());
  for (const lesson::Task& bug : step.bugs) ids.push_back(bug.directives.text("bug"));
  require_among(id, ids);
  return step.bugs[static_cast<std::size_t>(std::find(ids.begin(), ids.end(), id) - ids.begin())];
}

std::optional<lesson::Definition> function_in(std::string_view source, std::string_view name) {
  for (const lesson::Definition& defined : lesson::definitions_in(source)) {
    if (defined.name == name && defined.is_function && defined.has_braces) return defined;
  }
  return std::nullopt;
}

cpp::Function formula_in(std::string_view source, const std::string& name,
                         const course::Catalog& scenes) {
  Gatherer gatherer(source, scenes);
  gatherer.add(name);
  if (gatherer.text.empty()) throw BadInput({"program.no_function", {name}});
  const cpp::Parsed parsed = cpp::parse_definition(gatherer.text);
  if (!parsed.function) throw BadInput({"program.not_alone", {name}, {parsed.problem->message}});
  return *parsed.function;
}

std::optional<double> value_in(const studio::GameWorld& world, const std::string& name) {
  for (const studio::Watch& watch : world.watches()) {
    if (watch.name == name) return watch.value;
  }
  for (const studio::Slider& slider : world.build().sliders()) {
    if (slider.parameter.key == name) return slider.parameter.initial;
  }
  if (name == "stopped") return world.fault() ? 1 : 0;
  return name == "tick" ? std::optional<double>(world.tick()) : std::nullopt;
}

bool holds_in(const studio::GameWorld& world, const course::Expression& condition) {
  const auto has_value = [&](const cpp::Argument& named) {
    return value_in(world, named.name).has_value();
  };
  return std::all_of(condition.names().begin(), condition.names().end(), has_value) &&
         condition.holds([&](const std::string& name) { return value_in(world, name).value(); });
}

course::Expression condition_from(const std::string& text) {
  return {text, course::names_in_expression(text)};
}

std::string added_lines(std::string_view before, std::string_view after,
                        const lesson::Translator& tr) {
  const std::vector<std::string_view> lines = split_lines(after);
  const std::vector<lesson::Definition> definitions = lesson::definitions_in(after);
  const auto place_of = [&](int line) {
    for (const lesson::Definition& defined : definitions) {
      if (line <= defined.last && line > defined.first)
        return tr("program.inside", {std::string(defined.name)});
      if (line <= defined.first && defined.is_function && defined.has_braces &&
          function_in(before, defined.name))
        return tr("program.above", {std::string(defined.name)});
    }
    return tr("program.at_the_end");
  };
  std::string text;
  int last = -2;
  for (const auto [kind, line] : lesson::differences(split_lines(before), lines)) {
    if (kind != lesson::DiffLine::Kind::added) continue;
    const std::string_view added = lines[static_cast<std::size_t>(line)];
    if (std::exchange(last, line) != line - 1) text += "\n// " + place_of(line) + "\n";
    if (!trim(added).empty()) text.append(added).append("\n");
  }
  return std::string(trim(text));
}

}  // namespace shmup::workbook
