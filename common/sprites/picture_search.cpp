#include "common/sprites/picture_search.h"

#include <algorithm>

#include "common/text/text.h"

namespace shmup::sprites {
namespace {

namespace fs = std::filesystem;

// Windows and macOS ignore case, and macOS may write ボ as ホ and a separate mark.
std::u32string comparable_name(const fs::path& path) {
  constexpr char32_t voiced_mark = 0x3099;
  constexpr char32_t half_voiced_mark = 0x309A;
  const std::string name = lower_case(path.filename().string());
  std::u32string letters;
  for (std::size_t at = 0; at < name.size();) {
    const char32_t letter = next_character(name, at);
    if (letters.empty() || (letter != voiced_mark && letter != half_voiced_mark)) {
      letters += letter;
    } else {
      // Each marked kana follows its plain one, except for ヴ.
      letters.back() =
          letters.back() == U'ウ' ? U'ヴ' : letters.back() + (letter - voiced_mark + 1);
    }
  }
  return letters;
}

}  // namespace

std::vector<fs::path> picture_places(const fs::path& atlas, std::string written, bool only_one) {
  std::replace(written.begin(), written.end(), '\\', '/');
  const fs::path folder = atlas.parent_path();
  const std::string name = written.substr(written.find_last_of("/:") + 1);
  const bool absolute = written.starts_with('/') || written.find(':') != std::string::npos;
  std::vector<fs::path> places;
  if (!name.empty()) {
    if (!absolute && written != name) places.push_back(folder / written);
    places.push_back(folder / name);
    // A path on the network is not followed: a file from a stranger could name any host.
    if (absolute && !written.starts_with("//")) places.emplace_back(written);
  }
  // Both files may have been renamed, or the atlas may name none.
  for (const std::string_view extension : picture_extensions) {
    const fs::path twin = fs::path(atlas).replace_extension(extension);
    if (twin != atlas && (only_one || name.empty())) places.push_back(twin);
  }
  return places;
}

std::vector<fs::path> with_pictures(const fs::path& file, const std::vector<std::string>& named) {
  std::vector<fs::path> files = {file};
  for (const std::string& written : named) {
    for (const fs::path& place : picture_places(file, written, named.size() == 1))
      files.push_back(find_however_spelt(place).value_or(place));
  }
  return files;
}

std::optional<fs::path> find_however_spelt(const fs::path& path) {
  std::error_code error;
  if (fs::exists(path, error)) return path;
  const std::u32string wanted = comparable_name(path);
  for (fs::directory_iterator entry(path.has_parent_path() ? path.parent_path() : ".", error);
       !error && entry != fs::directory_iterator(); entry.increment(error)) {
    const fs::path name = entry->path().filename();
    if (comparable_name(name) == wanted) return path.parent_path() / name;
  }
  return std::nullopt;
}

bool is_spelt_alike(const fs::path& a, const fs::path& b) {
  return comparable_name(a) == comparable_name(b);
}

}  // namespace shmup::sprites
