// A game that is open, kept in step with its .cpp file, which another editor may change too.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/platform/files/watch.h"
#include "common/studio/game.h"
#include "common/studio/work/past_versions.h"
#include "common/text/message.h"

namespace shmup::studio {

// Its source, and the pictures in art/ beside it. Throws BadInput if the source cannot be read; a
// picture that cannot is left out, and noted in `warnings`.
Game read_game(const std::filesystem::path& file, std::vector<Message>& warnings);

class GameFile {
 public:
  // Throws BadInput if it cannot be read. A `read_only` one is never written.
  GameFile(std::filesystem::path file, std::filesystem::path history, bool read_only);
  // One that has no file yet. The first `keep` writes it.
  GameFile(std::filesystem::path file, std::filesystem::path history, bool read_only, Game game);
  GameFile(const GameFile&) = delete;

  const Game& game() const { return game_; }
  const std::filesystem::path& path() const { return file_; }
  // It changes with the source or the art.
  std::size_t revision() const { return revision_; }
  bool is_saved() const { return game_.source == on_disk_ && unsaved_art_.empty(); }
  bool is_in_trouble() const { return !trouble_.empty() || (read_only_ && !is_saved()); }
  const PastVersions& past() const { return past_; }

  void edit(std::string source);
  // History keeps the text as it is now, however little the next change replaces.
  void close_version() { past_.close_version(); }
  // Null removes it.
  void set_art(const std::string& name, std::shared_ptr<const sprites::Art> art);
  // Those that were taken out, and can be put back.
  OwnArt removed_art() const;

  // Saves what has changed, or takes up another writer's text. True if it wrote.
  bool keep(std::int64_t unix_seconds);
  std::vector<Message> take_notices() { return std::exchange(notices_, {}); }

 private:
  void take_up_file(std::int64_t now);
  std::error_code save_art(const std::string& name, std::int64_t now) const;
  std::optional<Message> save(std::int64_t now);

  std::filesystem::path file_;
  platform::FileWatch watch_;
  std::vector<Message> notices_;
  Game game_;
  std::optional<std::string> on_disk_;
  std::vector<std::string> unsaved_art_;
  PastVersions past_;
  std::size_t revision_ = 0;
  std::string trouble_;  // the key of the warning that still holds
  bool read_only_;
};

}  // namespace shmup::studio
