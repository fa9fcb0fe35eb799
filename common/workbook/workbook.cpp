#include "common/workbook/workbook.h"

#include <algorithm>

#include "common/course/task/goal.h"
#include "common/progress/format.h"
#include "common/studio/game.h"
#include "common/text/text.h"
#include "common/workbook/check/form.h"

namespace shmup::workbook {
namespace {

using lesson::Language;

// A learner's longer version of it has to fit into their progress.
constexpr std::size_t max_program_bytes = progress::max_formula_bytes * 3 / 4;

void give_default(lesson::Directives& directives, const char* key, const std::string& value,
                  int line) {
  if (directives.find(key) == nullptr && !value.empty())
    directives.entries.push_back({key, value, line});
}

void fill_in_defaults(lesson::Lesson& lesson) {
  for (lesson::Step& step : lesson.steps) {
    lesson::Directives& staging = step.directives;
    for (const char* key : {"program", "scene"}) {
      const bool has_either =
          staging.find("program") != nullptr || staging.find("scene") != nullptr;
      if (const auto* usual = lesson.directives.find(key); usual != nullptr && !has_either)
        staging.entries.push_back(*usual);
    }
    for (lesson::Task& task : step.tasks) {
      give_default(staging, "formula", task.directives.text("write"), line_of(task, "write"));
      const std::vector<std::string> names =
          course::names_in_expression(task.directives.text("goal"));
      if (!names.empty()) give_default(task.directives, "meter", names[0], line_of(task, "goal"));
    }
    if (staging.find("scene") == nullptr) continue;
    give_default(staging, "sliders", "all", step.line);
    give_default(staging, "code", staging.text("formula"), step.line);
    give_default(staging, "code", "update", step.line);
  }
}

// A lesson may come from anyone, and must reach no file outside its folder.
bool is_program_name(const std::string& name) {
  return name.ends_with(".cpp") && !name.starts_with('.') &&
         name.find_first_of("/\\:") == std::string::npos;
}

[[noreturn]] void refuse_lesson(const Findings& findings) {
  std::vector<Finding> faults = findings.all();
  std::erase_if(faults, [](const Finding& one) { return one.is_advice; });
  throw BadLesson(std::move(faults));
}

}  // namespace

Workbook::Workbook(const course::Catalog& scenes, Source source) : source_(std::move(source)) {
  Findings findings(lesson_file());
  const std::string markdown = source_.read(lesson_file(), max_lesson_bytes).value_or("");
  lesson::Lesson original;
  if (!findings.trying(1, [&] { original = lesson::parse_lesson(markdown); }))
    refuse_lesson(findings);
  if (original.title.empty()) findings.fault(1, {"fault_in.no_title"});
  if (original.steps.empty()) findings.fault(1, {"fault_in.no_steps"});
  if (original.steps.size() > most_steps)
    findings.fault(original.steps[most_steps].line,
                   {"fault_in.many_steps", {std::to_string(most_steps)}});
  if (findings.has_fault()) refuse_lesson(findings);

  fill_in_defaults(original);
  name_chapter(original);
  read_programs(original, findings);
  translate(original, findings);
  if (!findings.has_fault()) stage_scenes(scenes, findings);
  // The tests hold the built-in ones to it, so that the launcher need not wait.
  if (!findings.has_fault() && !location().empty()) check_form(*this, scenes, findings);
  if (findings.has_fault()) refuse_lesson(findings);
}

const course::Chapter& Workbook::chapter_for(std::size_t step) const {
  const auto staged = staged_.find(chapter_.lesson().steps.at(step).directives.text("scene"));
  return staged != staged_.end() ? staged->second : chapter_;
}

std::string Workbook::lesson_file(Language language) const {
  const std::filesystem::path& file = source_.lesson_file;
  return file.stem().string() + lesson::infix_of(language) + file.extension().string();
}

std::vector<std::filesystem::path> Workbook::files() const {
  const std::filesystem::path folder = source_.lesson_file.parent_path();
  std::vector<std::filesystem::path> all;
  all.reserve(lesson::languages.size() + programs_.size());
  for (const Language& language : lesson::languages) all.push_back(folder / lesson_file(language));
  for (const auto& [name, text] : programs_) all.push_back(folder / name);
  return all;
}

bool Workbook::is_translated_into(Language language) const {
  return std::count(translations_.begin(), translations_.end(), language.code) > 0;
}

void Workbook::name_chapter(const lesson::Lesson& original) {
  chapter_.workbook = this;
  chapter_.id = source_.lesson_file.stem().string();
  if (location().empty()) {
    chapter_.folder = source_.lesson_file.parent_path().filename().string();
    chapter_.number = std::stoi(chapter_.folder);
    chapter_.part = course::Part::own_game;
    return;
  }
  std::string name = original.directives.text("name");
  if (name.empty()) name = lower_case(chapter_.id) == "lesson" ? original.title : chapter_.id;
  // In progress, a slash ends a chapter's name and two colons mark a function's.
  std::replace_if(
      name.begin(), name.end(), [](char sign) { return sign == '/' || sign == ':'; }, '_');
  chapter_.id = chapter_.progress_name = "lesson:" + name;
  chapter_.part = course::Part::opened;
}

void Workbook::read_programs(const lesson::Lesson& original, Findings& findings) {
  const auto take_in = [&](const std::string& name) {
    if (programs_.contains(name)) return;
    if (!is_program_name(name)) throw BadInput({"fault_in.program_name", {name}});
    if (programs_.size() == most_programs)
      throw BadInput({"fault_in.many_programs", {std::to_string(most_programs)}});
    const std::optional<std::string> text = source_.read(name, max_program_bytes);
    if (!text) throw BadInput({"fault_in.no_program", {name}});
    programs_[name] = studio::without_tabs(*text);
    if (programs_[name].size() > max_program_bytes)
      throw BadInput({"fault_in.too_large", {name, std::to_string(max_program_bytes >> 10U)}});
  };
  for (const lesson::Step& step : original.steps) {
    findings.trying(step.directives, "program", take_in);
    for (const lesson::Task& task : step.tasks) {
      if (task.kind == lesson::Task::Kind::build)
        findings.trying(task.directives, "solution", take_in);
    }
  }
}

void Workbook::translate(const lesson::Lesson& original, Findings& findings) {
  Wording own;
  findings.trying(1, [&] { own.read(original.directives); });
  for (const Language& language : lesson::languages) {
    lesson::Lesson& translated = chapter_.lessons[language.code] = original;
    Wording& wording = wordings_[language.code] = own;
    if (language == Language::en) continue;
    Findings in_translation(lesson_file(language));
    in_translation.trying(1, [&] {
      const std::optional<std::string> markdown =
          source_.read(lesson_file(language), max_lesson_bytes);
      if (!markdown) return;
      translated = lesson::parse_translation(*markdown, original);
      wording.read(translated.directives);
      translations_.push_back(language.code);
    });
    for (const Finding& found : in_translation.all()) findings.add(found);
  }
}

void Workbook::stage_scenes(const course::Catalog& scenes, Findings& findings) {
  for (const lesson::Step& step : chapter_.lesson().steps) {
    findings.trying(step.directives, "scene", [&](const std::string& name) {
      const auto [entry, is_new] = staged_.try_emplace(name, course::find_chapter(scenes, name));
      if (!is_new) return;
      course::Chapter& staged = entry->second;
      staged.workbook = this;
      staged.progress_name = chapter_.name_in_progress();
      staged.number = chapter_.number;
      staged.part = chapter_.part;
      staged.lessons = chapter_.lessons;
    });
  }
}

}  // namespace shmup::workbook
