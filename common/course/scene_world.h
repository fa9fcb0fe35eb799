// Presents a chapter's Scene to the timeline as a sim::World.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "common/formula/check/checker.h"
#include "common/sim/world.h"

namespace shmup::course {

// The functions that tie a Scene to the chapter's declarations; every copy of a world shares one.
template <class Scene>
struct Wiring {
  using Settings = typename Scene::Settings;
  using State = typename Scene::State;
  using Rules = typename Scene::Rules;

  struct Field {
    std::function<double(const Settings&)> get;
    std::function<void(Settings&, double)> put;
  };

  State (*start)(const Settings&, const Rules&) = nullptr;
  void (*update)(State&, const Settings&, Input, const Rules&) = nullptr;
  void (*changed)(Scene&, std::string_view key) = nullptr;
  std::size_t (*heap_bytes)(const State&) = nullptr;
  sim::Mark (*mark)(const Scene&) = nullptr;
  sim::Pace pace;
  sim::Parameters parameters;
  std::vector<Field> fields;
  std::vector<double (*)(const Scene&)> readings;
  std::map<std::string, std::function<void(Rules&, const formula::Compiled&)>> formula_slots;
  std::map<std::string, void (*)(Rules&, sim::Remote&)> loop_slots;
  std::map<std::string, void (*)(Rules&)> bugs;
};

template <class Scene>
class SceneWorld final : public sim::World {
 public:
  explicit SceneWorld(std::shared_ptr<const Wiring<Scene>> wiring) : wiring_(std::move(wiring)) {
    restart();
  }

  const Scene& scene() const { return scene_; }

  std::unique_ptr<World> clone() const override { return std::make_unique<SceneWorld>(*this); }
  void restart() override {
    scene_.state = scene_.together([&] { return wiring_->start(scene_.settings, *scene_.rules); });
  }
  void update(Input input) override {
    if (scene_.files.empty())
      return wiring_->update(scene_.state, scene_.settings, input, *scene_.rules);
    scene_.state = scene_.together([&] {
      typename Scene::State next = scene_.state;
      wiring_->update(next, scene_.settings, input, *scene_.rules);
      return next;
    });
  }

  void use(const sim::Overrides& overrides) override {
    auto rules = std::make_shared<typename Scene::Rules>();
    for (const auto& [id, install] : wiring_->formula_slots) {
      const auto own = overrides.formulas.find(id);
      if (own != overrides.formulas.end()) install(*rules, own->second);
    }
    for (const auto& [id, file] : overrides.files) {
      if (wiring_->loop_slots.contains(id)) wiring_->loop_slots.at(id)(*rules, *file);
      if (!wiring_->formula_slots.contains(id)) continue;
      wiring_->formula_slots.at(id)(*rules, [remote = file](std::span<const double> arguments) {
        const sim::Numbers& result = remote->call(arguments);
        return result.empty() ? 0 : result[0];
      });
    }
    scene_.files = overrides.files;
    if (!overrides.bug.empty()) wiring_->bugs.at(overrides.bug)(*rules);
    scene_.rules = std::move(rules);
  }

  const sim::Parameters& parameters() const override { return wiring_->parameters; }
  double value(std::size_t parameter) const override {
    return wiring_->fields[parameter].get(scene_.settings);
  }
  std::size_t reading_count() const override { return wiring_->readings.size(); }
  double reading(std::size_t index) const override { return wiring_->readings[index](scene_); }
  sim::Mark mark() const override {
    return wiring_->mark ? wiring_->mark(scene_) : sim::Mark::none;
  }
  std::size_t size_in_bytes() const override {
    return sizeof(*this) + (wiring_->heap_bytes ? wiring_->heap_bytes(scene_.state) : 0);
  }
  sim::Pace pace() const override { return wiring_->pace; }

 private:
  void store(std::size_t parameter, double new_value) override {
    wiring_->fields[parameter].put(scene_.settings, new_value);
    if (!wiring_->changed) return;
    const std::string& key = wiring_->parameters[parameter].key;
    // A scene that holds a cache cannot be assigned; its changes call no rules.
    if constexpr (std::is_copy_assignable_v<Scene>) {
      if (!scene_.files.empty()) {
        scene_ = scene_.together([&] {
          Scene next = scene_;
          wiring_->changed(next, key);
          return next;
        });
        return;
      }
    }
    wiring_->changed(scene_, key);
  }

  std::shared_ptr<const Wiring<Scene>> wiring_;
  Scene scene_;
};

template <class Scene>
const Scene& scene_of(const sim::World& world) {
  return dynamic_cast<const SceneWorld<Scene>&>(world).scene();
}

}  // namespace shmup::course
