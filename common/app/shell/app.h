// The window's contents: the launcher, a chapter or the Studio, under the buttons that they share.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "common/app/screens/chapter_screen.h"
#include "common/app/screens/launcher.h"
#include "common/app/shell/notice_board.h"
#include "common/app/tools/toolbox.h"
#include "common/platform/window/window.h"
#include "common/progress/store.h"

namespace shmup::app {

// The one that was saved, or else the system's.
lesson::Language usual_language(const std::string& saved_code);

class App {
 public:
  App(const course::Catalog& catalog, platform::Window& window, progress::Store& store,
      lesson::Language language);

  // Throws BadInput if one of the destination's values is refused.
  void go_to(const Destination& where);
  // Someone else's game, to which the Studio's list then leads.
  void receive(studio::Game game) { received_ = std::move(game); }

  // Reads input, runs the ticks that are due and draws if anything changed. It never blocks.
  // Returns false when there was nothing to draw.
  bool frame();
  // As `frame`, but always draws, and as though `seconds` had passed.
  void draw(const platform::Events& events, double seconds);
  // Lays one frame out, unseen, so that its words, glyphs and sprites are ready. It needs no
  // graphics.
  void rehearse();
  // Lays the screen out, unseen, until pane heights and scrolling have come to rest.
  void settle();
  // Frames until the window closes, sleeping between them.
  void run();

  lesson::Language language() const { return language_; }
  void set_language(lesson::Language language) { language_ = language; }
  void set_scale(double scale) { forced_scale_ = scale; }
  ui::Ui& ui() { return ui_; }
  ChapterLayout& layout() { return layout_; }
  Launcher& launcher() { return launcher_; }
  ChapterScreen* chapter_screen() { return screen_.get(); }  // null outside a chapter
  course::StepWork* step();                                  // null outside a lesson
  StudioScreen* studio_screen() { return studio_.get(); }
  studio::Shelf& shelf() { return shelf_; }

 private:
  void keep_tools();
  void tell_of_saving(const std::vector<Message>& notices);
  void open_step(Destination where);
  void show(std::unique_ptr<ChapterScreen> next, bool detour);
  void show_studio(const Destination& where);
  void present(const platform::Events& events, double seconds);
  void lay_out_with_glyphs(const platform::Events& events, double seconds);
  void lay_out(const platform::Events& events, double seconds);
  void follow_requests(const platform::Events& events);
  void open_replay_file(const std::filesystem::path& path);
  void open_dropped_file(const std::filesystem::path& path);
  bool game_waits() const;
  // Lends the tools the app, and then goes where they ask.
  void with_tools(const std::function<void(ToolContext&)>& use);
  ToolContext tool_context();
  std::vector<MenuEntry> entries_left_off_the_bar();
  bool presenting() const { return screen_ && ui_.view == ui::View::presenter; }
  bool covered() const { return help_open_ || tools_.covering(); }
  bool screen_is_covered() const {
    return (screen_ && screen_->covered()) || (studio_ && studio_->covered());
  }
  Rect bar_area() const;
  Rect draw_shared_buttons();
  void change_text_size(int steps);
  double scale() const;
  double largest_scale() const;
  bool moving() const;

  const course::Catalog& catalog_;
  course::Catalog course_;  // with Part III
  platform::Window& window_;
  progress::Store& store_;
  lesson::Language language_;
  ui::Ui ui_;
  ChapterLayout layout_;
  studio::Shelf shelf_;
  studio::Formulas formulas_;
  Launcher launcher_;
  Toolbox tools_;
  NoticeBoard notice_board_;
  std::unique_ptr<ChapterScreen> screen_;
  std::unique_ptr<StudioScreen> studio_;
  std::optional<studio::Game> received_;
  // The game, kept as it was while the learner is elsewhere.
  std::unique_ptr<ChapterScreen> parked_;
  bool came_from_game_ = false;  // by one of its links, so the way out leads back to it
  std::optional<double> forced_scale_;
  std::optional<double> last_frame_at_;
  double size_shown_until_ = 0;
  int frames_owed_ = 1;
  bool help_open_ = false;
};

}  // namespace shmup::app
