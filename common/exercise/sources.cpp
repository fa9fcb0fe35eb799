#include "common/exercise/sources.h"

#include "common/exercise/folder.h"
#include "common/exercise/judge.h"
#include "common/exercise/source_text.h"
#include "common/platform/window/window.h"

namespace shmup::exercise {

std::vector<OwnSource> passing_sources(const course::Catalog& catalog,
                                       const progress::Progress& progress) {
  std::vector<OwnSource> sources;
  const std::optional<std::filesystem::path> folder = watched_folder(progress);
  if (!folder) return sources;
  for (const Exercise& exercise : all_exercises(catalog)) {
    try {
      const std::string text = read_source(*folder / exercise.file_name);
      if (is_starter(exercise, text)) continue;
      if (Judge(exercise).check({text}).kind == Result::Kind::passed)
        sources.push_back({exercise.id, text});
    } catch (const BadInput&) {
      continue;  // a file that cannot be read does not pass
    } catch (const platform::Unavailable&) {
      break;
    }
  }
  return sources;
}

}  // namespace shmup::exercise
