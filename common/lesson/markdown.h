// The part of Markdown that lessons use, as a flat list of blocks.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace shmup::lesson {

struct Span {
  enum class Style { plain, strong, code };
  std::string text;
  Style style = Style::plain;
  // From <span data-touch="Drag">Use the arrow keys</span>: what a finger's owner reads instead.
  std::optional<std::string> touch;
};

using RichText = std::vector<Span>;

struct Block {
  enum class Kind { heading, paragraph, bullet, numbered, html, code };
  Kind kind = Kind::paragraph;
  int number = 0;  // a heading's level, or a numbered item's number
  RichText text;
  int line = 0;  // of its first text, from 1
};

// Images are left out: the app shows the live scene.
std::vector<Block> parse_markdown(std::string_view markdown);

RichText for_finger(RichText text);
std::string plain_text(const RichText& text);

}  // namespace shmup::lesson
