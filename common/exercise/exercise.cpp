#include "common/exercise/exercise.h"

#include <fmt/core.h>

#include <algorithm>

#include "common/course/answer/own_loop.h"
#include "common/cpp/scan/lexer.h"
#include "common/embedded/files.h"
#include "common/text/text.h"

namespace shmup::exercise {
namespace {

Exercise named(const course::Chapter& chapter, const std::string& id) {
  return {id, fmt::format("{:02}_{}.cpp", chapter.number, id), &chapter};
}

Exercise formula_exercise(const course::Chapter& chapter, const course::Formula& taught) {
  Exercise exercise = named(chapter, taught.id);
  exercise.formula = &taught;
  exercise.signature = taught.function->signature;
  exercise.declaration = exercise.signature.declaration();
  return exercise;
}

// A loop's starter ends with its function.
Exercise loop_exercise(const course::Chapter& chapter, const course::Loop& loop) {
  Exercise exercise = named(chapter, loop.id);
  exercise.loop = &loop;
  const std::string starter = course::bare_starter(chapter, loop);
  const lesson::Definition function = lesson::definitions_in(starter).back();
  const std::string code = lesson::region_of("", starter, function).text_from(function.first);
  exercise.declaration = join(split_words(cpp::head_of(code)), " ");
  return exercise;
}

}  // namespace

std::size_t Exercise::step() const {
  if (formula != nullptr) return chapter->step_writing(id);
  const std::vector<lesson::Step>& steps = chapter->lesson().steps;
  const auto shows_it = [&](const lesson::Step& candidate) { return candidate.id == loop->step; };
  return static_cast<std::size_t>(std::find_if(steps.begin(), steps.end(), shows_it) -
                                  steps.begin());
}

std::string Exercise::title(lesson::Language language) const {
  const lesson::Translator tr = chapter->translator(language);
  const std::string key = "starter." + id + ".title";
  return tr.has(key) ? tr(key) : chapter->lesson(language).steps[step()].title;
}

std::string_view Exercise::loop_file(const std::string& extension) const {
  return course::loop_file(*chapter, *loop, extension);
}

std::vector<Exercise> all_exercises(const course::Catalog& catalog) {
  std::vector<Exercise> exercises;
  for (const auto& chapter : catalog) {
    for (const course::Formula& taught : chapter->formulas) {
      if (taught.challenge) exercises.push_back(formula_exercise(*chapter, taught));
    }
    for (const course::Loop& loop : chapter->loops) {
      exercises.push_back(loop_exercise(*chapter, loop));
    }
  }
  return exercises;
}

Exercise find_exercise(const course::Catalog& catalog, std::string_view id) {
  std::vector<std::string> ids;
  for (Exercise& exercise : all_exercises(catalog)) {
    if (exercise.id == id) return std::move(exercise);
    ids.push_back(exercise.id);
  }
  throw BadInput({"exercise.unknown", {std::string(id), nearest_name(id, ids), join(ids, ", ")}});
}

std::string glue_text(const Exercise& exercise) {
  return std::string(embedded::read("templates/runner/entry.txt")) + glue_body(exercise);
}

std::string glue_body(const Exercise& exercise) {
  if (exercise.loop != nullptr) return std::string(exercise.loop_file("glue"));
  std::vector<std::string> arguments;
  for (const cpp::Argument& argument : exercise.signature.arguments) {
    arguments.push_back(
        fmt::format("static_cast<{}>(in[{}])", cpp::type_name(argument.type), arguments.size()));
  }
  return fmt::format("{{\n  put(static_cast<{}>(::{}({})));\n}}\n",
                     cpp::type_name(exercise.signature.result), exercise.id, join(arguments, ", "));
}

}  // namespace shmup::exercise
