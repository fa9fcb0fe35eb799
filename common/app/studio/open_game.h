// The game on screen, and where it is kept. An example or someone else's game is only looked at
// until its first change, which makes a copy of the learner's own.
#pragma once

#include <memory>
#include <string>

#include "common/app/shell/destination.h"
#include "common/studio/work/shelf.h"

namespace shmup::app {

class OpenGame {
 public:
  // Throws BadInput.
  OpenGame(studio::Shelf& shelf, StudioPlace place, lesson::Language language);

  const studio::Game& game() const { return file_ ? file_->game() : place_.game; }
  studio::Shelf& shelf() const { return *shelf_; }
  const StudioPlace& place() const { return place_; }
  const studio::GameFile* file() const { return file_.get(); }
  // It changes with the source or the art.
  std::size_t revision() const { return file_ ? file_->revision() : 0; }
  // A step's own program never becomes a game.
  bool is_a_lessons() const { return place_.kind == StudioPlace::Kind::lesson; }
  // "Saved", or why it is not.
  Message state() const;

  studio::GameFile& own_file();
  void edit(std::string source);
  // Changes the text, but does not make the game the learner's own.
  void show(std::string source);
  // History keeps the text as it is now.
  void close_version();
  // Throws BadInput.
  void rename(const std::string& name);

 private:
  studio::Shelf* shelf_;
  StudioPlace place_;
  std::shared_ptr<studio::GameFile> file_;
};

}  // namespace shmup::app
