// giflib reads the file. Here its frames are held to the limits, and laid over each other.
#include <gif_lib.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "common/sprites/formats/bytes.h"
#include "common/sprites/formats/pictures.h"
#include "common/sprites/pixels.h"

namespace shmup::sprites {
namespace {

constexpr GraphicsControlBlock no_control = {.TransparentColor = NO_TRANSPARENT_COLOR};

struct Patch {
  GraphicsControlBlock control = no_control;
  int x = 0;
  int y = 0;
  Size size;
  std::size_t start = 0;  // in the file
  std::size_t end = 0;
};

class Gif {
 public:
  explicit Gif(std::string_view bytes) : bytes_(bytes) {
    int ignored = 0;
    file_.reset(DGifOpen(this, supply, &ignored));
    expect(file_ != nullptr);
  }

  Size size() const { return checked_size(file_->SWidth, file_->SHeight); }

  // It decodes nothing, so that a file past a limit is refused at once.
  std::vector<Patch> list_patches() {
    std::vector<Patch> patches;
    Patch patch;
    for (GifRecordType kind = next_record(); kind != TERMINATE_RECORD_TYPE; kind = next_record()) {
      if (kind == EXTENSION_RECORD_TYPE) {
        read_extension(patch.control);
      } else {
        pass_over(patch);
        patches.push_back(std::exchange(patch, {}));
        check_frame_count(patches.size());
      }
    }
    return patches;
  }

  void draw(const Patch& patch, platform::Image& page) {
    at_ = patch.start;
    expect(DGifGetImageHeader(file_.get()) == GIF_OK);
    const ColorMapObject* palette =
        file_->Image.ColorMap ? file_->Image.ColorMap : file_->SColorMap;
    expect(palette != nullptr);
    std::vector<GifPixelType> line(static_cast<std::size_t>(patch.size.w));
    for (const int row : rows_in_order(patch.size.h)) {
      // Browsers show a frame whose pixels end early, as far as it goes.
      if (DGifGetLine(file_.get(), line.data(), patch.size.w) != GIF_OK)
        return expect(file_->Error == D_GIF_ERR_EOF_TOO_SOON || at_ == patch.end);
      if (patch.y + row >= page.height) continue;
      for (int x = 0; x < std::min(patch.size.w, page.width - patch.x); ++x) {
        const int index = line[static_cast<std::size_t>(x)];
        if (index == patch.control.TransparentColor || index >= palette->ColorCount) continue;
        const auto [red, green, blue] = palette->Colors[index];
        pixel_at(page, patch.x + x, patch.y + row) =
            0xFF000000U | static_cast<std::uint32_t>(blue << 16 | green << 8 | red);
      }
    }
  }

 private:
  struct Close {
    void operator()(GifFileType* file) const { DGifCloseFile(file, nullptr); }
  };

  static int supply(GifFileType* file, GifByteType* into, int count) {
    Gif& gif = *static_cast<Gif*>(file->UserData);
    const std::size_t given =
        gif.bytes_.copy(reinterpret_cast<char*>(into), static_cast<std::size_t>(count), gif.at_);
    gif.at_ += given;
    gif.cut_off_ = gif.cut_off_ || given < static_cast<std::size_t>(count);
    return static_cast<int>(given);
  }

  void expect(bool success) const {
    if (cut_off_) throw BadInput({"sheet.cut_off"});
    if (!success) refuse_as_damaged();
  }

  GifRecordType next_record() {
    // Some programs pad between the records.
    at_ = std::min(bytes_.find_first_not_of('\0', at_), bytes_.size());
    GifRecordType kind = UNDEFINED_RECORD_TYPE;
    expect(DGifGetRecordType(file_.get(), &kind) == GIF_OK);
    return kind;
  }

  void read_extension(GraphicsControlBlock& control) {
    int code = 0;
    GifByteType* block = nullptr;
    expect(DGifGetExtension(file_.get(), &code, &block) == GIF_OK);
    if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr)
      DGifExtensionToGCB(block[0], block + 1, &control);
    while (block != nullptr) expect(DGifGetExtensionNext(file_.get(), &block) == GIF_OK);
  }

  void pass_over(Patch& patch) {
    patch.start = at_;
    expect(DGifGetImageHeader(file_.get()) == GIF_OK);
    patch.x = file_->Image.Left;
    patch.y = file_->Image.Top;
    patch.size = checked_size(file_->Image.Width, file_->Image.Height);
    GifByteType* block = nullptr;
    do {
      expect(DGifGetCodeNext(file_.get(), &block) == GIF_OK);
    } while (block != nullptr);
    patch.end = at_;
  }

  std::vector<int> rows_in_order(int height) const {
    std::vector<int> rows;
    const auto pass = [&](int first, int stride) {
      for (int row = first; row < height; row += stride) rows.push_back(row);
    };
    pass(0, file_->Image.Interlace ? 8 : 1);
    for (int stride = 8; file_->Image.Interlace && stride > 1; stride /= 2)
      pass(stride / 2, stride);
    return rows;
  }

  std::string_view bytes_;
  std::size_t at_ = 0;
  bool cut_off_ = false;
  std::unique_ptr<GifFileType, Close> file_;
};

void clear_under(const Patch& patch, platform::Image& page) {
  for (int y = patch.y; y < std::min(patch.y + patch.size.h, page.height); ++y) {
    for (int x = patch.x; x < std::min(patch.x + patch.size.w, page.width); ++x)
      pixel_at(page, x, y) = 0;
  }
}

}  // namespace

Animation read_gif(std::string_view bytes) {
  Gif gif(bytes);
  const Size size = gif.size();
  const std::vector<Patch> patches = gif.list_patches();
  if (patches.empty()) throw BadInput({"sheet.no_frames"});
  std::uint64_t pixels = 0;
  for (const Patch& patch : patches) pixels += std::max(area_of(size), area_of(patch.size));
  check_decoded_bytes(4 * pixels);

  Animation animation;
  platform::Image beneath = blank_image(size.w, size.h);
  for (const Patch& patch : patches) {
    platform::Image& page = animation.pages.emplace_back(beneath);
    gif.draw(patch, page);
    // Browsers take a delay of 0 or 1 hundredths to mean "not given".
    const int hundredths = patch.control.DelayTime;
    animation.durations_ms.push_back(hundredths > 1 ? hundredths * 10 : usual_duration_ms);
    if (patch.control.DisposalMode != DISPOSE_PREVIOUS) beneath = page;
    if (patch.control.DisposalMode == DISPOSE_BACKGROUND) clear_under(patch, beneath);
  }
  return animation;
}

}  // namespace shmup::sprites
