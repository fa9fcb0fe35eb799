#include "common/studio/work/shelf.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <ctime>

#include "common/platform/files/files.h"
#include "common/platform/files/folders.h"
#include "common/text/text.h"

namespace shmup::studio {
namespace {

constexpr const char* source_name = "game.cpp";
constexpr const char* version_name = "version.txt";
constexpr const char* removed_name = ".removed";

std::vector<std::string> games_in(const std::filesystem::path& folder) {
  std::vector<std::pair<std::filesystem::file_time_type, std::string>> found;
  for (const platform::FolderEntry& entry : platform::list_folder(folder, {}).entries) {
    std::error_code missing;
    const auto changed =
        std::filesystem::last_write_time(folder / entry.name / source_name, missing);
    if (!missing) found.emplace_back(changed, entry.name);
  }
  std::sort(found.rbegin(), found.rend());
  std::vector<std::string> names;
  names.reserve(found.size());
  for (auto& [changed, name] : found) names.push_back(std::move(name));
  return names;
}

}  // namespace

Shelf::Shelf(const std::filesystem::path& data_folder)
    : folder_(data_folder.empty() ? data_folder : data_folder / "games") {}

std::filesystem::path Shelf::file_of(const std::string& name) const {
  return folder_ / name / source_name;
}

std::vector<std::string> Shelf::names() const {
  std::vector<std::string> names = folder_.empty() ? std::vector<std::string>() : games_in(folder_);
  for (const auto& [path, file] : open_) {
    const std::string& name = file->game().name;
    if (holds(*file) && std::find(names.begin(), names.end(), name) == names.end())
      names.insert(names.begin(), name);
  }
  return names;
}

std::vector<std::string> Shelf::removed_names() const {
  return folder_.empty() ? std::vector<std::string>() : games_in(folder_ / removed_name);
}

std::vector<Game> Shelf::games() {
  std::vector<Game> all;
  for (const std::string& name : names()) {
    try {
      all.push_back(open_file(file_of(name))->game());
    } catch (const BadInput& unreadable) {
      notices_.push_back(unreadable.message);
    }
  }
  return all;
}

// A later release's games can be read, but it may keep things beside them that this one would
// spoil.
bool Shelf::is_read_only() {
  if (folder_.empty()) return true;
  const std::string version = platform::read_text_file(folder_ / version_name, 64).text;
  if (parse_number(version).value_or(games_format) <= games_format) return false;
  notices_.push_back({"games.newer_folder", {platform::shown_path(folder_)}});
  return true;
}

std::shared_ptr<GameFile> Shelf::open(const std::string& name) {
  const std::vector<std::string> known = names();
  if (std::find(known.begin(), known.end(), name) == known.end())
    throw BadInput({"games.unknown", {name}});
  return open_file(file_of(name));
}

std::shared_ptr<GameFile> Shelf::open_file(const std::filesystem::path& file) {
  if (open_.contains(file)) return open_.at(file);
  const std::filesystem::path history =
      file.parent_path().parent_path() == folder_
          ? file.parent_path() / "history"
          : folder_ / ".elsewhere" /
                fmt::format("{}-{:x}", as_game_name(file.stem().string()),
                            std::hash<std::string>()(file.string()));
  auto opened = std::make_shared<GameFile>(file, history, is_read_only());
  return open_[file] = std::move(opened);
}

std::string Shelf::free_name(const std::filesystem::path& in, const std::string& wanted) const {
  const std::string stem = as_game_name(wanted);
  std::string name = stem;
  std::error_code ignored;
  for (int number = 2; open_.contains(in / name / source_name) ||
                       (!folder_.empty() && std::filesystem::exists(in / name, ignored));
       ++number) {
    // With room for the number.
    std::size_t end = 0;
    for (int count = 0; count < 34 && end < stem.size(); ++count) next_character(stem, end);
    name = fmt::format("{} {}", stem.substr(0, end), number);
  }
  return name;
}

std::shared_ptr<GameFile> Shelf::add(Game game) {
  game.name = free_name(folder_, game.name);
  const std::filesystem::path file = file_of(game.name);
  return open_[file] = std::make_shared<GameFile>(file, file.parent_path() / "history",
                                                  is_read_only(), std::move(game));
}

std::string Shelf::move_game(const std::filesystem::path& from, const std::filesystem::path& into,
                             const std::string& wanted) {
  save_now();
  const auto open = open_.find(from / source_name);
  if (is_read_only() || (open != open_.end() && !open->second->is_saved()))
    throw BadInput({"games.not_saved_yet"});
  std::string name = free_name(into, wanted);
  std::error_code error;
  std::filesystem::create_directories(into, error);
  if (!error) std::filesystem::rename(from, into / name, error);
  if (error) throw BadInput({"error.cannot_write", {platform::shown_path(from), error.message()}});
  open_.erase(from / source_name);
  return name;
}

std::string Shelf::rename(const std::string& name, const std::string& wanted) {
  return as_game_name(wanted) == name ? name : move_game(folder_ / name, folder_, wanted);
}

void Shelf::remove(const std::string& name) {
  move_game(folder_ / name, folder_ / removed_name, name);
}

std::string Shelf::bring_back(const std::string& name) {
  return move_game(folder_ / removed_name / name, folder_, name);
}

void Shelf::keep(double now_seconds) {
  constexpr double seconds_between_looks = 0.2;
  if (std::abs(now_seconds - kept_at_) < seconds_between_looks) return;
  kept_at_ = now_seconds;
  save_now();
}

void Shelf::save_now() {
  bool wrote = false;
  for (const auto& [path, file] : open_) {
    wrote = file->keep(std::time(nullptr)) || wrote;
    for (Message& notice : file->take_notices()) notices_.push_back(std::move(notice));
  }
  std::erase_if(open_, [](const auto& entry) {
    return entry.second.use_count() == 1 && entry.second->is_saved();
  });
  std::error_code ignored;
  if (wrote && !std::filesystem::exists(folder_ / version_name, ignored))
    platform::write_atomically(folder_ / version_name, std::to_string(games_format) + "\n");
}

}  // namespace shmup::studio
