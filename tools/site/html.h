// A lesson's text, formulas and code as HTML, with each quantity in its colour.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/site/book.h"

namespace shmup::site {

// Safe between tags, and in a quoted attribute.
std::string escaped(std::string_view text);

std::string text_html(const lesson::RichText& text, const Hues& hues);
std::string blocks_html(const std::vector<lesson::Block>& blocks, const Hues& hues);
std::string formula_html(std::string_view formula, const Hues& hues);
std::string listing_html(std::string_view code, const Hues& hues);

}  // namespace shmup::site
