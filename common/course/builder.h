// How a chapter declares its sliders, readings, quantities, formulas and bugs, each once.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>

#include "common/course/chapter.h"
#include "common/course/scene.h"
#include "common/course/scene_world.h"

namespace shmup::course {

struct Limits {
  double min = 0;
  double max = 1;
  double step = 1;
  const char* unit = "";  // "px", "deg" and so on; the strings file has it as "unit.px"
};

// Whatever a learner's formula gives, the scene gets a finite number of a size it can add up.
constexpr double largest_answer = 1e6;
inline double tame(double answer) {
  return std::isnan(answer) ? 0 : std::clamp(answer, -largest_answer, largest_answer);
}

template <class Result, class... Arguments>
formula::Compiled as_compiled(Result (*function)(Arguments...)) {
  return [function](std::span<const double> values) {
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
      return static_cast<double>(function(static_cast<Arguments>(values[I])...));
    }
    (std::index_sequence_for<Arguments...>());
  };
}

template <class Scene>
class ChapterBuilder {
 public:
  using Settings = typename Scene::Settings;
  using State = typename Scene::State;
  using Rules = typename Scene::Rules;

  ChapterBuilder(const std::string& folder, Part part,
                 State (*start)(const Settings&, const Rules&),
                 void (*update)(State&, const Settings&, Input, const Rules&)) {
    name_chapter(*chapter_, folder);
    chapter_->part = part;
    wiring_->start = start;
    wiring_->update = update;
  }

  // A parameter's default is its member's initial value in Settings.
  template <class T>
  void slider(const char* key, T Settings::*member, Limits limits) {
    parameter(key, member, limits, sim::Control::slider);
  }
  void toggle(const char* key, bool Settings::*member) {
    parameter(key, member, {}, sim::Control::toggle);
  }
  // The options are named by the strings "<key>.0", "<key>.1" and so on.
  template <class T>
  void choice(const char* key, T Settings::*member, int options) {
    parameter(key, member, {0, options - 1.0}, sim::Control::choice);
  }
  // Set only by dragging in the scene, or by --set.
  template <class T>
  void handle(const char* key, T Settings::*member, Limits limits) {
    parameter(key, member, limits, sim::Control::handle);
  }

  // Makes a change show at once, even while paused. It must depend on nothing but the scene.
  void on_change(void (*changed)(Scene&, std::string_view key)) { wiring_->changed = changed; }

  // A column of `trace`, which plots, goals and formula arguments can also use by name.
  void reading(const char* name, const char* unit, double (*read)(const Scene&)) {
    chapter_->readings.push_back({name, unit});
    wiring_->readings.push_back(read);
  }

  void quantity(Quantity named) { chapter_->quantities.push_back(std::move(named)); }

  // A function of logic.cpp that the formula panel and `eval` can show.
  template <class Result, class... Arguments>
  void formula(const char* id, Result (*function)(Arguments...), std::vector<Domain> domains = {}) {
    add_formula(*chapter_, {id, std::move(domains), as_compiled(function)});
  }

  // Lets the learner write a formula declared above; theirs then runs in `slot`.
  template <class Slot>
  void challenge(const char* id, Slot Rules::*slot, const Challenge& challenge) {
    for (Formula& taught : chapter_->formulas) {
      if (taught.id == id) taught.challenge = challenge;
    }
    accept(id, slot);
  }

  // Runs the learner's version of a formula, this chapter's or an earlier one's, in `slot`.
  template <class Owner, class Result, class... Arguments>
  void accept(const char* id, std::function<Result(Arguments...)> Owner::*slot) {
    chapter_->accepted.emplace_back(id);
    wiring_->formula_slots[id] = [slot](Rules& rules, const formula::Compiled& own) {
      rules.*slot = [own](Arguments... arguments) {
        const std::array<double, sizeof...(Arguments)> values = {static_cast<double>(arguments)...};
        return static_cast<Result>(tame(own(values)));
      };
    };
  }

  // An exercise for a C++ file. `install` makes the rules call it; they may keep the reference.
  void loop(Loop declared, void (*install)(Rules&, sim::Remote&)) {
    accept_loop(declared.id.c_str(), install);
    chapter_->loops.push_back(std::move(declared));
  }
  void accept_loop(const char* id, void (*install)(Rules&, sim::Remote&)) {
    chapter_->accepted.emplace_back(id);
    wiring_->loop_slots[id] = install;
  }

  void bug(Bug broken, void (*install)(Rules&)) {
    wiring_->bugs[broken.id] = install;
    chapter_->bugs.push_back(std::move(broken));
  }

  // What happened on this tick. At Mark::new_run the timeline starts afresh, with the parameter
  // `autostart` on, so that a recording holds exactly one run.
  void marks(sim::Mark (*mark)(const Scene&)) { wiring_->mark = mark; }

  // For a State that owns memory, so that the timeline can keep to its budget.
  void large_state(std::size_t (*heap_bytes)(const State&)) { wiring_->heap_bytes = heap_bytes; }
  void pace(sim::Pace kept) { wiring_->pace = kept; }

  std::shared_ptr<const Chapter> finish(void (*draw)(const Scene&, ui::Canvas&),
                                        void (*plot)(const Scene&, ui::Plots&)) {
    chapter_->parameters = wiring_->parameters;
    chapter_->make_world = [wiring = wiring_] {
      return std::make_unique<SceneWorld<Scene>>(wiring);
    };
    chapter_->draw = [draw](const sim::World& world, ui::Canvas& canvas) {
      draw(scene_of<Scene>(world), canvas);
    };
    chapter_->plot = [plot](const sim::World& world, ui::Plots& plots) {
      plot(scene_of<Scene>(world), plots);
    };
    return chapter_;
  }

 private:
  template <class T>
  void parameter(const char* key, T Settings::*member, Limits limits, sim::Control control) {
    using Number = std::conditional_t<std::is_enum_v<T>, int, T>;
    const auto get = [member](const Settings& settings) {
      return static_cast<double>(static_cast<Number>(settings.*member));
    };
    const auto put = [member](Settings& settings, double value) {
      settings.*member = static_cast<T>(static_cast<Number>(value));
    };
    wiring_->fields.push_back({get, put});
    wiring_->parameters.push_back({key, limits.min, limits.max, limits.step, get(Settings{}),
                                   limits.unit, control, !std::is_floating_point_v<T>});
  }

  std::shared_ptr<Chapter> chapter_ = std::make_shared<Chapter>();
  std::shared_ptr<Wiring<Scene>> wiring_ = std::make_shared<Wiring<Scene>>();
};

}  // namespace shmup::course
