#include "common/exercise/folder.h"

#include "common/platform/files/files.h"

namespace shmup::exercise {
namespace {

namespace fs = std::filesystem;

constexpr const char* folder_preference = "exercises.folder";

// A link that leads nowhere is the learner's too.
bool is_taken(const fs::path& path) {
  std::error_code ignored;
  return fs::symlink_status(path, ignored).type() != fs::file_type::not_found;
}

void refuse_on(std::error_code error, const fs::path& path) {
  if (error) throw BadInput({"error.cannot_write", {path.string(), error.message()}});
}

}  // namespace

std::optional<fs::path> watched_folder(const progress::Progress& progress) {
  const auto saved = progress.preferences.find(folder_preference);
  if (saved == progress.preferences.end() || saved->second.empty()) return std::nullopt;
  return saved->second;
}

void watch_folder(progress::Progress& progress, const fs::path& folder) {
  std::error_code ignored;
  progress.preferences[folder_preference] =
      fs::weakly_canonical(fs::absolute(folder), ignored).string();
}

std::vector<std::string> write_starters(const fs::path& folder,
                                        const std::vector<Exercise>& exercises,
                                        lesson::Language language) {
  std::error_code error;
  fs::create_directories(folder, error);
  refuse_on(error, folder);
  std::vector<std::string> written;
  for (const Exercise& exercise : exercises) {
    const fs::path path = folder / exercise.file_name;
    // A folder that cannot be searched says nothing of what it holds.
    if (fs::symlink_status(path, error).type() == fs::file_type::none) refuse_on(error, path);
    if (is_taken(path)) continue;
    refuse_on(platform::write_atomically(path, starter_text(exercise, language)), path);
    written.push_back(exercise.file_name);
  }
  return written;
}

std::optional<fs::path> start_again(const fs::path& folder, const Exercise& exercise,
                                    lesson::Language language) {
  const fs::path path = folder / exercise.file_name;
  std::optional<fs::path> kept;
  std::error_code error;
  if (fs::exists(fs::symlink_status(path, error))) {
    for (int number = 1; !kept || is_taken(*kept); ++number) {
      kept = folder / (path.stem().string() + ".old" + std::to_string(number) + ".cpp");
    }
    fs::rename(path, *kept, error);
    refuse_on(error, *kept);
  }
  write_starters(folder, {exercise}, language);
  return kept;
}

}  // namespace shmup::exercise
