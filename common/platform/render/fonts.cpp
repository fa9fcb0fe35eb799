#include "common/platform/render/fonts.h"

#include <stb_truetype.h>

#include <algorithm>

#include "common/platform/window/imgui_compat.h"
#include "common/text/text.h"

namespace shmup::platform {

struct Fonts::File {
  explicit File(std::string_view font_bytes) : bytes(font_bytes) {
    stbtt_InitFont(&info, reinterpret_cast<const unsigned char*>(bytes.data()), 0);
    height_per_em = stbtt_ScaleForMappingEmToPixels(&info, 1) / stbtt_ScaleForPixelHeight(&info, 1);
  }
  bool has(char32_t character) const {
    return character <= 0xFFFF && stbtt_FindGlyphIndex(&info, static_cast<int>(character)) != 0;
  }
  double advance(char32_t character) const {
    int units = 0;
    stbtt_GetCodepointHMetrics(&info, static_cast<int>(character), &units, nullptr);
    return units * static_cast<double>(stbtt_ScaleForMappingEmToPixels(&info, 1));
  }
  float height(int em_pixels) const { return static_cast<float>(em_pixels) * height_per_em; }

  std::string_view bytes;
  stbtt_fontinfo info{};
  float height_per_em = 1;
};

Fonts::Fonts(const std::vector<Typeface>& typefaces) {
  for (const Typeface& typeface : typefaces) {
    typefaces_.emplace_back(typeface.begin(), typeface.end());
  }
  // The stand-in is never seen, so one glyph will do.
  ImFontConfig stand_in;
  stand_in.GlyphRanges = ranges_.emplace_back(std::vector<ImWchar>{'?', '?', 0}).data();
  ImGui::GetIO().Fonts->AddFontDefault(&stand_in);
}

Fonts::~Fonts() = default;

SizedFont Fonts::get(std::size_t typeface, int em_pixels, std::string_view text) {
  Entry& entry = entries_[{typeface, em_pixels}];
  entry.last_bake_used = bakes_;
  for (std::size_t offset = 0; offset < text.size();) {
    const char32_t character = next_character(text, offset);
    if (character < 0x80 || !entry.characters.insert_or_assign(character, bakes_).second) continue;
    if (!covers(typeface, character)) missing_.insert(character);
    stale_ = stale_ || !bakes_glyphs_on_demand;
  }
  stale_ = stale_ || entry.font == nullptr;
  ImFont* font = entry.font != nullptr ? entry.font : ImGui::GetIO().Fonts->Fonts[0];
  const float height = drawn_height(typefaces_[typeface][0].height(em_pixels));
  return {font, height, font_ascent(font, height)};
}

double Fonts::width_in_ems(std::size_t typeface, std::string_view text) {
  const std::vector<File>& files = typefaces_[typeface];
  double ems = 0;
  for (std::size_t offset = 0; offset < text.size();) {
    const char32_t character = next_character(text, offset);
    const auto [known, is_new] = advances_.try_emplace(character * typefaces_.size() + typeface);
    if (is_new) {
      known->second = std::find_if(files.begin(), files.end() - 1, [character](const File& file) {
                        return file.has(character);
                      })->advance(character);
    }
    ems += known->second;
  }
  return ems;
}

void Fonts::bake() {
  // Sizes left behind by zooming or resizing would make every bake slower.
  std::erase_if(entries_,
                [&](const auto& item) { return item.second.last_bake_used < bakes_ - 2; });
  // So would the kanji of every lesson that has been read.
  for (auto& [key, entry] : entries_)
    std::erase_if(entry.characters, [&](const auto& item) { return item.second < bakes_ - 8; });
  ++bakes_;
  ImGui::GetIO().Fonts->Clear();
  ranges_.clear();
  for (auto& [key, entry] : entries_) entry.font = add_to_atlas(key.first, key.second, entry);
  upload_font_texture();
  stale_ = false;
}

bool Fonts::covers(std::size_t typeface, char32_t character) const {
  const std::vector<File>& files = typefaces_[typeface];
  return std::any_of(files.begin(), files.end(),
                     [character](const File& file) { return file.has(character); });
}

ImFont* Fonts::add_to_atlas(std::size_t typeface, int em_pixels, const Entry& entry) {
  ImFont* font = nullptr;
  std::set<char32_t> wanted;
  for (const auto& [character, last_used] : entry.characters) wanted.insert(character);
  for (const File& file : typefaces_[typeface]) {
    std::vector<ImWchar> ranges;
    if (font == nullptr) ranges = {' ', '~'};
    std::erase_if(wanted, [&](char32_t character) {
      if (file.has(character)) ranges.insert(ranges.end(), 2, static_cast<ImWchar>(character));
      return file.has(character);
    });
    if (ranges.empty() && !bakes_glyphs_on_demand) continue;
    ranges.push_back(0);

    ImFontConfig config;
    config.FontData = const_cast<char*>(file.bytes.data());
    config.FontDataSize = static_cast<int>(file.bytes.size());
    config.SizePixels = file.height(em_pixels);
    keep_true_size(config, typefaces_[typeface][0].height(em_pixels));
    config.MergeMode = font != nullptr;
    config.OversampleH = em_pixels < 28 ? 2 : 1;
    // Light text on a dark ground looks thin without this.
    config.RasterizerMultiply = 1.15F;
    config.GlyphRanges = ranges_.emplace_back(std::move(ranges)).data();
    font = add_borrowed_font(config);
  }
  return font;
}

}  // namespace shmup::platform
