#include "common/sprites/formats/gif_writer.h"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace shmup::sprites {
namespace {

// The colours that have the same five highest bits of each part. The first one met stands for them.
struct Bin {
  GifColorType colour{};
  std::size_t count = 0;
  GifByteType index = 0;
};

std::size_t bin_of(std::uint32_t pixel) {
  return (pixel >> 3U & 0x1FU) | (pixel >> 6U & 0x3E0U) | (pixel >> 9U & 0x7C00U);
}

int distance_between(GifColorType a, GifColorType b) {
  const auto squared = [](int gap) { return gap * gap; };
  return squared(a.Red - b.Red) + squared(a.Green - b.Green) + squared(a.Blue - b.Blue);
}

std::vector<GifByteType> indexed(const platform::Image& picture,
                                 std::array<GifColorType, 256>& palette) {
  std::vector<Bin> bins(std::size_t{1} << 15U);
  std::vector<Bin*> used;
  for (const std::uint32_t pixel : picture.pixels) {
    Bin& bin = bins[bin_of(pixel)];
    if (bin.count++ > 0) continue;
    bin.colour = {static_cast<GifByteType>(pixel), static_cast<GifByteType>(pixel >> 8U),
                  static_cast<GifByteType>(pixel >> 16U)};
    used.push_back(&bin);
  }
  std::stable_sort(used.begin(), used.end(),
                   [](const Bin* a, const Bin* b) { return a->count > b->count; });
  for (std::size_t i = 0; i < std::min(used.size(), palette.size()); ++i)
    palette[i] = used[i]->colour;
  for (Bin* bin : used) {
    const auto nearest =
        std::min_element(palette.begin(), palette.end(), [&](GifColorType a, GifColorType b) {
          return distance_between(a, bin->colour) < distance_between(b, bin->colour);
        });
    bin->index = static_cast<GifByteType>(nearest - palette.begin());
  }
  std::vector<GifByteType> indexes;
  indexes.reserve(picture.pixels.size());
  for (const std::uint32_t pixel : picture.pixels) indexes.push_back(bins[bin_of(pixel)].index);
  return indexes;
}

}  // namespace

struct GifWriter::State {
  std::string bytes;
  GifFileType* file = nullptr;

  void begin(const platform::Image& picture) {
    const auto append = [](GifFileType* gif, const GifByteType* data, int count) {
      static_cast<std::string*>(gif->UserData)->append(data, data + count);
      return count;
    };
    file = EGifOpen(&bytes, append, nullptr);
    EGifSetGifVersion(file, true);
    EGifPutScreenDesc(file, picture.width, picture.height, 8, 0, nullptr);
    constexpr GifByteType for_ever[] = {1, 0, 0};
    EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(file, 11, "NETSCAPE2.0");
    EGifPutExtensionBlock(file, sizeof for_ever, for_ever);
    EGifPutExtensionTrailer(file);
  }

  void close() {
    if (file != nullptr) EGifCloseFile(std::exchange(file, nullptr), nullptr);
  }
};

GifWriter::GifWriter() : state_(std::make_unique<State>()) {}
GifWriter::GifWriter(GifWriter&&) noexcept = default;

GifWriter::~GifWriter() {
  if (state_) state_->close();
}

void GifWriter::add(const platform::Image& picture, int hundredths) {
  if (state_->file == nullptr) state_->begin(picture);
  GifFileType* const file = state_->file;
  std::array<GifColorType, 256> palette{};
  std::vector<GifByteType> indexes = indexed(picture, palette);
  const GraphicsControlBlock timing = {DISPOSE_DO_NOT, false, hundredths, NO_TRANSPARENT_COLOR};
  GifByteType extension[4];
  EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE,
                   static_cast<int>(EGifGCBToExtension(&timing, extension)), extension);
  const ColorMapObject colours = {static_cast<int>(palette.size()), 8, false, palette.data()};
  EGifPutImageDesc(file, 0, 0, picture.width, picture.height, false, &colours);
  EGifPutLine(file, indexes.data(), static_cast<int>(indexes.size()));
}

std::string GifWriter::finish() {
  state_->close();
  return std::move(state_->bytes);
}

}  // namespace shmup::sprites
