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
#include "common/course/declarations.h"
#include "common/course/scene.h"
#include "common/course/scene_world.h"

namespace shmup::course {

template <class Result, class... Arguments>
formula::Compiled as_compiled(Result (*function)(Arguments...)) {
  return [function](std::span<const double> values) {
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
      return static_cast<double>(function(static_cast<Arguments>(values[I])...));
    }
    (std::index_sequence_for<Arguments...>());
  };
}

template <class Result, class... Arguments>
void install_formula(void* slot, const formula::Compiled& own) {
  *static_cast<std::function<Result(Arguments...)>*>(slot) = [own](Arguments... arguments) {
    const std::array<double, sizeof...(Arguments)> values = {static_cast<double>(arguments)...};
    return static_cast<Result>(tame(own(values)));
  };
}

template <class Whole, class Member>
std::size_t offset_in(const Whole& whole, Member member) {
  return static_cast<std::size_t>(reinterpret_cast<const char*>(&(whole.*member)) -
                                  reinterpret_cast<const char*>(&whole));
}

template <class T>
Field field_at(std::size_t offset) {
  using Number = std::conditional_t<std::is_enum_v<T>, int, T>;
  return {offset,
          [](const void* member) {
            return static_cast<double>(static_cast<Number>(*static_cast<const T*>(member)));
          },
          [](void* member, double value) {
            *static_cast<T*>(member) = static_cast<T>(static_cast<Number>(value));
          }};
}

template <class Scene>
class ChapterBuilder {
 public:
  using Settings = typename Scene::Settings;
  using State = typename Scene::State;
  using Rules = typename Scene::Rules;
  using Types = FunctionTypes<Scene>;

  ChapterBuilder(const std::string& folder, Part part, typename Types::Start start,
                 typename Types::Update update)
      : declared_(folder, part) {
    declared_.chapter().has_rules = Types::has_rules;
    declared_.wiring().start = untyped(start);
    declared_.wiring().update = untyped(update);
  }

  // A parameter's default is its member's initial value in Settings, or in a base of that.
  template <class T, class Owner>
  void slider(const char* key, T Owner::*member, Limits limits) {
    parameter<T>(key, member, limits, sim::Control::slider);
  }
  void toggle(const char* key, bool Settings::*member) {
    parameter(key, member, {}, sim::Control::toggle);
  }
  // The options are named by the strings "<key>.0", "<key>.1" and so on.
  template <class T, class Owner>
  void choice(const char* key, T Owner::*member, int options) {
    parameter<T>(key, member, {0, options - 1.0}, sim::Control::choice);
  }
  // Set only by dragging in the scene, or by --set.
  template <class T, class Owner>
  void handle(const char* key, T Owner::*member, Limits limits) {
    parameter<T>(key, member, limits, sim::Control::handle);
  }

  // Makes a change show at once, even while paused. It must depend on nothing but the scene.
  void on_change(typename Types::Changed changed) { declared_.wiring().changed = untyped(changed); }

  // A column of `trace`, which plots, goals and formula arguments can also use by name.
  void reading(const char* name, const char* unit, typename Types::Read read) {
    declared_.add_reading(name, unit, untyped(read));
  }

  void quantity(Quantity named) { declared_.add_quantity(std::move(named)); }

  // A function of logic.cpp that the formula panel and `eval` can show.
  template <class Result, class... Arguments>
  void formula(const char* id, Result (*function)(Arguments...),
               const std::vector<Domain>& domains = {}) {
    declared_.add_formula(id, domains, as_compiled(function));
  }

  // Lets the learner write a formula declared above, and runs theirs in its place.
  void challenge(const char* id, const Challenge& challenge) {
    declared_.add_challenge(id, challenge);
    accept(id);
  }
  void loop(Loop declared) {
    accept(declared.id.c_str());
    declared_.add_loop(std::move(declared));
  }
  // Runs the learner's version of another chapter's formula or loop here too.
  void accept(const char* id) { declared_.add_accepted(id); }

  void bug(const Bug& broken) { declared_.add_bug(broken); }

  // For each std::vector<T> among what is passed to `Scene::code`.
  template <class T>
  void vector_of(const char* name) {
    declared_.wiring().taught->vectors.push_back(cpp::host_vector<T>(name));
  }

  // A chapter of release 0.1 says instead how each of those enters its Rules.
  template <class Slot>
  void challenge(const char* id, Slot Rules::*slot, const Challenge& challenge) {
    declared_.add_challenge(id, challenge);
    accept(id, slot);
  }
  template <class Owner, class Result, class... Arguments>
  void accept(const char* id, std::function<Result(Arguments...)> Owner::*slot) {
    declared_.add_slot(id, offset_in(rules_, slot), install_formula<Result, Arguments...>);
  }
  void loop(Loop declared, typename Types::InstallLoop install) {
    accept_loop(declared.id.c_str(), install);
    declared_.add_loop(std::move(declared));
  }
  void accept_loop(const char* id, typename Types::InstallLoop install) {
    declared_.add_loop_slot(id, untyped(install));
  }
  void bug(const Bug& broken, typename Types::InstallBug install) {
    declared_.add_bug(broken, untyped(install));
  }

  // For a chapter that is more than a scene: a game, say.
  void can(Abilities abilities) { declared_.chapter().can = std::move(abilities); }

  // What happened on this tick, for the timeline to show.
  void marks(typename Types::Mark mark) { declared_.wiring().mark = untyped(mark); }

  // What the last tick sounds like. It is asked only after a tick that is played forwards.
  void sounds(typename Types::Sounds heard) { declared_.wiring().sounds = untyped(heard); }
  // The tune plays while this holds and the scene is playing.
  void tune_while(typename Types::Tune holds) { declared_.wiring().tune = untyped(holds); }

  // For a State that owns memory, so that the timeline can keep to its budget.
  void large_state(typename Types::HeapBytes heap_bytes) {
    declared_.wiring().heap_bytes = untyped(heap_bytes);
  }
  void pace(sim::Pace kept) { declared_.wiring().pace = kept; }

  std::shared_ptr<const Chapter> finish(typename Types::Draw draw, typename Types::Plot plot) {
    declared_.wiring().draw = untyped(draw);
    declared_.wiring().plot = untyped(plot);
    return declared_.finish(SceneWorld<Scene>::make, SceneWorld<Scene>::draw,
                            SceneWorld<Scene>::plot);
  }

 private:
  template <class Function>
  static AnyFunction untyped(Function* function) {
    return reinterpret_cast<AnyFunction>(function);
  }

  template <class T>
  void parameter(const char* key, T Settings::*member, Limits limits, sim::Control control) {
    declared_.add_parameter(key, limits, control, !std::is_floating_point_v<T>,
                            field_at<T>(offset_in(settings_, member)), &settings_);
  }

  Declarations declared_;
  // They give the defaults, and the members' offsets.
  Settings settings_{};
  Rules rules_{};
};

}  // namespace shmup::course
