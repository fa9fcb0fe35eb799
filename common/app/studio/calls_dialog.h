// "What can I call?": every call, formula and picture, each with a line to insert.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/studio/code/calls.h"
#include "common/studio/code/headers.h"
#include "common/ui/ui.h"

namespace shmup::app {

class CallsDialog {
 public:
  enum class Page : std::size_t { calls, formulas, pictures };

  struct Wish {
    bool close = false;
    std::optional<std::string> insert;
    std::string insert_in;  // "draw" or "update", if it belongs in one
    bool add_art = false;
    std::optional<std::pair<std::string, std::shared_ptr<const sprites::Art>>>
        set_art;  // null removes
  };

  CallsDialog(studio::Formulas& formulas, Page page, studio::OwnArt removed)
      : formulas_(&formulas), page_(page), removed_(std::move(removed)) {}

  Wish draw(ui::Ui& ui, const studio::Game& game);

 private:
  void draw_calls(ui::Ui& ui, Vec2& at, double room, Wish& wish) const;
  void draw_pictures(ui::Ui& ui, const studio::Game& game, Vec2& at, double room, Wish& wish);

  studio::Formulas* formulas_;
  Page page_;
  studio::OwnArt removed_;
  std::vector<studio::CallGroup> groups_;
  std::optional<std::pair<Page, lesson::Language>> loaded_;
};

}  // namespace shmup::app
