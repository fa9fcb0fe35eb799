// Wraps mixed English and Japanese text. Japanese may break between most characters, but closing
// punctuation never starts a line and an opening bracket never ends one.
#pragma once

#include <cstddef>
#include <functional>
#include <string_view>
#include <vector>

#include "common/lesson/markdown.h"

namespace shmup::lesson {

bool is_japanese(char32_t character);
// Japanese characters take two columns of a terminal or an editor.
std::size_t columns_of(std::string_view text);
bool may_break_between(char32_t before, char32_t after);

// The part of one span that lies on one line.
struct Fragment {
  std::size_t span = 0;
  std::string_view text;
  int line = 0;
  double x = 0;
  double width = 0;
};

using MeasureText = std::function<double(std::size_t span, std::string_view text)>;

// Fragments point into `text`. A word wider than `width` is cut between characters.
std::vector<Fragment> wrap(const RichText& text, double width, const MeasureText& measure);

}  // namespace shmup::lesson
