#include "common/app/tools/sprites/arrivals.h"

#include <algorithm>

#include "common/platform/window/host.h"
#include "common/sprites/picture_search.h"

namespace shmup::app {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<fs::path>;

Paths picture_places_of(const fs::path& atlas, sprites::Reader& reader) {
  Paths places = reader.files_of(atlas);
  places.erase(places.begin());
  return places;
}

bool has_a_file(const Paths& places) {
  std::error_code ignored;
  return std::any_of(places.begin(), places.end(),
                     [&](const fs::path& place) { return fs::exists(place, ignored); });
}

// True if any of the `offered` is wanted. A file that is already there stays.
bool copy_beside(const fs::path& atlas, const Paths& places, const Paths& offered) {
  bool any_wanted = false;
  for (const fs::path& file : offered) {
    const auto wanted = [&](const fs::path& place) { return sprites::is_spelt_alike(place, file); };
    if (std::none_of(places.begin(), places.end(), wanted)) continue;
    std::error_code ignored;
    fs::copy_file(file, atlas.parent_path() / file.filename(), ignored);
    any_wanted = true;
  }
  return any_wanted;
}

}  // namespace

fs::path file_to_open(const Arrivals& arrivals, sprites::Reader& reader) {
  const Paths& files = arrivals.files;
  for (const fs::path& file : files) {
    const Paths places = picture_places_of(file, reader);
    if (places.empty()) continue;
    if (platform::in_browser() && !has_a_file(places)) copy_beside(file, places, arrivals.earlier);
    return file;
  }
  if (const std::optional<fs::path>& atlas = arrivals.waiting_atlas) {
    const Paths places = picture_places_of(*atlas, reader);
    const bool completes = platform::in_browser()
                               ? copy_beside(*atlas, places, files)
                               : std::find_first_of(places.begin(), places.end(), files.begin(),
                                                    files.end()) != places.end();
    if (completes) return *atlas;
  }
  // A damaged atlas has more to say than its picture.
  const auto other = std::find_if(files.begin(), files.end(), [](const fs::path& file) {
    return file.extension() == ".json" || file.extension() == ".xml" ||
           file.extension() == ".atlas";
  });
  return other != files.end() ? *other : files.front();
}

}  // namespace shmup::app
