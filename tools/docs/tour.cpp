#include "tools/docs/tour.h"

#include <fmt/core.h>

#include <cstdlib>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/app/shell/still.h"
#include "common/workbook/library.h"
#include "tools/docs/pages.h"

namespace shmup::docs {
namespace {

constexpr double seconds_per_frame = 0.1;

// A capture has no mouse pointer of its own.
void draw_pointer(platform::Image& image, Vec2 tip) {
  constexpr int side = 22;
  const auto inside = [](int x, int y, int margin) {
    return x >= margin && y - x >= margin &&
           (2 * y + x <= 2 * side - 3 * margin - 2 && y + x / 4 <= side - 4 - margin);
  };
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const int column = static_cast<int>(tip.x) + x;
      const int row = static_cast<int>(tip.y) + y;
      if (!inside(x, y, 0) || column >= image.width || row >= image.height) continue;
      const int index = row * image.width + column;
      image.pixels[static_cast<std::size_t>(index)] = inside(x, y, 2) ? 0xFFFFFFFF : 0xFF000000;
    }
  }
}

class Studio {
 public:
  Studio(const course::Catalog& catalog, std::filesystem::path folder)
      : catalog_(catalog), folder_(std::move(folder)) {
    app_.frame();
    send("search --sync --name '^Shmup Lab$' windowmove 0 0 windowfocus --sync");
  }

  void open(const char* chapter_id, std::string_view step_id, long long tick,
            const std::vector<sim::Assignment>& changes = {}) {
    const course::Chapter& chapter = *workbook::chapter_named(catalog_, chapter_id);
    std::size_t step = 0;
    while (chapter.lesson().steps.at(step).id != step_id) ++step;
    app::draw_still(app_, {&chapter, step, changes}, tick);
    ++scene_;
  }

  course::Study& study() { return app_.chapter_screen()->study(); }

  app::GameScreen& game() { return *app_.studio_screen()->game_screen(); }

  Vec2 place_of(const std::string& control, double across = 0.5) {
    if (!app_.ui().controls.contains(control))
      throw std::runtime_error("the tour cannot find " + control);
    const Rect area = app_.ui().controls.at(control);
    return {area.x + area.w * across, area.centre().y};
  }

  // The scene's clock stands still meanwhile, so the film does not depend on the machine's speed.
  void send(const std::string& commands) {
    // NOLINTNEXTLINE(cert-env33-c): the words are this file's own.
    if (std::system(("xdotool " + commands).c_str()) != 0)
      throw std::runtime_error("xdotool failed: " + commands);
    for (int quiet = 0; quiet < 2;) {
      window_.wait(0.004);
      app_.draw(window_.poll(), 0);
      quiet = window_.has_events() ? 0 : quiet + 1;
    }
  }

  void film(int frames) {
    for (int i = 0; i < frames; ++i) {
      app_.draw({}, seconds_per_frame);
      platform::Image image = window_.capture();
      if (pointer_shown_) draw_pointer(image, pointer_);
      save(folder_ / fmt::format("{}-{:03}.png", scene_, frames_++), platform::encode_png(image));
    }
  }

  void glide_to(Vec2 end, int frames) {
    const Vec2 start = pointer_;
    pointer_shown_ = true;
    for (int i = 1; i <= frames; ++i) {
      const double time = 1.0 * i / frames;
      pointer_ = start + (end - start) * (time * time * (3 - 2 * time));
      send(fmt::format("mousemove {:.0f} {:.0f}", pointer_.x, pointer_.y));
      film(1);
    }
  }

  void hide_pointer() {
    pointer_shown_ = false;
    send("mousemove 2 2");
  }

 private:
  const course::Catalog& catalog_;
  std::filesystem::path folder_;
  platform::Window window_{{.width = 1280, .height = 720}};
  progress::Store store_{folder_ / "data"};  // or the game would say that it is not saved
  app::App app_{catalog_, window_, store_, lesson::Language::en};
  Vec2 pointer_ = {900, 330};
  bool pointer_shown_ = false;
  int scene_ = 0;
  int frames_ = 0;
};

void drag_a_slider(Studio& studio) {
  studio.open("circle_hits", "no_root", 124);
  const course::Play& play = studio.study().play();
  const double before = play.chapter().measure(play.world(), "enemy_radius").value();
  studio.glide_to(studio.place_of("slider.enemy_radius", 0.33), 6);
  studio.study().play().set_paused(true);
  studio.send("mousedown 1");
  studio.glide_to(studio.place_of("slider.enemy_radius", 0.85), 18);
  studio.send("mouseup 1");
  studio.film(10);
  if (play.chapter().measure(play.world(), "enemy_radius") == before)
    throw std::runtime_error("the tour's slider did not move");
}

void type_a_formula(Studio& studio) {
  constexpr std::string_view answer = "base_y + amplitude * sin(angle_deg * pi / 180)";
  studio.open("zigzag", "write", 200);
  studio.glide_to(studio.place_of("task.0.write"), 5);
  studio.send("click 1");
  studio.hide_pointer();
  for (std::size_t at = 0; at < answer.size(); at += 3) {
    studio.send(fmt::format("type -- '{}'", answer.substr(at, 3)));
    studio.film(1);
  }
  studio.film(17);
  if (!studio.study().task_done(0)) throw std::runtime_error("the tour's formula did not pass");
}

void build_a_game(Studio& studio) {
  studio.open("first_game", "draw", 1);
  studio.send(fmt::format("mousemove {:.0f} {:.0f} click 1", studio.place_of("studio.text").x,
                          studio.place_of("studio.text").y));
  studio.hide_pointer();
  ui::TextModel& text = studio.game().text();
  text.move_to(text.text().rfind("\n}"));
  for (const std::string_view line :
       {"draw_stars(tick() * 2);", "draw_animated(sprites::ship, {80, 240});"}) {
    text.insert("\n  ");
    for (std::size_t at = 0; at < line.size(); at += 4) {
      text.type(line.substr(at, 4));
      studio.film(1);
    }
    studio.film(3);
  }
  studio.film(10);
  if (!studio.game().lesson()->step().task_done(0))
    throw std::runtime_error("the tour's ship did not pass");
}

void meet_the_boss(Studio& studio) {
  studio.open("your_boss", "phases", 60);
  studio.film(24);
}

}  // namespace

void film_tour(const course::Catalog& catalog, const std::filesystem::path& folder) {
  Studio studio(catalog, folder);
  drag_a_slider(studio);
  type_a_formula(studio);
  build_a_game(studio);
  meet_the_boss(studio);
}

}  // namespace shmup::docs
