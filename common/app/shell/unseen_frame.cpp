#include "common/app/shell/unseen_frame.h"

#include <utility>

#include "common/platform/render/off_screen.h"

namespace shmup::app {

void lay_out_unseen(ui::Ui& ui, Vec2 pixels, double scale, const std::function<void()>& draw) {
  const double window_scale = ui.paint.scale();
  const ui::View window_view = std::exchange(ui.view, ui::View::picture);
  platform::begin_off_screen_frame(pixels);
  ui.begin_frame({}, pixels, scale, ui.now());
  ui.enabled = false;
  draw();
  ui.end_frame();
  ui.view = window_view;
  ui.paint.set_scale(window_scale);
}

void lay_out_unseen(ui::Ui& ui, const course::Chapter& chapter, const std::function<void()>& draw) {
  ui.chapter = &chapter;
  ui.tr = chapter.translator(ui.tr.language);
  lay_out_unseen(ui, {1920, 1200}, 2, draw);
}

}  // namespace shmup::app
