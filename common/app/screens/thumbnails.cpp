#include "common/app/screens/thumbnails.h"

#include "common/ui/canvas.h"
#include "common/ui/studio/picture_view.h"
#include "common/workbook/program/program_text.h"

namespace shmup::app {
namespace {

constexpr long long thumbnail_loop_ticks = 60LL * ticks_per_second;
constexpr long long still_thumbnail_tick = 100;

// The step marked `thumbnail: yes`, or else the last.
std::size_t thumbnail_step(const course::Chapter& chapter) {
  const std::vector<lesson::Step>& steps = chapter.lesson().steps;
  std::size_t step = 0;
  while (step + 1 < steps.size() && steps[step].directives.text("thumbnail").empty()) ++step;
  return step;
}

}  // namespace

void Thumbnails::Thumbnail::run_to(long long tick) const {
  if (scene) return scene->run_to(tick);
  program->perform(demo, tick);
  program->catch_up();
}

Thumbnails::Thumbnail& Thumbnails::thumbnail_of(const course::Chapter& chapter,
                                                lesson::Language language) {
  Thumbnail& thumbnail = shown_[&chapter];
  if (thumbnail.scene || (thumbnail.program && thumbnail.language == language)) return thumbnail;
  const std::size_t index = thumbnail_step(chapter);
  const workbook::Workbook* const files = chapter.workbook;
  if (workbook::runs_a_program(chapter, index)) {
    const lesson::Step& step = chapter.lesson().steps[index];
    const std::string source =
        files->wording(language).translated(workbook::staged_program(*files, step));
    thumbnail = {.program = std::make_unique<studio::GamePlay>(studio::Game{"", source}, formulas_),
                 .demo = sim::parse_script(step.directives.text("demo")),
                 .language = language};
  } else {
    thumbnail.scene = std::make_unique<course::Play>(
        files != nullptr ? files->chapter_for(index) : chapter, index);
  }
  if (first_tick_ > 0) thumbnail.run_to(first_tick_);
  return thumbnail;
}

void Thumbnails::draw(ui::Ui& ui, const course::Chapter& chapter, Rect picture, double seconds) {
  Thumbnail& thumbnail = thumbnail_of(chapter, ui.tr.language);
  sim::Transport& play = thumbnail.play();
  // A still thumbnail shows its scene under way, because many start out empty.
  if (ui.reduced_motion && play.timeline().tick() == 0) thumbnail.run_to(still_thumbnail_tick);
  // Thumbnails take turns to move, each on every other frame, which halves what is redrawn.
  thumbnail.owed_seconds += seconds;
  if ((frames_ + chapter.number) % 2 == 0)
    play.advance(std::exchange(thumbnail.owed_seconds, 0),
                 [&] { return thumbnail.demo.input_at(play.timeline().tick()); });
  if (play.timeline().tick() > thumbnail_loop_ticks)
    thumbnail.scene ? thumbnail.scene->reset() : play.restart();

  ui.paint.fill(picture, thumbnail.scene ? ui.theme.scene : ui::game_ground);
  ui.paint.push_clip(picture);
  if (thumbnail.scene) {
    ui::Canvas canvas(ui, *thumbnail.scene, play.timeline().main(), picture,
                      ui::Canvas::Role::thumbnail);
    thumbnail.scene->chapter().draw(play.world(), canvas);
  } else {
    play.catch_up();
    ui::draw_picture(ui, thumbnail.program->picture(), ui::world_in(picture));
  }
  ui.paint.pop_clip();
}

void Thumbnails::run_to(long long tick) {
  first_tick_ = tick % thumbnail_loop_ticks;
  for (const auto& [chapter, thumbnail] : shown_) thumbnail.run_to(first_tick_);
}

}  // namespace shmup::app
