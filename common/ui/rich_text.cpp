#include "common/ui/rich_text.h"

#include <algorithm>
#include <cmath>

#include "common/text/text.h"

namespace shmup::ui {

using Style = lesson::Span::Style;

Paragraph::Paragraph(Ui& ui, lesson::RichText text, Font font, double room)
    : ui_(ui),
      text_(ui.by_finger() ? lesson::for_finger(std::move(text)) : std::move(text)),
      font_(font) {
  fragments_ = lesson::wrap(text_, room, [this](std::size_t span, std::string_view piece) {
    return ui_.paint.width(piece, font_of(span));
  });
}

Paragraph::Paragraph(Ui& ui, const std::string& plain, Font font, double room)
    : Paragraph(ui, lesson::RichText{{plain}}, font, room) {}

double Paragraph::width() const {
  double widest = 0;
  for (const lesson::Fragment& piece : fragments_) widest = std::max(widest, piece.x + piece.width);
  return widest;
}

double Paragraph::height() const {
  return fragments_.empty() ? 0 : (fragments_.back().line + 1) * line_height();
}

double Paragraph::draw(Vec2 top_left, Colour colour) const {
  for (const lesson::Fragment& piece : fragments_) {
    const lesson::Span& span = text_[piece.span];
    const Vec2 at = top_left + Vec2{piece.x, (piece.line + 0.5) * line_height()};
    const Rect box = {at.x, at.y - 0.62 * font_.size, piece.width, 1.24 * font_.size};
    const course::Quantity* named = ui_.chapter != nullptr
                                        ? quantity_named(*ui_.chapter, ui_.tr, span)
                                        : quantity_named(ui_.game_quantities, span);
    Colour ink = span.style == Style::code ? ui_.theme.number : colour;
    if (named != nullptr) ink = ui_.theme.hue(named->hue);
    ui_.spotlight(named, box);
    ui_.paint.text(at, piece.text, font_of(piece.span), ink);
  }
  return top_left.y + height();
}

Font Paragraph::font_of(std::size_t span) const {
  const Style style = text_[span].style;
  if (style == Style::code) return {Face::mono, font_.size - 1};
  return style == Style::strong ? Font{Face::bold, font_.size} : font_;
}

double Paragraph::line_height() const {
  if (font_.size > 20) return std::round(font_.size * 1.3);
  return std::round(font_.size * ui_.tr.language.line_spacing);
}

lesson::RichText in_theme(const Theme& theme, lesson::RichText text) {
  if (!theme.is_light()) return text;
  using Words = std::pair<std::string_view, std::string_view>;
  for (lesson::Span& span : text) {
    for (const auto& [white, black] : {Words("white", "black"), Words("白い", "黒い")}) {
      for (std::size_t at = span.text.find(white); at != std::string::npos;
           at = span.text.find(white, at + 1)) {
        // 面白い means "fun".
        const bool colour =
            span.style != Style::code && !std::string_view(span.text).substr(0, at).ends_with("面");
        if (colour) span.text.replace(at, white.size(), black);
      }
    }
  }
  return text;
}

const course::Quantity* quantity_named(const std::vector<course::Quantity>& quantities,
                                       const lesson::Span& span) {
  if (span.style == Style::plain) return nullptr;
  const auto is_said = [&](const std::string& name) {
    return span.style == Style::code ? name == span.text
                                     : lower_case(name) == lower_case(span.text);
  };
  for (const course::Quantity& candidate : quantities) {
    if (is_said(candidate.name) ||
        std::any_of(candidate.aliases.begin(), candidate.aliases.end(), is_said))
      return &candidate;
  }
  return nullptr;
}

const course::Quantity* quantity_named(const course::Chapter& chapter, const lesson::Translator& tr,
                                       const lesson::Span& span) {
  if (span.style == Style::plain) return nullptr;
  if (const course::Quantity* named = chapter.quantity(span.text)) return named;
  const std::string lower = lower_case(span.text);
  for (const course::Quantity& candidate : chapter.quantities) {
    const auto labelled = [&](const std::string& name) {
      return tr.has(name) && lower_case(tr(name)) == lower;
    };
    if (candidate.symbol == span.text || labelled(candidate.name) ||
        std::any_of(candidate.aliases.begin(), candidate.aliases.end(), labelled)) {
      return &candidate;
    }
  }
  return nullptr;
}

}  // namespace shmup::ui
