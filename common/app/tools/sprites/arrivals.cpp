#include "common/app/tools/sprites/arrivals.h"

#include <algorithm>

#include "common/platform/files/files.h"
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

bool is_wanted(const fs::path& file, const Paths& places) {
  return std::any_of(places.begin(), places.end(),
                     [&](const fs::path& place) { return sprites::is_spelt_alike(place, file); });
}

// A file that is already there stays.
fs::path copy_beside(const fs::path& neighbour, const fs::path& file) {
  fs::path copy = neighbour.parent_path() / file.filename();
  std::error_code ignored;
  fs::copy_file(file, copy, ignored);
  return copy;
}

void copy_wanted_beside(const fs::path& neighbour, const Paths& places, const Paths& offered) {
  for (const fs::path& file : offered) {
    if (is_wanted(file, places)) copy_beside(neighbour, file);
  }
}

}  // namespace

bool are_namesakes(const fs::path& a, const fs::path& b) {
  return platform::shown_path(a) == platform::shown_path(b);
}

fs::path file_to_open(const Arrivals& arrivals, sprites::Reader& reader) {
  const Paths& files = arrivals.files;
  for (const fs::path& file : files) {
    const Paths places = picture_places_of(file, reader);
    if (places.empty()) continue;
    if (platform::in_browser() && !has_a_file(places))
      copy_wanted_beside(file, places, arrivals.earlier);
    return file;
  }
  if (const std::optional<fs::path>& atlas = arrivals.last_atlas) {
    const Paths places =
        arrivals.its_pictures.empty() ? picture_places_of(*atlas, reader) : arrivals.its_pictures;
    for (const fs::path& file : files) {
      if (std::count(places.begin(), places.end(), file) > 0) return *atlas;
      if (!platform::in_browser() || !is_wanted(file, places)) continue;
      // The atlas goes to the picture, since an older one of that name may lie beside the atlas.
      copy_wanted_beside(file, places, places);
      return copy_beside(file, *atlas);
    }
  }
  // A damaged atlas has more to say than its picture.
  const auto other = std::find_if(files.begin(), files.end(), [](const fs::path& file) {
    return std::count(sprites::atlas_extensions.begin(), sprites::atlas_extensions.end(),
                      file.extension().string()) > 0;
  });
  return other != files.end() ? *other : files.front();
}

std::vector<std::string> names_besides(const Paths& used, const Paths& files) {
  std::vector<std::string> names;
  for (const fs::path& file : files) {
    if (!is_wanted(file, used)) names.push_back(file.filename().string());
  }
  return names;
}

}  // namespace shmup::app
