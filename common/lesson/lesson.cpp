#include "common/lesson/lesson.h"

#include <algorithm>
#include <stdexcept>

#include "common/text/text.h"

namespace shmup::lesson {
namespace {

void require(bool holds, const Step& step, const std::string& complaint) {
  if (!holds) throw std::runtime_error("lesson step \"" + step.title + "\": " + complaint);
}

void read_directives(std::string_view comment, const Step& step, Directives& directives) {
  comment = comment.substr(4, comment.rfind("-->") - 4);
  for (const std::string_view line : split_lines(comment)) {
    if (trim(line).empty()) continue;
    const std::size_t colon = line.find(':');
    require(colon != std::string_view::npos, step, "expected key: value in " + std::string(line));
    directives.values[std::string(trim(line.substr(0, colon)))] = trim(line.substr(colon + 1));
  }
}

void add_to_task(const Block& block, Task& task) {
  if (block.kind == Block::Kind::bullet) {
    task.choices.push_back(block.text);
  } else if (block.kind == Block::Kind::numbered) {
    task.notes.push_back(block.text);
  } else {
    task.prompt.push_back(block);
  }
}

void add_to_step(const Block& block, Step& step) {
  if (block.kind == Block::Kind::heading) {
    step.tasks.emplace_back();
  } else if (block.kind == Block::Kind::html) {
    const std::string html = plain_text(block.text);
    if (!html.starts_with("<!--")) return;
    read_directives(html, step,
                    step.tasks.empty() ? step.directives : step.tasks.back().directives);
  } else if (step.tasks.empty()) {
    step.body.push_back(block);
  } else {
    add_to_task(block, step.tasks.back());
  }
}

Lesson read_structure(std::string_view markdown) {
  Lesson lesson;
  bool generated = false;
  for (const Block& block : parse_markdown(markdown)) {
    const std::string text = plain_text(block.text);
    if (text.starts_with("<!-- generated") || text.starts_with("<!-- /generated")) {
      generated = text.starts_with("<!-- generated");
    } else if (generated) {
      continue;
    } else if (block.kind == Block::Kind::heading && block.number == 1) {
      lesson.title = text;
    } else if (block.kind == Block::Kind::heading && block.number == 2) {
      lesson.steps.push_back({.title = text});
    } else if (!lesson.steps.empty()) {
      add_to_step(block, lesson.steps.back());
    } else if (lesson.promise.empty()) {
      lesson.promise = text;
    }
  }
  for (Step& step : lesson.steps) {
    step.id = step.directives.text("step");
    step.alt = step.directives.text("alt");
    require(!step.id.empty(), step, "it has no `step:` id");
  }
  return lesson;
}

Task::Kind kind_of(const Task& task, const Step& step) {
  const Directives& directives = task.directives;
  if (!directives.text("goal").empty()) return Task::Kind::try_it;
  if (!directives.text("write").empty()) return Task::Kind::write;
  require(!directives.text("answer").empty(), step, "a task needs `goal:`, `answer:` or `write:`");
  require(task.choices.size() == directives.words("choices").size() &&
              task.notes.size() == task.choices.size(),
          step, "each choice needs an id and an explanation");
  return Task::Kind::predict;
}

bool has_same_lists(const Task& one, const Task& other) {
  return one.choices.size() == other.choices.size() && one.notes.size() == other.notes.size();
}

Step translation_of(const Step& source, const std::vector<Step>& candidates) {
  for (const Step& candidate : candidates) {
    if (candidate.id != source.id ||
        !std::equal(source.tasks.begin(), source.tasks.end(), candidate.tasks.begin(),
                    candidate.tasks.end(), has_same_lists)) {
      continue;
    }
    Step step = candidate;
    step.directives = source.directives;
    for (std::size_t i = 0; i < step.tasks.size(); ++i) {
      step.tasks[i].kind = source.tasks[i].kind;
      step.tasks[i].directives = source.tasks[i].directives;
    }
    return step;
  }
  Step stand_in = source;
  stand_in.untranslated = true;
  return stand_in;
}

}  // namespace

std::string Directives::text(std::string_view key) const {
  const auto found = values.find(key);
  return found == values.end() ? std::string() : found->second;
}

std::vector<std::string> Directives::words(std::string_view key) const {
  return split_words(text(key));
}

bool Directives::lists(std::string_view key, std::string_view word) const {
  const std::vector<std::string> listed = words(key);
  return std::any_of(listed.begin(), listed.end(),
                     [word](const std::string& item) { return item == word || item == "all"; });
}

std::string_view name_of(Task::Kind kind) {
  return kind == Task::Kind::try_it ? "try" : kind == Task::Kind::predict ? "predict" : "write";
}

Lesson parse_lesson(std::string_view markdown) {
  Lesson lesson = read_structure(markdown);
  for (Step& step : lesson.steps) {
    for (Task& task : step.tasks) task.kind = kind_of(task, step);
  }
  return lesson;
}

Lesson parse_translation(std::string_view markdown, const Lesson& original) {
  const Lesson written = read_structure(markdown);
  Lesson lesson{written.title.empty() ? original.title : written.title,
                written.promise.empty() ? original.promise : written.promise};
  for (const Step& source : original.steps) {
    lesson.steps.push_back(translation_of(source, written.steps));
  }
  return lesson;
}

std::optional<std::string> step_id_in(std::string_view line) {
  if (line.starts_with("<!--")) line.remove_prefix(4);
  const std::vector<std::string> words = split_words(line);
  if (words.size() < 2 || words[0] != "step:") return std::nullopt;
  return words[1];
}

std::string lesson_path(const std::string& folder, Language language) {
  return "docs/" + std::string(language.code) + "/" + folder + ".md";
}

}  // namespace shmup::lesson
