// Fills in the templates of the starters. A line "// @name" stands for a translated
// comment, and the lines from "@body" to the closing brace for the function's body.
#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "common/cpp/scan/lexer.h"
#include "common/embedded/files.h"
#include "common/exercise/exercise.h"
#include "common/lesson/line_breaks.h"
#include "common/text/text.h"

namespace shmup::exercise {
namespace {

constexpr std::size_t starter_columns = 78;

// Lines that start with spaces are tables or code, and stay as they are.
std::string as_comment(const std::string& text, const std::string& prefix) {
  const auto columns = [](std::size_t, std::string_view part) {
    return static_cast<double>(lesson::columns_of(part));
  };
  std::string comment;
  for (const std::string_view paragraph : split_lines(text)) {
    std::vector<std::string> lines = {paragraph.starts_with(' ') ? std::string(paragraph) : ""};
    const lesson::RichText words = {{lines[0].empty() ? std::string(paragraph) : ""}};
    const auto room = static_cast<double>(starter_columns - prefix.size());
    for (const lesson::Fragment& fragment : lesson::wrap(words, room, columns)) {
      lines.resize(static_cast<std::size_t>(fragment.line) + 1);
      lines.back() += fragment.text;
    }
    for (const std::string& line : lines) {
      const std::string whole = prefix + line;
      comment += whole.substr(0, whole.find_last_not_of(' ') + 1) + "\n";
    }
  }
  return comment;
}

std::string wrapped_declaration(const std::string& declaration) {
  const std::size_t indent = declaration.find('(') + 1;
  std::string lines = declaration.substr(0, indent);
  std::size_t column = indent;
  for (std::size_t at = indent; at < declaration.size();) {
    const std::size_t end = std::min(declaration.find(", ", at), declaration.size() - 2) + 2;
    if (column + end - at + 2 > starter_columns) {
      lines.back() = '\n';
      lines.append(column = indent, ' ');
    }
    lines += declaration.substr(at, end - at);
    column += end - at;
    at = end;
  }
  return lines;
}

std::string template_of(const Exercise& exercise) {
  if (exercise.loop != nullptr) return std::string(exercise.loop_file("starter"));
  const bool verdict = exercise.signature.result == cpp::Type::boolean;
  return fmt::format("{}{} {{\n@body\n  // @here\n  return {};\n}}\n",
                     embedded::read("templates/exercises/formula.starter"),
                     wrapped_declaration(exercise.declaration), verdict ? "false" : "0");
}

std::string task_in_lesson(const Exercise& exercise, lesson::Language language) {
  std::vector<std::string> paragraphs;
  for (const lesson::Task& task : exercise.chapter->lesson(language).steps[exercise.step()].tasks) {
    if (task.kind != lesson::Task::Kind::write) continue;
    for (const lesson::Block& block : task.prompt)
      paragraphs.push_back(lesson::plain_text(block.text));
  }
  return join(paragraphs, "\n");
}

// The chapter's own words if it has them; else the lesson's, or those that suit any exercise.
std::string comment_named(const std::string& name, const Exercise& exercise,
                          lesson::Language language) {
  const lesson::Translator tr = exercise.chapter->translator(language);
  const std::string own_key = "starter." + exercise.id + "." + name;
  if (name == "task" && !tr.has(own_key)) return task_in_lesson(exercise, language);
  return tr(tr.has(own_key) ? own_key : "starter." + name,
            {std::to_string(exercise.chapter->number), exercise.title(language), exercise.id,
             exercise.file_name});
}

std::string filled_in(const Exercise& exercise, lesson::Language language,
                      const std::optional<std::string>& body) {
  const std::string layout = template_of(exercise);
  std::string text;
  bool skipping = false;
  for (const std::string_view line : split_lines(trim(layout))) {
    const std::size_t marker = line.find("// @");
    if (line == "@body") {
      skipping = body.has_value();
      text += body.value_or("");
    } else if (skipping && line != "}") {
      continue;
    } else if (marker != std::string_view::npos) {
      const std::string name(line.substr(marker + 4));
      text += as_comment(comment_named(name, exercise, language),
                         std::string(line.substr(0, marker + 3)));
    } else {
      text += std::string(line) + "\n";
    }
  }
  return text;
}

}  // namespace

std::string starter_text(const Exercise& exercise, lesson::Language language) {
  return filled_in(exercise, language, std::nullopt);
}

std::vector<std::string> every_starter(const Exercise& exercise) {
  std::vector<std::string> starters;
  starters.reserve(lesson::languages.size());
  for (const lesson::Language& language : lesson::languages)
    starters.push_back(starter_text(exercise, language));
  return starters;
}

bool is_starter(const Exercise& exercise, std::string_view text) {
  const std::vector<std::string> starters = every_starter(exercise);
  return std::find(starters.begin(), starters.end(), text) != starters.end();
}

std::string solution_text(const Exercise& exercise, lesson::Language language) {
  return filled_in(exercise, language, solution_body(exercise));
}

std::string solution_body(const Exercise& exercise) {
  // A loop has one written out, and so has a formula whose own body calls helpers.
  const auto written = exercise.chapter->files.find("exercises/" + exercise.id + ".solution");
  if (written != exercise.chapter->files.end()) return std::string(written->second);
  const std::string& source = *exercise.formula->source;
  const std::size_t start = cpp::head_of(source).size() + 2;
  return source.substr(start, source.rfind('}') - start);
}

}  // namespace shmup::exercise
