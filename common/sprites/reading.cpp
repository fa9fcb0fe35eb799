// From a path to a Sheet: tells the formats apart, and finds an atlas's pictures.
#include <algorithm>
#include <array>
#include <fstream>

#include "common/platform/files/files.h"
#include "common/platform/window/host.h"
#include "common/sprites/formats/atlas.h"
#include "common/sprites/formats/bytes.h"
#include "common/sprites/formats/pictures.h"
#include "common/sprites/guess/guess.h"
#include "common/sprites/guess/ink.h"
#include "common/sprites/picture_search.h"
#include "common/text/text.h"

namespace shmup::sprites {
namespace {

namespace fs = std::filesystem;

// Enough to reach the list of frames, which every editor writes first.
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

bool is_aseprite_document(std::string_view bytes) {
  return bytes.size() >= 6 && bytes.substr(4, 2) == "\xE0\xA5";
}

Atlas atlas_from(std::string_view bytes) {
  if (is_aseprite_document(bytes)) throw BadInput({"sheet.aseprite_document"});
  const std::string opening = platform::decode_text(bytes.substr(0, opening_bytes));
  const bool is_xml = lists_xml_frames(opening);
  if (is_xml || (!lists_json_frames(opening) && lists_gdx_frames(opening))) {
    if (bytes.size() > most_listing_bytes) {
      throw BadInput({"sheet.file_too_large", {std::to_string(most_listing_bytes >> 20U)}});
    }
    const std::string text =
        platform::decode_text(bytes, platform::Encodings::shift_jis_and_latin1_too);
    return is_xml ? parse_xml_atlas(text) : parse_gdx_atlas(text);
  }
  for (const char* start : {"{", "[", "//", "/*"}) {
    if (trim(opening).starts_with(start)) return parse_json_atlas(platform::decode_text(bytes));
  }
  throw BadInput({"sheet.unknown_format"});
}

// Only an animated GIF comes with frames.
Sheet picture_from(const fs::path& path, std::string_view bytes) {
  const std::optional<Format> format = format_of(bytes);
  if (!format) throw BadInput({"sheet.unknown_format"});
  Sheet sheet{.format = *format, .picture_files = {path}};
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
  sheet.backdrop = backdrop_of(sheet, {0, 0, sheet.size().w, sheet.size().h});
  return sheet;
}

fs::path find_picture(const fs::path& path, const Atlas& atlas, const std::string& written) {
  const std::vector<fs::path> places = picture_places(path, written, atlas.images.size() == 1);
  for (const fs::path& place : places) {
    if (const std::optional<fs::path> found = find_however_spelt(place)) return *found;
  }
  throw BadInput({platform::in_browser() ? "sheet.no_picture_in_browser" : "sheet.no_picture",
                  {platform::shown_path(path), places.front().filename().string()}});
}

void check_is_inside(const Sheet& sheet, const Frame& frame, std::size_t index) {
  for (const Frame& layer : frame.layers) check_is_inside(sheet, layer, index);
  const platform::Image& page = sheet.pages[static_cast<std::size_t>(frame.page)];
  const Size stored = frame.stored();
  if (frame.x >= 0 && frame.y >= 0 && stored.w <= page.width - frame.x &&
      stored.h <= page.height - frame.y) {
    return;
  }
  const auto pair = [](int a, const char* between, int b) {
    return std::to_string(a) + between + std::to_string(b);
  };
  const std::string name = frame.name.empty() ? "" : " (" + frame.name + ")";
  throw BadInput({"sheet.frame_outside",
                  {std::to_string(index) + name, pair(stored.w, "×", stored.h),
                   pair(frame.x, ", ", frame.y), pair(page.width, "×", page.height)}});
}

Sheet sheet_from_atlas(const fs::path& path, std::string_view bytes) {
  Atlas atlas = about_file(path, [&] { return atlas_from(bytes); });
  Sheet sheet = {.layout = atlas.layout,
                 .frames = std::move(atlas.frames),
                 .tags = std::move(atlas.tags),
                 .timed = atlas.timed,
                 .many_sprites = atlas.many_sprites,
                 .notes = std::move(atlas.notes)};
  std::uint64_t decoded = 0;
  for (const std::string& written : atlas.images) {
    const fs::path file = find_picture(path, atlas, written);
    Sheet picture = about_file(file, [&] { return picture_from(file, read_whole(file)); });
    if (sheet.pages.empty()) {
      sheet.format = picture.format;
      sheet.backdrop = picture.backdrop;
    }
    decoded += 4 * area_of(picture.size()) * picture.pages.size();
    about_file(path, [&] { check_decoded_bytes(decoded); });
    sheet.pages.push_back(std::move(picture.pages.front()));
    sheet.picture_files.push_back(file);
  }
  about_file(path, [&] {
    for (std::size_t i = 0; i < sheet.frames.size(); ++i)
      check_is_inside(sheet, sheet.frames[i], i);
  });
  return sheet;
}

}  // namespace

Sheet read_sheet(const fs::path& path) {
  const std::string bytes = about_file(path, [&] { return read_whole(path); });
  if (!format_of(bytes)) return sheet_from_atlas(path, bytes);
  Sheet sheet = about_file(path, [&] { return picture_from(path, bytes); });
  if (sheet.frames.empty()) cut_by_guess(sheet, path.stem().string());
  for (const std::string_view extension : atlas_extensions) {
    const fs::path atlas = fs::path(path).replace_extension(extension);
    std::error_code ignored;
    if (!sheet.grid.sure && atlas != path && fs::exists(atlas, ignored))
      sheet.notes.push_back({"sheet.note.atlas_beside", {atlas.filename().string()}});
  }
  return sheet;
}

bool is_meant_as_sheet(const fs::path& path) {
  const std::string extension = lower_case(path.extension().string());
  constexpr std::array<std::string_view, 7> other_art = {".webp", ".psd", ".tif",  ".tiff",
                                                         ".svg",  ".xml", ".atlas"};
  if (std::count(picture_extensions.begin(), picture_extensions.end(), extension) > 0 ||
      std::count(other_art.begin(), other_art.end(), extension) > 0) {
    return true;
  }
  try {
    const std::string opening = read_opening(path, opening_bytes);
    const std::string text = platform::decode_text(opening);
    return format_of(opening) || is_aseprite_document(opening) || lists_json_frames(text) ||
           lists_xml_frames(text) || lists_gdx_frames(text);
  } catch (const BadInput&) {
    return false;
  }
}

bool is_picture(const fs::path& path) try {
  return format_of(read_opening(path, 8)).has_value();
} catch (const BadInput&) {
  return false;
}

std::vector<std::string> pictures_named_in(const fs::path& path) try {
  return is_picture(path) ? std::vector<std::string>() : atlas_from(read_whole(path)).images;
} catch (const BadInput&) {
  return {};
}

}  // namespace shmup::sprites
