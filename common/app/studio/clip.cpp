#include "common/app/studio/clip.h"

#include <algorithm>

#include "common/app/shell/unseen_frame.h"
#include "common/math/plane.h"
#include "common/platform/render/off_screen.h"
#include "common/ui/studio/picture_view.h"

namespace shmup::app {
namespace {

// A GIF counts in hundredths of a second, and three ticks are exactly five of them.
constexpr std::size_t ticks_per_picture = 3;
constexpr int hundredths_per_picture = 5;

platform::Image image_of(ui::Ui& ui, const studio::Picture& picture) {
  const auto lay_out = [&] {
    lay_out_unseen(ui, whole_world.size(), 1, [&] { ui::draw_picture(ui, picture, whole_world); });
  };
  lay_out();
  for (platform::Fonts& fonts = ui.paint.font_store(); fonts.stale(); lay_out()) {
    platform::discard_off_screen_frame();
    fonts.bake();
  }
  return platform::finish_off_screen_frame(ui::game_ground.packed());
}

}  // namespace

Clip::Clip(studio::GameWorld start, std::vector<Input> inputs, std::size_t skipped)
    : world_(std::move(start)), inputs_(std::move(inputs)), skipped_(skipped) {}

Clip Clip::of_last_seconds(const studio::GamePlay& play) {
  constexpr long long ticks = 5LL * ticks_per_second;
  const sim::Timeline& timeline = play.timeline();
  const long long last = timeline.tick_reached();
  const long long first = std::max(timeline.first_tick(), last - ticks);
  if (!play.has_code() || first == last) throw BadInput({"share.nothing_played"});
  const sim::Run run = timeline.main().branch_before(first);
  std::vector<Input> inputs;
  for (long long tick = run.tick(); tick < last; ++tick)
    inputs.push_back(timeline.recording().at(tick));
  return {studio::GameWorld::of(run.world()), inputs, static_cast<std::size_t>(first - run.tick())};
}

bool Clip::film(ui::Ui& ui, const std::function<bool()>& out_of_time) {
  while (played_ < inputs_.size() && !fault_) {
    world_.update(inputs_[played_++]);
    fault_ = world_.fault();
    if (fault_ || (played_ > skipped_ && (inputs_.size() - played_) % ticks_per_picture == 0)) {
      const studio::Picture picture = world_.draw();
      fault_ = world_.fault_with(picture);
      gif_.add(image_of(ui, picture), hundredths_per_picture);
    }
    if (out_of_time && out_of_time()) break;
  }
  return played_ == inputs_.size() || fault_;
}

}  // namespace shmup::app
