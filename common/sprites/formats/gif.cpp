// stb_image's own animation loader grows without limit and gets disposal wrong, so it is handed one
// frame at a time, and the frames are laid over each other here.
#include <algorithm>
#include <string>

#include "common/sprites/formats/bytes.h"
#include "common/sprites/formats/pictures.h"
#include "common/sprites/pixels.h"

namespace shmup::sprites {
namespace {

// What becomes of a frame's rectangle before the next is drawn.
enum Disposal : std::uint32_t { clear_it = 2, put_back = 3 };

struct Patch {
  int x = 0;
  int y = 0;
  Size size;
  std::uint32_t disposal = 0;
  int duration_ms = usual_duration_ms;
  std::string_view control;  // its graphic control extension, if it has one
  std::string_view picture;  // from its descriptor's size to the end of its pixels
};

struct Gif {
  Size size;
  char flags = 0;
  std::string_view palette;
  std::vector<Patch> patches;
};

std::string_view take_palette(Bytes& file, std::uint32_t flags) {
  return file.take((flags & 0x80U) != 0 ? 6U << (flags & 7U) : 0);
}

void skip_sub_blocks(Bytes& file) {
  while (const std::uint32_t length = file.byte()) file.take(length);
}

void read_control(std::string_view extension, Patch& patch) {
  Bytes control(extension, 3);
  patch.control = extension;
  patch.disposal = control.byte() >> 2U & 7U;
  // Browsers take a delay of 0 or 1 hundredths to mean "not given".
  const auto hundredths = static_cast<int>(control.little(2));
  patch.duration_ms = hundredths > 1 ? hundredths * 10 : usual_duration_ms;
}

Gif walk_gif(std::string_view bytes) {
  Gif gif;
  Bytes file(bytes, 6);
  const auto read_size = [&file] {
    const std::uint32_t width = file.little(2);
    return checked_size(width, file.little(2));
  };
  gif.size = read_size();
  gif.flags = file.take(3)[0];
  gif.palette = take_palette(file, static_cast<unsigned char>(gif.flags));
  Patch patch;
  for (std::uint32_t kind = file.byte(); kind != ';'; kind = file.byte()) {
    const std::size_t start = file.at() - 1;
    if (kind == '!') {
      const bool is_control = file.byte() == 0xF9;
      skip_sub_blocks(file);
      if (is_control) read_control(bytes.substr(start, file.at() - start), patch);
    } else if (kind == ',') {
      patch.x = static_cast<int>(file.little(2));
      patch.y = static_cast<int>(file.little(2));
      patch.size = read_size();
      take_palette(file, file.byte());
      file.take(1);
      skip_sub_blocks(file);
      patch.picture = bytes.substr(start + 5, file.at() - start - 5);
      gif.patches.push_back(patch);
      check_frame_count(gif.patches.size());
      patch = {};
    } else if (kind != 0) {
      refuse_as_damaged();
    }
  }
  return gif;
}

platform::Image decode_patch(const Gif& gif, const Patch& patch) {
  std::string alone = "GIF89a";
  alone.append(patch.picture.substr(0, 4)).append({gif.flags, '\0', '\0'}).append(gif.palette);
  alone.append(patch.control).append(",\0\0\0\0", 5).append(patch.picture).append(";");
  return decode_checked(alone);
}

template <class Change>
void change_under(const Patch& patch, platform::Image& page, Change change) {
  for (int y = 0; y < std::min(patch.size.h, page.height - patch.y); ++y) {
    for (int x = 0; x < std::min(patch.size.w, page.width - patch.x); ++x) {
      change(pixel_at(page, patch.x + x, patch.y + y), x, y);
    }
  }
}

}  // namespace

Animation read_gif(std::string_view bytes) {
  const Gif gif = walk_gif(bytes);
  if (gif.patches.empty()) throw BadInput({"sheet.no_frames"});
  std::uint64_t pixels = 0;
  for (const Patch& patch : gif.patches) pixels += std::max(area_of(gif.size), area_of(patch.size));
  check_decoded_bytes(4 * pixels);

  Animation animation;
  const Patch* beneath = nullptr;  // the last frame that was not put back
  for (const Patch& patch : gif.patches) {
    const platform::Image drawn = decode_patch(gif, patch);
    platform::Image page =
        beneath != nullptr ? animation.pages[static_cast<std::size_t>(beneath - gif.patches.data())]
                           : blank_image(gif.size.w, gif.size.h);
    if (beneath != nullptr && beneath->disposal == clear_it) {
      change_under(*beneath, page, [](std::uint32_t& pixel, int, int) { pixel = 0; });
    }
    change_under(patch, page, [&drawn](std::uint32_t& pixel, int x, int y) {
      if (is_solid(drawn.at(x, y))) pixel = drawn.at(x, y);
    });
    animation.pages.push_back(std::move(page));
    animation.durations_ms.push_back(patch.duration_ms);
    if (patch.disposal != put_back) beneath = &patch;
  }
  return animation;
}

}  // namespace shmup::sprites
