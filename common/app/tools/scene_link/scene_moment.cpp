#include "common/app/tools/scene_link/scene_moment.h"

#include <algorithm>
#include <cmath>

#include "common/app/shell/unseen_frame.h"
#include "common/app/tools/scene_link/scene_link.h"
#include "common/platform/render/off_screen.h"

namespace shmup::app {
namespace {

// Past this, checking a replay would hold the window up.
constexpr long long most_ticks_checked = 3600;

const ui::Handle* handle_named(const std::vector<ui::Handle>& handles, const std::string& id) {
  const auto found = std::find_if(handles.begin(), handles.end(),
                                  [&](const ui::Handle& handle) { return handle.id == id; });
  return found == handles.end() ? nullptr : &*found;
}

bool in_place(const ui::Handle* handle, Vec2 wanted) {
  return handle != nullptr && std::hypot(handle->at.x - wanted.x, handle->at.y - wanted.y) < 1e-6;
}

std::ptrdiff_t count_in_place(const std::vector<ui::Handle>& handles,
                              const std::vector<ui::Handle>& wanted) {
  return std::count_if(wanted.begin(), wanted.end(), [&](const ui::Handle& goal) {
    return in_place(handle_named(handles, goal.id), goal.at);
  });
}

// The sliders must stay as they are, so a drag may set only what belongs to handles.
void drag_into_place(ui::Ui& ui, course::Play& play, const std::vector<ui::Handle>& wanted) {
  const sim::Parameters& parameters = play.chapter().parameters;
  for (const ui::Handle& goal : wanted) {
    const std::vector<ui::Handle> handles = handles_of(ui, play);
    const ui::Handle* handle = handle_named(handles, goal.id);
    if (handle == nullptr || in_place(handle, goal.at)) continue;
    for (const auto& [key, value] : handle->drag(goal.at)) {
      const sim::Parameter& parameter = parameters[sim::index_of(parameters, key)];
      if (parameter.control != sim::Control::handle) continue;
      play.set({key, parameter.accepts(value) ? value : parameter.snap(value)});
    }
  }
}

bool learner_has_played(const course::Play& play) {
  const auto& inputs = play.timeline().recording().inputs;
  return !play.demonstrating() &&
         std::any_of(inputs.begin(), inputs.end(), [](Input input) { return input.any(); });
}

}  // namespace

std::vector<ui::Handle> handles_of(ui::Ui& ui, const course::Play& play) {
  std::vector<ui::Handle> handles;
  lay_out_unseen(ui, play.chapter(), [&] {
    ui::Canvas canvas(ui, play, play.timeline().main(), ui.screen(), ui::Canvas::Role::full);
    play.chapter().draw(play.world(), canvas);
    handles = canvas.handles();
  });
  platform::discard_off_screen_frame();
  return handles;
}

Destination scene_to_share(ui::Ui& ui, const course::Play& play) {
  Destination by_tick = scene_of(play);
  const long long tick = play.timeline().tick();
  if (!play.paused() || tick == 0) return by_tick;

  const std::vector<ui::Handle> wanted = handles_of(ui, play);
  course::Play dragged(play.chapter(), play.step_index(), by_tick.changes);
  dragged.set_paused(true);  // some handles appear only then
  drag_into_place(ui, dragged, wanted);
  if (learner_has_played(play) || static_cast<double>(tick) > most_ticks) return scene_of(dragged);

  by_tick.tick = tick;
  const bool heavy = play.world().size_in_bytes() > std::size_t{64} * 1024;
  if (wanted.empty() || heavy || tick > most_ticks_checked) return by_tick;
  course::Play replayed(play.chapter(), play.step_index(), by_tick.changes);
  replayed.run_to(tick);
  replayed.set_paused(true);
  const bool replay_is_as_good = count_in_place(handles_of(ui, replayed), wanted) >=
                                 count_in_place(handles_of(ui, dragged), wanted);
  return replay_is_as_good ? by_tick : scene_of(dragged);
}

}  // namespace shmup::app
