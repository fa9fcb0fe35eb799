#include "common/studio/work/game_file.h"

#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "common/platform/files/files.h"
#include "common/platform/files/folders.h"
#include "common/text/text.h"

namespace shmup::studio {
namespace {

namespace fs = std::filesystem;

platform::TextFile read_source_file(const fs::path& file) {
  return platform::read_text_file(file, max_game_bytes,
                                  platform::Encodings::shift_jis_and_latin1_too);
}

std::string source_at(const fs::path& file) {
  const platform::TextFile read = read_source_file(file);
  const std::string shown = platform::shown_path(file);
  if (read.error == std::errc::file_too_large)
    throw BadInput(
        {"games.in_file", {shown}, {{"studio.too_long", {std::to_string(max_game_bytes >> 10U)}}}});
  if (read.error) throw BadInput({"games.unreadable", {shown, read.error.message()}});
  if (read.text.find('\0') != std::string::npos) throw BadInput({"games.not_text", {shown}});
  return read.text;
}

std::shared_ptr<const sprites::Art> read_art(const fs::path& picture) {
  std::error_code error;
  if (fs::file_size(picture, error) > max_parcel_bytes) throw BadInput({"games.bad_art"});
  std::ostringstream bytes;
  bytes << std::ifstream(picture, std::ios::binary).rdbuf();
  const std::string times =
      platform::read_text_file(fs::path(picture).replace_extension(".json"), max_game_bytes).text;
  try {
    return art_from(bytes.str(),
                    times.empty()
                        ? std::vector<int>()
                        : nlohmann::json::parse(times).at("durations_ms").get<std::vector<int>>());
  } catch (const nlohmann::json::exception&) {
    throw BadInput({"games.bad_art"});
  }
}

Message failed_save(const fs::path& file, std::error_code error) {
  return {platform::is_out_of_space(error) ? "games.disk_full" : "games.cannot_save",
          {platform::shown_path(file), error.message()}};
}

}  // namespace

Game read_game(const fs::path& file, std::vector<Message>& warnings) {
  const fs::path named = file.stem() == "game"
                             ? fs::absolute(file).lexically_normal().parent_path().filename()
                             : file.stem();
  Game game{as_game_name(named.string()), source_at(file)};
  const fs::path folder = file.parent_path() / "art";
  for (const platform::FolderEntry& entry : platform::list_folder(folder, {".png"}).entries) {
    const fs::path picture = folder / entry.name;
    try {
      if (!entry.folder) game.art[as_sprite_name(picture.stem().string())] = read_art(picture);
    } catch (const BadInput& refused) {
      warnings.push_back({"games.in_file", {platform::shown_path(picture)}, {refused.message}});
    }
  }
  return game;
}

GameFile::GameFile(fs::path file, fs::path history, bool read_only)
    : GameFile(std::move(file), std::move(history), read_only, {}) {
  game_ = read_game(file_, notices_);
  on_disk_ = game_.source;
}

GameFile::GameFile(fs::path file, fs::path history, bool read_only, Game game)
    : file_(std::move(file)),
      watch_({file_}),
      game_(std::move(game)),
      past_(std::move(history)),
      read_only_(read_only) {
  for (const auto& [name, art] : game_.art) unsaved_art_.push_back(name);
}

void GameFile::edit(std::string source) {
  if (source == game_.source) return;
  // Another window may have renamed or removed the game, and it is then written again whole.
  if (std::error_code ignored; is_saved() && !fs::exists(file_, ignored)) {
    for (const auto& [name, art] : game_.art) {
      if (!fs::exists(file_.parent_path() / "art" / (name + ".png"), ignored))
        unsaved_art_.push_back(name);
    }
  }
  game_.source = std::move(source);
  ++revision_;
}

void GameFile::set_art(const std::string& name, std::shared_ptr<const sprites::Art> art) {
  game_.art.erase(name);
  if (art) game_.art[name] = std::move(art);
  unsaved_art_.push_back(name);
  ++revision_;
}

OwnArt GameFile::removed_art() const {
  OwnArt removed;
  for (const auto& [name, picture] : past_.pictures()) {
    try {
      if (!game_.art.contains(name)) removed[name] = read_art(picture);
    } catch (const BadInput&) {
      continue;  // it was never in the game either
    }
  }
  return removed;
}

bool GameFile::keep(std::int64_t unix_seconds) {
  if (is_saved()) {
    trouble_.clear();
    if (watch_.saved_again()) take_up_file(unix_seconds);
    return false;
  }
  if (read_only_) return false;
  const std::optional<Message> trouble = save(unix_seconds);
  const std::string key = trouble ? trouble->key : "";
  if (std::exchange(trouble_, key) != key)
    notices_.push_back(trouble.value_or(Message{"games.saving_again"}));
  return !trouble;
}

// A file that has gone, or is no game any more, leaves the game as it is.
void GameFile::take_up_file(std::int64_t now) {
  if (std::error_code error; !fs::exists(file_, error) && !error)
    return notices_.push_back({"games.gone", {game_.name}});
  try {
    Game read = read_game(file_, notices_);
    if (read.source == game_.source) return;
    if (!read_only_) past_.archive(game_.source, now);
    on_disk_ = game_.source = std::move(read.source);
    game_.art = std::move(read.art);
    ++revision_;
  } catch (const BadInput& refused) {
    notices_.push_back(refused.message);
  }
}

// A picture that was there may be the learner's only copy of it.
std::error_code GameFile::save_art(const std::string& name, std::int64_t now) const {
  const fs::path folder = file_.parent_path() / "art";
  std::vector<fs::path> earlier;
  for (const platform::FolderEntry& entry :
       platform::list_folder(folder, {".png", ".json"}).entries) {
    if (!entry.folder && as_sprite_name(fs::path(entry.name).stem().string()) == name)
      earlier.push_back(folder / entry.name);
  }
  if (const std::error_code error = past_.set_aside(earlier, now)) return error;
  const auto art = game_.art.find(name);
  if (art == game_.art.end()) return {};
  const std::error_code error = platform::write_with_folders(
      folder / (name + ".json"),
      nlohmann::json({{"durations_ms", art->second->durations_ms}}).dump());
  return error ? error
               : platform::write_atomically(folder / (name + ".png"),
                                            platform::encode_png(art->second->strip));
}

// Whatever is written over, and whatever is written, is among the past versions first.
std::optional<Message> GameFile::save(std::int64_t now) try {
  std::error_code error;
  const bool is_there = fs::exists(file_, error);
  for (; !unsaved_art_.empty(); unsaved_art_.pop_back()) {
    if ((error = save_art(unsaved_art_.back(), now))) return failed_save(file_, error);
  }
  if (game_.source == on_disk_) return std::nullopt;
  if (is_there) {
    const std::string found = source_at(file_);
    error = past_.archive(found, now);
    if (found != on_disk_ && !error) notices_.push_back({"games.changed_meanwhile"});
    if (!error) on_disk_ = found;
  }
  if (!error) error = is_there ? past_.follow(game_.source, now) : past_.archive(game_.source, now);
  if (!error) error = platform::write_with_folders(file_, game_.source);
  if (error) return failed_save(file_, error);
  on_disk_ = game_.source;
  return std::nullopt;
} catch (const BadInput& refused) {
  return refused.message;
}

}  // namespace shmup::studio
