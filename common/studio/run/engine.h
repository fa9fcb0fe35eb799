// The app's side of shmup.h: it answers the calls that have no body there.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/cpp/library/natives.h"
#include "common/math/random.h"
#include "common/sim/input.h"
#include "common/sound/cue.h"
#include "common/studio/run/picture.h"

namespace shmup::studio {

constexpr std::size_t most_watches = 16;

struct Watch {
  std::string name;
  double value = 0;
};

// What a game's state has outside the machine.
struct Outside {
  int tick = 0;
  Input input;
  Input last_input;
  Random random;
  std::vector<Watch> watches;  // in the order of their first calls
  std::vector<sound::Cue> sounds;
  // The arguments of the function that is listened to, at its first call in tick `heard_at`.
  std::optional<std::vector<double>> heard;
  int heard_at = -1;
  std::int64_t steps = 0;  // taken in this tick
};

class Engine {
 public:
  enum class Place { draw, update, anywhere };

  struct Call {
    std::string_view name;
    Place place;
    void (*answer)(Engine&, cpp::NativeCall&);
  };
  static std::span<const Call> calls();

  // With a picture it is in `draw`.
  Engine(Outside& outside, Picture* picture) : outside_(&outside), picture_(picture) {}
  void operator()(cpp::NativeCall& call);

 private:
  void add(Shape shape, const cpp::NativeCall& call, std::size_t colour);
  void add(Shape shape);
  void add_text(const cpp::NativeCall& call);
  void add_sprite(const cpp::NativeCall& call, bool is_animated);
  void add_sound(const sound::Cue& cue);
  void watch(const cpp::NativeCall& call);

  Outside* outside_;
  Picture* picture_;
  Vec2 shift_;
  std::size_t letters_ = 0;
  double painted_ = 0;  // in square px
};

}  // namespace shmup::studio
