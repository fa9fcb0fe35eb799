#include "common/app/tools/export/export_work.h"

#include <utility>

#include "common/sprites/choice.h"

namespace shmup::app {

exporting::OwnWork gather_own_work(exercise::OwnSources sources, const progress::Progress& progress,
                                   sprites::Reader& reader, std::vector<Message>& warnings) {
  constexpr int widest_texture = 8192;
  exporting::OwnWork own;
  own.files = std::move(sources.passing);
  if (sources.trouble) warnings.push_back({"export.files_left_out", {}, {*sources.trouble}});
  for (const sprites::Part part : sprites::parts) {
    try {
      if (const auto choice = sprites::remembered_choice(progress.preferences, part))
        own.art[part] = sprites::make_art(*reader.read(choice->file), *choice, widest_texture);
    } catch (const BadInput& unreadable) {
      warnings.push_back({"export.art_left_out", {}, {unreadable.message}});
    }
  }
  return own;
}

}  // namespace shmup::app
