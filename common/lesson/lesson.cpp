#include "common/lesson/lesson.h"

#include <algorithm>
#include <array>
#include <utility>

#include "common/text/text.h"

namespace shmup::lesson {
namespace {

void read_directives(const Block& block, Directives& directives) {
  const std::string html = plain_text(block.text);
  if (!trim(html).starts_with("<!--")) return;
  const std::size_t start = html.find("<!--") + 4;
  const std::size_t end = html.find("-->", start);
  if (end == std::string::npos || html.find("<!--", start) < end)
    throw Malformed(block.line, {"fault_in.open_comment"});
  if (html.find(':') > end) return;
  int number = block.line - 1;
  for (const std::string_view line :
       split_lines(std::string_view(html).substr(start, end - start))) {
    ++number;
    if (trim(line).empty()) continue;
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos)
      throw Malformed(number, {"fault_in.no_colon", {std::string(trim(line))}});
    directives.entries.push_back({std::string(trim(line.substr(0, colon))),
                                  std::string(trim(line.substr(colon + 1))), number});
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

void add_to_step(Block block, Step& step) {
  if (block.kind == Block::Kind::heading && block.number > 3) {
    block = {Block::Kind::paragraph, 0, {{plain_text(block.text), Span::Style::strong}}};
  }
  if (block.kind == Block::Kind::heading) {
    step.tasks.push_back({.title = plain_text(block.text), .line = block.line});
  } else if (block.kind == Block::Kind::html) {
    read_directives(block, step.tasks.empty() ? step.directives : step.tasks.back().directives);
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
      lesson.steps.push_back({.title = text, .line = block.line});
    } else if (!lesson.steps.empty()) {
      add_to_step(block, lesson.steps.back());
    } else if (block.kind == Block::Kind::html) {
      read_directives(block, lesson.directives);
    } else if (lesson.promise.empty()) {
      lesson.promise = text;
    }
  }
  for (Step& step : lesson.steps) {
    step.id = step.directives.text("step");
    step.alt = step.directives.text("alt");
    if (step.id.empty()) throw Malformed(step.line, {"fault_in.needs", {"step"}});
  }
  return lesson;
}

Task::Kind kind_of(const Task& task) {
  const auto has = [&](const char* key) { return task.directives.find(key) != nullptr; };
  if (has("goal")) return Task::Kind::try_it;
  if (has("write")) return Task::Kind::write;
  if (has("keys")) return Task::Kind::build;
  if (has("open")) return Task::Kind::make;
  if (has("wrong") || has("right")) return Task::Kind::bug;
  if (!has("answer")) throw Malformed(task.line, {"fault_in.no_kind"});
  const std::size_t ids = task.directives.words("choices").size();
  if (task.choices.size() != ids || task.notes.size() != ids) {
    throw Malformed(task.line, {"fault_in.choices",
                                {std::to_string(ids), std::to_string(task.choices.size()),
                                 std::to_string(task.notes.size())}});
  }
  return Task::Kind::predict;
}

// In the order of the file.
std::vector<Task> sections_of(const Step& step) {
  std::vector<Task> all = step.tasks;
  for (const Task& bug : step.bugs) {
    all.insert(std::find_if(all.begin(), all.end(),
                            [&](const Task& other) { return other.line > bug.line; }),
               bug);
  }
  return all;
}

void set_bugs_apart(Step& step) {
  for (Task& task : std::exchange(step.tasks, {}))
    (task.kind == Task::Kind::bug ? step.bugs : step.tasks).push_back(std::move(task));
}

bool has_same_lists(const Task& one, const Task& other) {
  return one.choices.size() == other.choices.size() && one.notes.size() == other.notes.size();
}

Step translation_of(const Step& source, const std::vector<Step>& candidates) {
  const std::vector<Task> sections = sections_of(source);
  for (const Step& candidate : candidates) {
    if (candidate.id != source.id ||
        !std::equal(sections.begin(), sections.end(), candidate.tasks.begin(),
                    candidate.tasks.end(), has_same_lists)) {
      continue;
    }
    Step step = candidate;
    step.directives = source.directives;
    for (std::size_t i = 0; i < step.tasks.size(); ++i) {
      step.tasks[i].kind = sections[i].kind;
      step.tasks[i].directives = sections[i].directives;
    }
    set_bugs_apart(step);
    return step;
  }
  Step stand_in = source;
  stand_in.untranslated = true;
  return stand_in;
}

}  // namespace

const Directives::Entry* Directives::find(std::string_view key) const {
  const auto found = std::find_if(entries.rbegin(), entries.rend(),
                                  [&](const Entry& entry) { return entry.key == key; });
  return found == entries.rend() ? nullptr : &*found;
}

std::vector<Directives::Entry> Directives::all(std::string_view key) const {
  std::vector<Entry> found;
  for (const Entry& entry : entries) {
    if (entry.key == key) found.push_back(entry);
  }
  return found;
}

std::string Directives::text(std::string_view key) const {
  const Entry* const found = find(key);
  return found == nullptr ? std::string() : found->value;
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
  constexpr std::array names = {"try", "predict", "write", "build", "make", "bug"};
  return names[static_cast<std::size_t>(kind)];
}

Lesson parse_lesson(std::string_view markdown) {
  Lesson lesson = read_structure(markdown);
  for (Step& step : lesson.steps) {
    for (Task& task : step.tasks) task.kind = kind_of(task);
    set_bugs_apart(step);
  }
  return lesson;
}

Lesson parse_translation(std::string_view markdown, const Lesson& original) {
  const Lesson written = read_structure(markdown);
  Lesson lesson{written.title.empty() ? original.title : written.title,
                written.promise.empty() ? original.promise : written.promise,
                {},
                written.directives};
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

std::string path_beside_programs(const std::string& folder, Language language) {
  return "chapters/" + folder + "/" + folder.substr(folder.find('_') + 1) + infix_of(language) +
         ".md";
}

}  // namespace shmup::lesson
