#include "common/app/shell/unseen_frame.h"

#include <utility>

#include "common/platform/render/off_screen.h"

namespace shmup::app {

void lay_out_unseen(ui::Ui& ui, const course::Chapter& chapter, const std::function<void()>& draw) {
  constexpr Vec2 picture_pixels = {1920, 1200};
  constexpr double picture_scale = 2;
  const double window_scale = ui.paint.scale();
  const ui::View window_view = std::exchange(ui.view, ui::View::picture);
  platform::begin_off_screen_frame(picture_pixels);
  ui.chapter = &chapter;
  ui.tr = chapter.translator(ui.tr.language);
  ui.begin_frame({}, picture_pixels, picture_scale, ui.now());
  ui.enabled = false;
  draw();
  ui.end_frame();
  ui.view = window_view;
  ui.paint.set_scale(window_scale);
}

}  // namespace shmup::app
