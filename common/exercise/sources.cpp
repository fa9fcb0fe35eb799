#include "common/exercise/sources.h"

#include "common/exercise/folder.h"
#include "common/exercise/judge.h"
#include "common/exercise/source_text.h"
#include "common/platform/window/window.h"

namespace shmup::exercise {
namespace {

using EditedFiles = std::vector<std::pair<Exercise, std::string>>;

EditedFiles edited_files(const course::Catalog& catalog, const std::filesystem::path& folder) {
  EditedFiles files;
  for (const Exercise& exercise : all_exercises(catalog)) {
    try {
      std::string text = read_source(folder / exercise.file_name);
      if (!is_starter(exercise, text)) files.emplace_back(exercise, std::move(text));
    } catch (const BadInput&) {
      continue;  // a file that cannot be read does not pass
    }
  }
  return files;
}

OwnSources those_that_pass(const EditedFiles& files, const GiveUp& give_up) {
  OwnSources sources;
  try {
    for (const auto& [exercise, text] : files) {
      if (Judge(exercise).check({text}, give_up).kind == Result::Kind::passed)
        sources.passing[exercise.id] = text;
    }
  } catch (const platform::Unavailable& lacking) {
    sources.trouble = lacking.message;
  }
  return sources;
}

}  // namespace

std::function<std::string(const std::string&)> reader_of_files(const course::Catalog& catalog,
                                                               const progress::Progress& progress) {
  return [&catalog, &progress](const std::string& id) -> std::string {
    const std::optional<std::filesystem::path> folder = watched_folder(progress);
    try {
      return folder ? read_source(*folder / find_exercise(catalog, id).file_name) : "";
    } catch (const BadInput&) {
      return "";
    }
  };
}

SourceCheck::SourceCheck(const course::Catalog& catalog, const progress::Progress& progress) {
  const std::optional<std::filesystem::path> folder = watched_folder(progress);
  EditedFiles files = folder ? edited_files(catalog, *folder) : EditedFiles();
  if (files.empty()) return;
  found_ = std::async(std::launch::async, [this, files = std::move(files)] {
    return those_that_pass(files, [this](Work) { return stopping_.load(); });
  });
}

bool SourceCheck::finished() const {
  return !found_.valid() || found_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

OwnSources SourceCheck::take() {
  return found_.valid() ? found_.get() : OwnSources();
}

}  // namespace shmup::exercise
