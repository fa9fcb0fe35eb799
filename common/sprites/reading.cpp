// From a path to a Sheet: tells the formats apart, and finds a JSON file's picture.
#include <algorithm>
#include <array>
#include <fstream>

#include "common/platform/files/files.h"
#include "common/sprites/formats/atlas.h"
#include "common/sprites/formats/bytes.h"
#include "common/sprites/formats/pictures.h"
#include "common/sprites/grid.h"
#include "common/sprites/pixels.h"
#include "common/text/text.h"

namespace shmup::sprites {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 5> picture_extensions = {".png", ".bmp", ".jpg", ".jpeg",
                                                                ".gif"};
// Enough to reach the list of frames, which both editors write first.
constexpr std::size_t opening_bytes = 65536;

std::uintmax_t size_on_disk(const fs::path& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (status.type() == fs::file_type::not_found) throw BadInput({"sheet.missing"});
  // A pipe or a device could block for ever.
  if (!error && !fs::is_regular_file(status)) throw BadInput({"sheet.not_a_file"});
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) throw BadInput({"sheet.unreadable"});
  return size;
}

std::string read_opening(const fs::path& path, std::size_t most) {
  std::string bytes(static_cast<std::size_t>(std::min<std::uintmax_t>(size_on_disk(path), most)),
                    '\0');
  std::ifstream file(path, std::ios::binary);
  if (!file) throw BadInput({"sheet.unreadable"});
  file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  bytes.resize(static_cast<std::size_t>(file.gcount()));
  return bytes;
}

std::string read_whole(const fs::path& path) {
  if (size_on_disk(path) > most_file_bytes) {
    throw BadInput({"sheet.file_too_large", {std::to_string(most_file_bytes >> 20U)}});
  }
  std::string bytes = read_opening(path, most_file_bytes);
  if (bytes.empty()) throw BadInput({"sheet.empty"});
  return bytes;
}

// Puts the file's name first among the details of whatever `work` refuses.
template <class Work>
auto about_file(const fs::path& path, Work work) try {
  return work();
} catch (BadInput& refused) {
  refused.message.details.insert(refused.message.details.begin(), path.string());
  throw;
}

bool is_aseprite_document(std::string_view bytes) {
  return bytes.size() >= 6 && bytes.substr(4, 2) == "\xE0\xA5";
}

Atlas atlas_from(std::string_view bytes) {
  if (is_aseprite_document(bytes)) throw BadInput({"sheet.aseprite_document"});
  const std::string text = platform::decode_text(bytes);
  const std::string_view json = trim(text);
  if (!json.starts_with('{') && !json.starts_with('[')) throw BadInput({"sheet.unknown_format"});
  return parse_atlas(text);
}

std::optional<std::uint32_t> backdrop_of(const Sheet& sheet) {
  const platform::Image& image = sheet.pages.front();
  if (!std::all_of(image.pixels.begin(), image.pixels.end(), is_solid)) return std::nullopt;
  const std::uint32_t colour = colour_of(image.at(0, 0));
  for (const int x : {0, image.width - 1}) {
    for (const int y : {0, image.height - 1}) {
      const int noise = sheet.format == Format::jpeg ? 24 : 0;
      if (colour_distance(colour_of(image.at(x, y)), colour) > noise) return std::nullopt;
    }
  }
  const auto is_other = [&](std::uint32_t pixel) { return colour_of(pixel) != colour; };
  if (std::none_of(image.pixels.begin(), image.pixels.end(), is_other)) return std::nullopt;
  return colour;
}

// Only an animated GIF comes with frames.
Sheet picture_from(const fs::path& path, std::string_view bytes) {
  const std::optional<Format> format = format_of(bytes);
  if (!format) throw BadInput({"sheet.unknown_format"});
  Sheet sheet{.format = *format, .picture_file = path};
  if (sheet.format == Format::gif) {
    Animation animation = read_gif(bytes);
    sheet.pages = std::move(animation.pages);
    const Size size = sheet.size();
    for (std::size_t page = 0; sheet.pages.size() > 1 && page < sheet.pages.size(); ++page) {
      sheet.frames.push_back({.w = size.w,
                              .h = size.h,
                              .duration_ms = animation.durations_ms[page],
                              .source = size,
                              .page = static_cast<int>(page)});
      sheet.layout = Layout::pages;
      sheet.timed = true;
    }
  } else {
    const auto read = sheet.format == Format::png   ? read_png
                      : sheet.format == Format::bmp ? read_bmp
                                                    : read_jpeg;
    sheet.pages.push_back(read(bytes));
  }
  sheet.backdrop = backdrop_of(sheet);
  return sheet;
}

// Where a JSON file's picture may be, likeliest first.
std::vector<fs::path> picture_places(const fs::path& json, std::string written) {
  std::replace(written.begin(), written.end(), '\\', '/');
  const fs::path folder = json.parent_path();
  const std::string name = written.substr(written.find_last_of("/:") + 1);
  const bool absolute = written.starts_with('/') || written.find(':') != std::string::npos;
  std::vector<fs::path> places;
  if (!name.empty()) {
    if (!absolute && written != name) places.push_back(folder / written);
    places.push_back(folder / name);
    // A path on the network is not followed: a file from a stranger could name any host.
    if (absolute && !written.starts_with("//")) places.emplace_back(written);
  }
  // Both files may have been renamed, or the JSON may name none.
  for (const std::string_view extension : picture_extensions) {
    const fs::path twin = fs::path(json).replace_extension(extension);
    if (twin != json) places.push_back(twin);
  }
  return places;
}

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

fs::path find_picture(const fs::path& json, const std::string& written) {
  const std::vector<fs::path> places = picture_places(json, written);
  for (const fs::path& place : places) {
    if (const std::optional<fs::path> found = find_however_spelt(place)) return *found;
  }
  throw BadInput({"sheet.no_picture", {json.string(), places.front().filename().string()}});
}

void check_frames_are_inside(const Sheet& sheet) {
  const Size picture = sheet.size();
  const auto pair = [](int a, const char* between, int b) {
    return std::to_string(a) + between + std::to_string(b);
  };
  for (std::size_t i = 0; i < sheet.frames.size(); ++i) {
    const Frame& frame = sheet.frames[i];
    const Size stored = frame.stored();
    if (frame.x >= 0 && frame.y >= 0 && stored.w <= picture.w - frame.x &&
        stored.h <= picture.h - frame.y) {
      continue;
    }
    const std::string name = frame.name.empty() ? "" : " (" + frame.name + ")";
    throw BadInput({"sheet.frame_outside",
                    {std::to_string(i) + name, pair(stored.w, "×", stored.h),
                     pair(frame.x, ", ", frame.y), pair(picture.w, "×", picture.h)}});
  }
}

Sheet sheet_from_json(const fs::path& path, std::string bytes) {
  Atlas atlas = about_file(path, [&] { return atlas_from(bytes); });
  const fs::path picture = find_picture(path, atlas.image);
  Sheet sheet = about_file(picture, [&] { return picture_from(picture, read_whole(picture)); });
  sheet.layout = atlas.layout;
  sheet.frames = std::move(atlas.frames);
  sheet.tags = std::move(atlas.tags);
  sheet.timed = atlas.timed;
  about_file(path, [&] { check_frames_are_inside(sheet); });
  return sheet;
}

}  // namespace

Sheet read_sheet(const fs::path& path) {
  std::string bytes = about_file(path, [&] { return read_whole(path); });
  if (!format_of(bytes)) return sheet_from_json(path, std::move(bytes));
  Sheet sheet = about_file(path, [&] { return picture_from(path, bytes); });
  if (sheet.frames.empty()) sheet.frames = cut_into_cells(sheet, guess_cell(sheet));
  return sheet;
}

bool is_meant_as_sheet(const fs::path& path) {
  const std::string extension = lower_case(path.extension().string());
  constexpr std::array<std::string_view, 5> other_art = {".webp", ".psd", ".tif", ".tiff", ".svg"};
  if (std::count(picture_extensions.begin(), picture_extensions.end(), extension) > 0 ||
      std::count(other_art.begin(), other_art.end(), extension) > 0) {
    return true;
  }
  try {
    const std::string opening = read_opening(path, opening_bytes);
    return format_of(opening) || is_aseprite_document(opening) ||
           lists_frames(platform::decode_text(opening));
  } catch (const BadInput&) {
    return false;
  }
}

std::vector<fs::path> files_of(const fs::path& path) {
  std::vector<fs::path> files = {path};
  try {
    if (format_of(read_opening(path, 8))) return files;
    for (const fs::path& place : picture_places(path, atlas_from(read_whole(path)).image)) {
      files.push_back(find_however_spelt(place).value_or(place));
    }
  } catch (const BadInput&) {
    return files;  // nothing else matters until this file is mended
  }
  return files;
}

}  // namespace shmup::sprites
