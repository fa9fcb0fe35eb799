#include "common/export/settings.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "common/course/study.h"
#include "common/cpp/scan/lexer.h"
#include "common/export/code_text.h"
#include "common/text/text.h"

namespace shmup::exporting {
namespace {

Piece* piece_named(SourceFile& file, std::string_view name) {
  const auto found = std::find_if(file.pieces.begin(), file.pieces.end(),
                                  [&](const Piece& piece) { return piece.name == name; });
  return found == file.pieces.end() ? nullptr : &*found;
}

SourceFile& header_with_settings(Logic& logic, const course::Chapter& scene) {
  for (SourceFile& file : logic.files()) {
    if (file.space == scene.id && piece_named(file, "Settings") != nullptr) return file;
  }
  throw std::logic_error(scene.id + " has no Settings");
}

std::string spell_value(double value, std::string_view type, const Piece* enumeration) {
  if (type == "bool") return value != 0 ? "true" : "false";
  if (enumeration == nullptr) return exact_number(value);
  constexpr std::size_t words_before = 3;  // enum class Name
  const std::vector<Mention> words = mentions_in(enumeration->code);
  return fmt::format("{}::{}", type, words.at(words_before + static_cast<std::size_t>(value)).name);
}

// A slider's label and range, or else the comment that the member has in the course.
std::string describe_member(const sim::Parameter& parameter, const cpp::Token& last_on_line,
                            const lesson::Translator& tr) {
  if (parameter.control == sim::Control::handle) {
    const bool commented = last_on_line.kind == cpp::Token::Kind::comment;
    return std::string(commented ? trim(last_on_line.text.substr(2)) : "");
  }
  if (parameter.control != sim::Control::slider) return tr(parameter.key);
  std::string most = exact_number(parameter.max);
  if (!parameter.unit.empty()) most = tr("unit." + parameter.unit, {most});
  return tr("export.code.range", {tr(parameter.key), exact_number(parameter.min), most});
}

}  // namespace

bool is_free_play(const course::Chapter& chapter, std::size_t step) {
  return chapter.lesson().steps[step].id == "play";
}

std::map<std::string, double> slider_values(const course::Chapter& chapter,
                                            const progress::Progress& progress) {
  std::map<std::string, double> values;
  std::map<std::string, double> from_free_play;
  for (std::size_t step = 0; step < chapter.lesson().steps.size(); ++step) {
    const auto saved = progress.sliders.find(course::step_key(chapter, step));
    if (saved == progress.sliders.end()) continue;
    for (const sim::Parameter& parameter : chapter.parameters) {
      const auto value = saved->second.find(parameter.key);
      if (value == saved->second.end() || !parameter.accepts(value->second)) continue;
      if (is_free_play(chapter, step)) from_free_play.insert(*value);
      const std::vector<std::string>& shortcuts = chapter.can.shortcuts;
      if (std::find(shortcuts.begin(), shortcuts.end(), parameter.key) == shortcuts.end())
        values[parameter.key] = value->second;
    }
  }
  from_free_play.merge(values);
  return from_free_play;
}

SettingsFile take_settings(Logic& logic, const course::Chapter& scene,
                           const std::map<std::string, double>& values,
                           const lesson::Translator& tr) {
  SourceFile& header = header_with_settings(logic, scene);
  Piece& original = *piece_named(header, "Settings");
  SettingsFile file{{"settings.h", scene.id, "// " + tr("export.code.settings") + "\n"}};
  std::vector<std::pair<std::string, std::string>> members;
  std::size_t widest = 0;
  for (const std::string_view line : split_lines(original.code)) {
    const cpp::Tokens tokens = cpp::scan(line);
    const auto equals = std::find_if(tokens.begin(), tokens.end(),
                                     [](const cpp::Token& token) { return token.is("="); });
    if (equals == tokens.end() || equals - tokens.begin() < 2) continue;
    const std::string_view type = trim(line.substr(0, equals[-1].begin));
    const std::string key(equals[-1].text);
    if (!logic.settings_read().contains(key)) continue;

    Piece* enumeration = piece_named(header, type);
    if (enumeration != nullptr) {
      file.source.pieces.push_back({.code = enumeration->code, .kept = true});
      enumeration->kept = false;
    }
    const sim::Parameter& parameter = scene.parameters[sim::index_of(scene.parameters, key)];
    const double value = values.contains(key) ? values.at(key) : parameter.initial;
    const std::string spelt = spell_value(value, type, enumeration);
    std::string comment = describe_member(parameter, tokens[tokens.size() - 2], tr);
    if (value != parameter.initial) {
      file.changes.push_back(fmt::format("{} = {}", key, spelt));
      comment =
          tr("export.code.changed", {comment, spell_value(parameter.initial, type, enumeration)});
    }
    members.emplace_back(fmt::format("{} {} = {};", type, key, spelt), trim(comment));
    widest = std::max(widest, members.back().first.size());
  }

  std::string code = "struct Settings {\n";
  for (const auto& [member, comment] : members) {
    code += comment.empty() ? fmt::format("  {}\n", member)
                            : fmt::format("  {:<{}}  // {}\n", member, widest, comment);
  }
  file.source.pieces.push_back({.code = code + "};\n", .after_gap = true, .kept = true});
  original.kept = false;
  header.includes.insert(file.source.path);
  return file;
}

}  // namespace shmup::exporting
