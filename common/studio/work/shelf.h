// The learner's games, in games/ of the data folder. docs/studio.md describes what is in it.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "common/studio/work/game_file.h"

namespace shmup::studio {

class Shelf {
 public:
  // With no folder, nothing is written. It reads nothing until it is asked.
  explicit Shelf(const std::filesystem::path& data_folder);
  ~Shelf() { save_now(); }
  Shelf(const Shelf&) = delete;

  // The last changed first.
  std::vector<std::string> names() const;
  std::vector<std::string> removed_names() const;
  // One that cannot be read is left out, with a notice.
  std::vector<Game> games();

  // These throw BadInput.
  std::shared_ptr<GameFile> open(const std::string& name);
  // One that lies elsewhere, and stays there.
  std::shared_ptr<GameFile> open_file(const std::filesystem::path& file);
  // Both give the name that it gets, which differs from every other game's.
  std::string rename(const std::string& name, const std::string& wanted);
  std::string bring_back(const std::string& removed_name);
  void remove(const std::string& name);

  std::shared_ptr<GameFile> add(Game game);
  bool holds(const GameFile& file) const { return file.path() == file_of(file.game().name); }

  // Call it at least four times a second. It saves within half a second.
  void keep(double now_seconds);
  void save_now();
  std::vector<Message> take_notices() { return std::exchange(notices_, {}); }

 private:
  std::filesystem::path file_of(const std::string& name) const;
  bool is_read_only();
  std::string move_game(const std::filesystem::path& from, const std::filesystem::path& into,
                        const std::string& wanted);
  std::string free_name(const std::filesystem::path& in, const std::string& wanted) const;

  std::filesystem::path folder_;
  // One stays here after its screen has closed, until it is saved.
  std::map<std::filesystem::path, std::shared_ptr<GameFile>> open_;
  std::vector<Message> notices_;
  double kept_at_ = 0;
};

}  // namespace shmup::studio
