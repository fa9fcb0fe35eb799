// A feature that lives in the top bar's menu, beside the course: export, own sprites and the like.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/app/screens/chapter_screen.h"
#include "common/app/studio/studio_screen.h"
#include "common/platform/window/window.h"
#include "common/progress/store.h"

namespace shmup::app {

struct ToolContext {
  const course::Catalog& catalog;
  platform::Window& window;
  progress::Store& store;
  ui::Ui& ui;
  shmup::studio::Shelf& shelf;
  ChapterScreen* screen = nullptr;  // null outside a chapter
  StudioScreen* studio = nullptr;
  std::optional<Destination> destination;  // set it to go there after this frame

  GameScreen* program() const { return studio != nullptr ? studio->game_screen() : nullptr; }
  GameScreen* game() const {
    return program() != nullptr && program()->shows_a_game() ? program() : nullptr;
  }
  // Null outside a lesson.
  course::StepWork* step() const {
    if (screen != nullptr) return &screen->study();
    return program() != nullptr && program()->lesson() != nullptr ? &program()->lesson()->step()
                                                                  : nullptr;
  }
};

struct MenuEntry {
  std::string key;  // of its label in the strings; also its name in Ui::asked_for
  std::function<void(ToolContext&)> act;  // runs between frames
  bool enabled = true;
  std::optional<bool> ticked;
  std::string shortcut;                // shown beside it; the tool takes the key itself, in `draw`
  ui::Topic topic = ui::Topic::files;  // its tool's
  std::string why_not = "menu.needs_chapter";  // the key of what is shown under it when greyed
};

// Any method may throw BadInput, which the app shows as a notice.
class Tool {
 public:
  virtual ~Tool() = default;
  virtual ui::Topic topic() const { return ui::Topic::files; }  // of those notices
  virtual std::vector<MenuEntry> entries(const ToolContext& context) = 0;
  // Runs before every frame, and a few times a second when idle. True asks for a frame.
  virtual bool keep(ToolContext& /*context*/) { return false; }
  // A file was dropped on the window. False passes it on.
  virtual bool take_file(ToolContext& /*context*/, const std::filesystem::path& /*path*/) {
    return false;
  }
  // Draws its dialog, if one is open, over the screen.
  virtual void draw(ToolContext& /*context*/) {}
  // While true, the screen beneath stands still and takes no input.
  virtual bool modal() const { return false; }
};

std::unique_ptr<Tool> make_exercise_tool();
std::unique_ptr<Tool> make_export_tool();
std::unique_ptr<Tool> make_games_tool();
std::unique_ptr<Tool> make_handout_tool();
std::unique_ptr<Tool> make_lesson_tool();
std::unique_ptr<Tool> make_plain_lesson_tool();
std::unique_ptr<Tool> make_progress_tool();
std::unique_ptr<Tool> make_scene_tool();
std::unique_ptr<Tool> make_sound_tool();
std::unique_ptr<Tool> make_sprite_tool();
std::unique_ptr<Tool> make_view_tool();

}  // namespace shmup::app
