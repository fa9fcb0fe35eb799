// Everything that the app knows about one chapter. ChapterBuilder fills it in.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/course/abilities.h"
#include "common/course/code/running_code.h"
#include "common/course/hue.h"
#include "common/course/lazy.h"
#include "common/course/loop.h"
#include "common/formula/check/checker.h"
#include "common/lesson/lesson.h"
#include "common/lesson/source.h"
#include "common/lesson/strings.h"
#include "common/sim/world.h"

namespace shmup::ui {
class Canvas;
class Plots;
}  // namespace shmup::ui

namespace shmup::workbook {
class Workbook;
}  // namespace shmup::workbook

namespace shmup::course {

// Something with one colour everywhere, which lights up in every pane when pointed at.
struct Quantity {
  std::string name;    // in the code; also the key of its label
  std::string symbol;  // in formulas
  Hue hue = Hue::white;
  std::vector<std::string> aliases;  // its other names in the code, sliders and readings

  bool operator==(const Quantity&) const = default;
};

struct Reading {
  std::string name;
  std::string unit;
};

// What `eval` accepts for an argument.
enum class Domain { any, not_negative, positive, time_ms };

// How a learner's own version of a formula is judged and shown.
struct Challenge {
  formula::Exercise exercise;
  // The parameters that put a counterexample's inputs into the scene.
  std::function<std::vector<sim::Assignment>(std::span<const double>)> stage;
};

struct Formula {
  std::string id;
  std::vector<Domain> domains;  // by argument; missing ones are Domain::any
  formula::Compiled compiled;
  std::optional<Challenge> challenge;
  Lazy<std::string> source;  // the text that `compiled` was built from, below its helpers'
  Lazy<cpp::Function> function;
  Lazy<formula::Checker> checker;
};

struct Bug {
  std::string id;        // its namespace in bugs.cpp
  std::string function;  // the function that it replaces
  std::string set;       // slider values under which it shows well, as in "fps=60"
};

// The heading that a chapter has on the launcher, and nothing more.
enum class Part { basics, techniques, game, own_game, opened };
std::string name_of(Part part);

struct Chapter {
  std::string folder;  // "02_zigzag"
  std::string id;      // "zigzag"
  int number = 0;      // its name for people; the catalog gives the order
  Part part = Part::basics;
  Abilities can;
  // Set for a chapter from files, and for its copies of the built-in scenes that it stages.
  const workbook::Workbook* workbook = nullptr;
  std::string progress_name;  // if it is not `id`
  bool has_rules = false;     // as the guide of release 0.1 had it
  sim::Parameters parameters;
  std::vector<Reading> readings;
  std::vector<Quantity> quantities;
  std::vector<Formula> formulas;
  std::vector<Loop> loops;
  std::vector<std::string> accepted;  // the formulas and loops that a learner's own can replace
  std::vector<Bug> bugs;
  std::shared_ptr<const TaughtCode> taught;
  std::function<std::unique_ptr<sim::World>()> make_world;
  std::function<void(const sim::World&, ui::Canvas&)> draw;
  std::function<void(const sim::World&, ui::Plots&)> plot;
  std::map<std::string, std::string_view> files;  // those in its folder, as "export/draw.cpp"
  mutable std::map<std::string_view, lesson::Lesson> lessons;  // read on first use, by language

  const lesson::Lesson& lesson(lesson::Language language = lesson::Language::en) const;
  std::string lesson_path(lesson::Language language) const;
  const std::string& name_in_progress() const { return progress_name.empty() ? id : progress_name; }
  // "2 · Zigzag". Someone's own lesson has no number.
  std::string heading(lesson::Language language) const;
  // "2.4", or in someone's own lesson "4/10".
  std::string step_number(std::size_t step) const;
  // Throws std::runtime_error, naming the path, when its folder has no such file.
  std::string_view file(const std::string& name) const;
  bool accepts(const std::string& exercise_id) const;
  lesson::Translator translator(lesson::Language language) const { return {language, folder}; }

  const Quantity* quantity(std::string_view name_or_alias) const;
  // What a formula shows for a name in its code.
  std::string symbol(std::string_view name, lesson::Language language = lesson::Language::en) const;
  const Formula* formula(std::string_view formula_id) const;
  const Bug* bug(std::string_view bug_id) const;
  std::optional<std::size_t> reading_index(std::string_view name) const;

  // False for a counterexample that only the game reaches, beyond the limits of these parameters.
  bool can_stage(const Formula& taught, std::span<const double> inputs) const;

  // The first step that shows a formula, and the one that asks for it to be written.
  std::size_t step_teaching(std::string_view formula_id) const;
  std::size_t step_writing(std::string_view formula_id) const;

  // The reading, or else the parameter, of that name.
  std::optional<double> measure(const sim::World& world, std::string_view name) const;
  std::string unit_of(std::string_view name) const;
  // A function's arguments are measured by their names. Throws if one is unknown.
  std::vector<double> arguments(const cpp::Signature& signature, const sim::World& world) const;

  // A function or struct of this chapter's logic, or `01_animation/name` for another chapter's.
  // Its comments are in `language`. Both throw when there is none.
  lesson::Region region(std::string_view name,
                        lesson::Language language = lesson::Language::en) const;
  std::optional<lesson::Region> find_region(std::string_view name,
                                            lesson::Language language = lesson::Language::en) const;
  lesson::Region region(const Bug& broken, lesson::Language language = lesson::Language::en) const;
  // A function's definition, below those of the chapter's other functions that it calls.
  std::string source_with_helpers(const std::string& function,
                                  const sim::Versions& versions = {}) const;
};

// A version may leave any number in a scene, and a whole-number type cannot hold them all.
std::vector<double> fitted_to(const cpp::Signature& signature, std::vector<double> arguments);

using Catalog = std::vector<std::shared_ptr<const Chapter>>;

// Both are null where there is none.
const Chapter* main_game(const Catalog& catalog);
const Chapter* chapter_after(const Catalog& catalog, const Chapter& chapter);

// By id or number. These throw BadInput with the nearest name.
const Chapter& find_chapter(const Catalog& catalog, std::string_view name);
const Chapter& chapter_with_formula(const Catalog& catalog, std::string_view formula_id);
const Chapter& chapter_with_challenge(const Catalog& catalog, std::string_view formula_id);
const Bug& find_bug(const Chapter* chapter, std::string_view id);

// The values that `eval` accepts for each argument.
sim::Parameters argument_limits(const Formula& taught);

}  // namespace shmup::course
