#include "common/lesson/markdown.h"

#include <md4c.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "common/lesson/line_breaks.h"
#include "common/text/text.h"

namespace shmup::lesson {
namespace {

class BlockReader {
 public:
  std::vector<Block> read(std::string_view markdown) {
    uncounted_ = markdown;
    MD_PARSER parser{};
    parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* self) {
      return of(self).enter_block(type, detail);
    };
    parser.leave_block = [](MD_BLOCKTYPE type, void*, void* self) {
      return of(self).leave_block(type);
    };
    parser.enter_span = [](MD_SPANTYPE type, void*, void* self) { return of(self).span(type, 1); };
    parser.leave_span = [](MD_SPANTYPE type, void*, void* self) { return of(self).span(type, -1); };
    parser.text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* self) {
      return of(self).add_text(type, {text, size});
    };
    md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, this);
    std::erase_if(blocks_, [](const Block& block) { return block.text.empty(); });
    return blocks_;
  }

 private:
  static BlockReader& of(void* self) { return *static_cast<BlockReader*>(self); }

  int enter_block(MD_BLOCKTYPE type, void* detail) {
    line_ended_ = false;
    if (type == MD_BLOCK_CODE) in_listing_ = true;
    if (type == MD_BLOCK_CODE && !in_item_) blocks_.push_back({Block::Kind::code});
    // A list's item keeps its listings and its further paragraphs, each on a new line.
    if ((type == MD_BLOCK_CODE || type == MD_BLOCK_P) && in_item_ && !blocks_.back().text.empty())
      append(blocks_.back().text, "\n", Span::Style::plain, false);
    if (type == MD_BLOCK_UL) next_number_ = 0;
    if (type == MD_BLOCK_OL) next_number_ = 1;
    if (type == MD_BLOCK_HTML) blocks_.push_back({Block::Kind::html});
    if (type == MD_BLOCK_P && !in_item_) blocks_.push_back({Block::Kind::paragraph});
    if (type == MD_BLOCK_H) {
      const unsigned level = static_cast<MD_BLOCK_H_DETAIL*>(detail)->level;
      blocks_.push_back({Block::Kind::heading, static_cast<int>(level)});
    }
    if (type == MD_BLOCK_LI) {
      in_item_ = true;
      blocks_.push_back(next_number_ == 0 ? Block{Block::Kind::bullet}
                                          : Block{Block::Kind::numbered, next_number_++});
    }
    return 0;
  }

  int leave_block(MD_BLOCKTYPE type) {
    if (type == MD_BLOCK_CODE) in_listing_ = false;
    if (type == MD_BLOCK_LI) in_item_ = false;
    return 0;
  }

  int span(MD_SPANTYPE type, int depth_change) {
    if (type == MD_SPAN_IMG) hidden_ += depth_change;
    if (type == MD_SPAN_STRONG || type == MD_SPAN_EM) strong_ += depth_change;
    return 0;
  }

  int add_text(MD_TEXTTYPE type, std::string_view text) {
    if (hidden_ > 0 || blocks_.empty() || text.empty()) return 0;
    count_lines_to(text);
    if (blocks_.back().line == 0) blocks_.back().line = line_;
    RichText& spans = blocks_.back().text;
    if (type == MD_TEXT_HTML && read_touch_tag(text)) return 0;
    if (type == MD_TEXT_SOFTBR || type == MD_TEXT_BR) {
      line_ended_ = !spans.empty();
      style_at_line_end_ = strong_ > 0 ? Span::Style::strong : Span::Style::plain;
      return 0;
    }
    const Span::Style prose = strong_ > 0 ? Span::Style::strong : Span::Style::plain;
    if (line_ended_ && needs_space(spans.back().text, text))
      append(spans, " ", style_at_line_end_, for_keys_ && !opened_);
    line_ended_ = false;
    if (opened_) spans.push_back({"", Span::Style::plain, std::exchange(opened_, {})});
    append(spans, text, type == MD_TEXT_CODE || in_listing_ ? Span::Style::code : prose, for_keys_);
    return 0;
  }

  // Spaces and line ends that the parser makes up lie outside the source.
  void count_lines_to(std::string_view text) {
    const std::less_equal<const char*> up_to;
    if (!up_to(uncounted_.data(), text.data()) ||
        !up_to(text.data(), uncounted_.data() + uncounted_.size()))
      return;
    line_ += static_cast<int>(std::count(uncounted_.data(), text.data(), '\n'));
    uncounted_.remove_prefix(static_cast<std::size_t>(text.data() - uncounted_.data()));
  }

  bool read_touch_tag(std::string_view tag) {
    constexpr std::string_view start = "<span data-touch=\"";
    if (tag.starts_with(start) && tag.ends_with("\">")) {
      opened_ = tag.substr(start.size(), tag.size() - start.size() - 2);
      for_keys_ = true;
      return true;
    }
    return tag == "</span>" && std::exchange(for_keys_, false);
  }

  // A line end in the file is a space in English, and nothing in Japanese.
  static bool needs_space(std::string_view before, std::string_view after) {
    char32_t last = 0;
    for (std::size_t offset = 0; offset < before.size();) last = next_character(before, offset);
    std::size_t start = 0;
    return !is_japanese(last) && !is_japanese(next_character(after, start));
  }

  static void append(RichText& spans, std::string_view text, Span::Style style, bool for_keys) {
    if (spans.empty() || spans.back().style != style ||
        spans.back().touch.has_value() != for_keys) {
      spans.push_back({"", style, for_keys ? std::optional<std::string>("") : std::nullopt});
    }
    spans.back().text += text;
  }

  std::vector<Block> blocks_;
  std::string_view uncounted_;
  int line_ = 1;
  int hidden_ = 0;
  int strong_ = 0;
  int next_number_ = 0;
  bool in_item_ = false;
  bool in_listing_ = false;
  bool line_ended_ = false;
  bool for_keys_ = false;              // inside a <span data-touch>
  std::optional<std::string> opened_;  // its other wording, until its first text is read
  Span::Style style_at_line_end_ = Span::Style::plain;
};

}  // namespace

std::vector<Block> parse_markdown(std::string_view markdown) {
  return BlockReader().read(markdown);
}

RichText for_finger(RichText text) {
  for (Span& span : text) span.text = span.touch.value_or(span.text);
  return text;
}

std::string plain_text(const RichText& text) {
  std::string plain;
  for (const Span& span : text) plain += span.text;
  return plain;
}

}  // namespace shmup::lesson
