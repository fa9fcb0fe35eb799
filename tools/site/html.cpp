#include "tools/site/html.h"

#include <fmt/core.h>

#include <algorithm>

#include "common/lesson/source.h"
#include "common/text/text.h"

namespace shmup::site {
namespace {

std::string element(std::string_view tag, std::string_view css_class, std::string_view text) {
  if (css_class.empty()) {
    return tag == "span" ? escaped(text) : fmt::format("<{0}>{1}</{0}>", tag, escaped(text));
  }
  return fmt::format(R"(<{0} class="{1}">{2}</{0}>)", tag, escaped(css_class), escaped(text));
}

std::string_view hue_of(std::string_view name, const Hues& hues) {
  const auto found = hues.find(name);
  return found == hues.end() ? std::string_view() : found->second;
}

// A label has a capital on its slider, and none in a sentence.
std::string_view hue_of_label(std::string_view label, const Hues& hues) {
  if (hues.contains(label)) return hue_of(label, hues);
  for (const auto& [name, hue] : hues) {
    if (lower_case(name) == lower_case(label)) return hue;
  }
  return {};
}

bool is_in_symbol(char32_t c) {
  const auto within = [c](char32_t first, char32_t last) { return c >= first && c <= last; };
  return c == '_' || within('a', 'z') || within('A', 'Z') || within('0', '9') ||
         within(U'Α', U'ω') || within(U'₀', U'₉');
}

// The longest quantity, which may be several words; else one word; else one character.
std::string_view first_piece(std::string_view formula, const Hues& hues) {
  std::size_t length = 0;
  if (!is_in_symbol(next_character(formula, length))) return formula.substr(0, length);
  const auto end_of_word = [&](std::size_t end) {
    for (std::size_t next = end;
         end < formula.size() && is_in_symbol(next_character(formula, next));)
      end = next;
    return end;
  };
  length = end_of_word(length);
  for (const auto& [name, hue] : hues) {
    if (formula.starts_with(name) && end_of_word(name.size()) == name.size())
      length = std::max(length, name.size());
  }
  return formula.substr(0, length);
}

std::string_view class_of(const cpp::Token& token, const Hues& hues) {
  using Kind = cpp::Token::Kind;
  if (token.kind == Kind::name) return hue_of(token.text, hues);
  if (token.kind == Kind::keyword) return "keyword";
  if (token.kind == Kind::number) return "number";
  return token.kind == Kind::comment ? "comment" : "";
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string html;
  for (const char c : text) {
    switch (c) {
      case '&':
        html += "&amp;";
        break;
      case '<':
        html += "&lt;";
        break;
      case '>':
        html += "&gt;";
        break;
      case '"':
        html += "&quot;";
        break;
      default:
        html += c;
    }
  }
  return html;
}

std::string text_html(const lesson::RichText& text, const Hues& hues) {
  using Style = lesson::Span::Style;
  std::string html;
  for (const lesson::Span& span : text) {
    html += span.style == Style::plain ? escaped(span.text)
                                       : element(span.style == Style::code ? "code" : "strong",
                                                 hue_of_label(span.text, hues), span.text);
  }
  return html;
}

std::string blocks_html(const std::vector<lesson::Block>& blocks, const Hues& hues) {
  using Kind = lesson::Block::Kind;
  std::string html;
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    const Kind kind = blocks[i].kind;
    if (kind == Kind::code) {
      html += listing_html(lesson::plain_text(blocks[i].text), hues);
      continue;
    }
    const std::string text = text_html(blocks[i].text, hues);
    if (kind != Kind::bullet && kind != Kind::numbered) {
      html += "<p>" + text + "</p>\n";
      continue;
    }
    const std::string list = kind == Kind::bullet ? "ul" : "ol";
    if (i == 0 || blocks[i - 1].kind != kind) html += "<" + list + ">\n";
    html += "<li>" + text + "</li>\n";
    if (i + 1 == blocks.size() || blocks[i + 1].kind != kind) html += "</" + list + ">\n";
  }
  return html;
}

std::string formula_html(std::string_view formula, const Hues& hues) {
  std::string html;
  while (!formula.empty()) {
    const std::string_view piece = first_piece(formula, hues);
    html += element("span", hue_of(piece, hues), piece);
    formula.remove_prefix(piece.size());
  }
  return html;
}

// The tab stop lets a keyboard scroll a wide listing.
std::string listing_html(std::string_view code, const Hues& hues) {
  std::vector<std::string> lines;
  for (const std::string_view line : split_lines(trim(code))) {
    std::string& html = lines.emplace_back();
    for (const cpp::Token& token : lesson::colour_line(line)) {
      html += element("span", class_of(token, hues), token.text);
    }
  }
  return R"(<pre lang="en" translate="no" tabindex="0"><code>)" + join(lines, "\n") +
         "</code></pre>\n";
}

}  // namespace shmup::site
