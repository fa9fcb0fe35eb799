// Presents a chapter's Scene to the timeline as a sim::World.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "common/course/chapter.h"
#include "common/course/code/code_world.h"
#include "common/course/scene.h"
#include "common/course/wiring.h"

namespace shmup::course {

// The true types of Wiring's functions.
template <class Scene>
struct FunctionTypes {
  using Settings = typename Scene::Settings;
  using State = typename Scene::State;
  using Rules = typename Scene::Rules;

  static constexpr bool has_rules = !std::is_same_v<Rules, NoRules>;

  using Start =
      std::conditional_t<has_rules, State (*)(const Settings&, const Rules&), void (*)(Scene&)>;
  using Update =
      std::conditional_t<has_rules, void (*)(State&, const Settings&, Input, const Rules&),
                         void (*)(Scene&, Input)>;
  using Changed = void (*)(Scene&, std::string_view key);
  using HeapBytes = std::size_t (*)(const State&);
  using Mark = sim::Mark (*)(const Scene&);
  using Sounds = sound::Cues (*)(const Scene&);
  using Tune = bool (*)(const Scene&);
  using Read = double (*)(const Scene&);
  using InstallLoop = void (*)(Rules&, sim::Remote&);
  using InstallBug = void (*)(Rules&);
  using Draw = void (*)(const Scene&, ui::Canvas&);
  using Plot = void (*)(const Scene&, ui::Plots&);
};

template <class Scene>
class SceneWorld final : public CodeWorld {
 public:
  explicit SceneWorld(std::shared_ptr<const Wiring> wiring) : wiring_(std::move(wiring)) {
    SceneWorld::use({});
    restart();
  }

  static std::unique_ptr<World> make(const std::shared_ptr<const Wiring>& wiring) {
    return std::unique_ptr<World>(new SceneWorld(wiring));
  }
  static const SceneWorld& of(const World& world) { return static_cast<const SceneWorld&>(world); }
  static void draw(const World& world, ui::Canvas& canvas) {
    typed<typename Types::Draw>(of(world).wiring_->draw)(of(world).scene_, canvas);
  }
  static void plot(const World& world, ui::Plots& plots) {
    typed<typename Types::Plot>(of(world).wiring_->plot)(of(world).scene_, plots);
  }

  const Scene& scene() const { return scene_; }

  std::unique_ptr<World> clone() const override {
    return std::unique_ptr<World>(new SceneWorld(*this));
  }
  void restart() override {
    const auto start = typed<typename Types::Start>(wiring_->start);
    if constexpr (Types::has_rules) {
      change([&](Scene& scene) { scene.state = start(scene.settings, *scene.rules); });
    } else {
      forget_stop();
      unless_stopped([&] { change(start); });
    }
  }
  void update(Input input) override {
    const auto tick = typed<typename Types::Update>(wiring_->update);
    if constexpr (Types::has_rules) {
      change([&](Scene& scene) { tick(scene.state, scene.settings, input, *scene.rules); });
    } else {
      unless_stopped([&] { change([&](Scene& scene) { tick(scene, input); }); });
    }
  }

  const RunningCode& code() const override { return scene_.code; }
  void observe(cpp::Observer observer) override { scene_.code.observe(std::move(observer)); }

  void use(const sim::Overrides& overrides) override {
    scene_.files = overrides.files;
    if constexpr (Types::has_rules) {
      scene_.rules = rules_with(overrides);
    } else {
      scene_.code = RunningCode(wiring_->taught, overrides);
      forget_stop();
    }
  }

  const sim::Parameters& parameters() const override { return wiring_->parameters; }
  double value(std::size_t parameter) const override {
    return wiring_->get(&scene_.settings, parameter);
  }
  std::size_t reading_count() const override { return wiring_->readings.size(); }
  double reading(std::size_t index) const override {
    return typed<typename Types::Read>(wiring_->readings[index])(scene_);
  }
  int faults() const override { return scene_.code.faults(); }
  sim::Mark mark() const override {
    return wiring_->mark ? typed<typename Types::Mark>(wiring_->mark)(scene_) : sim::Mark::none;
  }
  sound::Cues sounds() const override {
    if (wiring_->sounds == nullptr || stopped_by() != nullptr) return {};
    return typed<typename Types::Sounds>(wiring_->sounds)(scene_);
  }
  bool wants_tune() const override {
    if (wiring_->tune == nullptr || stopped_by() != nullptr) return false;
    return typed<typename Types::Tune>(wiring_->tune)(scene_);
  }
  std::size_t size_in_bytes() const override {
    const auto heap_bytes = typed<typename Types::HeapBytes>(wiring_->heap_bytes);
    return sizeof(*this) + (heap_bytes ? heap_bytes(scene_.state) : 0);
  }
  sim::Pace pace() const override { return wiring_->pace; }

 private:
  using Types = FunctionTypes<Scene>;

  template <class Function>
  static Function typed(AnyFunction function) {
    return reinterpret_cast<Function>(function);
  }

  std::shared_ptr<const typename Scene::Rules> rules_with(const sim::Overrides& overrides) const {
    auto rules = std::make_shared<typename Scene::Rules>();
    wiring_->install_formulas(rules.get(), overrides);
    for (const Installer& loop : wiring_->loop_slots) {
      const auto file = overrides.files.find(loop.id);
      if (file != overrides.files.end())
        typed<typename Types::InstallLoop>(loop.install)(*rules, *file->second);
    }
    if (!overrides.bug.empty())
      typed<typename Types::InstallBug>(wiring_->bug(overrides.bug))(*rules);
    return rules;
  }

  // With a learner's file the work may be done several times, each on a copy.
  template <class Work>
  void change(const Work& work) {
    if constexpr (std::is_copy_assignable_v<Scene>) {
      if (!scene_.files.empty() && !scene_.code.is_followed()) {
        scene_ = scene_.together([&] {
          Scene next = scene_;
          work(next);
          return next;
        });
        return;
      }
    }
    work(scene_);
  }

  void store(std::size_t parameter, double new_value) override {
    wiring_->put(&scene_.settings, parameter, new_value);
    scene_.code.forget_faults();
    const auto changed = typed<typename Types::Changed>(wiring_->changed);
    if (changed) change([&](Scene& scene) { changed(scene, wiring_->parameters[parameter].key); });
  }

  std::shared_ptr<const Wiring> wiring_;
  Scene scene_;
};

template <class Scene>
const Scene& scene_of(const sim::World& world) {
  return SceneWorld<Scene>::of(world).scene();
}

}  // namespace shmup::course
