// A game's text in the editor, with what is wrong with it, and the way through a tick.
#pragma once

#include <optional>
#include <string>

#include "common/studio/run/game_walk.h"
#include "common/ui/editor/editor.h"
#include "common/ui/editor/symbol_keys.h"

namespace shmup::ui {

class GameCode {
 public:
  enum class Request { none, calls, pictures, history, step, stop_stepping, go_to_fault };

  struct Shown {
    const studio::GamePlay& play;
    std::string title;
    bool is_stepping = false;
    studio::GameWalk* walk = nullptr;  // null too while the past is played again
    bool is_a_game = true;             // a lesson's program has no pictures and no history
  };

  TextModel& model() { return editor_.model(); }
  bool has_keyboard(const Ui& ui) const { return editor_.has_keyboard(ui); }
  // On a line of its own, below the caret's.
  void insert_line(Ui& ui, const std::string& code);

  // For a lesson. Both are by line.
  void mark(std::vector<bool> focus, std::vector<bool> changed) {
    focus_ = std::move(focus);
    changed_ = std::move(changed);
  }
  void reveal(std::size_t offset) { editor_.reveal(offset); }
  void start_typing_at(Ui& ui, std::size_t offset) { editor_.start_typing_at(ui, offset); }

  // A frame calls these in order, with the text passed on between them.
  void take_keys(Ui& ui);
  Request draw(Ui& ui, const Shown& shown, Rect area);

  // Takes its room from the bottom of `area`.
  static Request draw_stepping(Ui& ui, studio::GameWalk* walk, Rect& area);

 private:
  Request draw_header(Ui& ui, const Shown& shown, Rect row) const;
  Request draw_status(Ui& ui, const Shown& shown, Rect& area);
  void mark_lines(const Shown& shown);

  Editor editor_{"studio.text", Editor::Colours::cpp};
  SymbolKeys keys_;
  std::vector<bool> focus_;
  std::vector<bool> changed_;
  double width_ = 400;
  std::optional<std::size_t> marked_;  // the walk's revision
};

}  // namespace shmup::ui
