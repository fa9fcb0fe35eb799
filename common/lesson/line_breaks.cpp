#include "common/lesson/line_breaks.h"

#include "common/text/text.h"

namespace shmup::lesson {
namespace {

constexpr std::u32string_view never_first =
    U"、。，．・：；？！ー～」』）】〕〉》々ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ…°²%,.:;?!)"
    U"]";
constexpr std::u32string_view never_last = U"「『（【〔〈《([";

struct Glyph {
  std::size_t span = 0;
  std::string_view text;
  char32_t character = 0;
  double width = 0;
  bool may_start_line = false;
};

bool is_digit(char32_t character) {
  return character >= U'0' && character <= U'9';
}

// A number stays with a short unit after it, as in "50 px" or "1.5 秒".
bool starts_with_unit(std::string_view text) {
  for (const std::string_view unit : {"px", "ms", "fps", "Hz", "秒", "個", "倍"}) {
    if (text.starts_with(unit)) return true;
  }
  return false;
}

std::vector<Glyph> glyphs_of(const RichText& text, const MeasureText& measure) {
  std::vector<Glyph> glyphs;
  char32_t last_ink = 0;
  for (std::size_t span = 0; span < text.size(); ++span) {
    const std::string_view bytes = text[span].text;
    // Short code and named quantities read as one thing.
    const bool keep_whole = text[span].style != Span::Style::plain && bytes.size() <= 24;
    for (std::size_t offset = 0; offset < bytes.size();) {
      const std::size_t start = offset;
      const char32_t character = next_character(bytes, offset);
      const std::string_view piece = bytes.substr(start, offset - start);
      const bool glued = glyphs.empty() || (keep_whole && start > 0) ||
                         (is_digit(last_ink) && starts_with_unit(bytes.substr(start)));
      const bool may_start = !glued && may_break_between(glyphs.back().character, character);
      glyphs.push_back({span, piece, character, measure(span, piece), may_start});
      if (character != U' ') last_ink = character;
    }
  }
  return glyphs;
}

std::size_t end_of_line(const std::vector<Glyph>& glyphs, std::size_t start, double width) {
  std::size_t last_chance = start;
  double x = 0;
  for (std::size_t i = start; i < glyphs.size(); ++i) {
    if (glyphs[i].character == U'\n') return i + 1;
    if (glyphs[i].may_start_line) last_chance = i;
    x += glyphs[i].width;
    if (x > width && i > start && glyphs[i].character != U' ') {
      return last_chance > start ? last_chance : i;
    }
  }
  return glyphs.size();
}

}  // namespace

bool is_japanese(char32_t character) {
  return (character >= 0x3000 && character <= 0x9FFF) ||
         (character >= 0xFF00 && character <= 0xFFEF);
}

std::size_t columns_of(std::string_view text) {
  std::size_t columns = 0;
  for (std::size_t offset = 0; offset < text.size();) {
    columns += is_japanese(next_character(text, offset)) ? 2U : 1U;
  }
  return columns;
}

bool may_break_between(char32_t before, char32_t after) {
  if (after == U' ' || never_first.find(after) != std::u32string_view::npos) return false;
  if (never_last.find(before) != std::u32string_view::npos) return false;
  return before == U' ' || is_japanese(before) || is_japanese(after);
}

std::vector<Fragment> wrap(const RichText& text, double width, const MeasureText& measure) {
  const std::vector<Glyph> glyphs = glyphs_of(text, measure);
  std::vector<Fragment> fragments;
  int line = 0;
  for (std::size_t i = 0; i < glyphs.size(); ++line) {
    double x = 0;
    for (const std::size_t end = end_of_line(glyphs, i, width); i < end; ++i) {
      const Glyph& glyph = glyphs[i];
      if (glyph.character == U'\n') continue;
      if (fragments.empty() || fragments.back().span != glyph.span ||
          fragments.back().line != line) {
        fragments.push_back({glyph.span, glyph.text.substr(0, 0), line, x, 0});
      }
      Fragment& fragment = fragments.back();
      fragment.text = {fragment.text.data(), fragment.text.size() + glyph.text.size()};
      fragment.width += glyph.width;
      x += glyph.width;
    }
  }
  return fragments;
}

}  // namespace shmup::lesson
