// Wrapped text in which a quantity's name has its colour and joins the spotlight.
#pragma once

#include <string>
#include <vector>

#include "common/lesson/line_breaks.h"
#include "common/ui/ui.h"

namespace shmup::ui {

class Paragraph {
 public:
  Paragraph(Ui& ui, lesson::RichText text, Font font, double room);
  Paragraph(Ui& ui, const std::string& plain, Font font, double room);
  Paragraph(const Paragraph&) = delete;

  double width() const;
  double height() const;
  // Returns the y just below the last line.
  double draw(Vec2 top_left, Colour colour) const;

 private:
  Font font_of(std::size_t span) const;
  double line_height() const;

  Ui& ui_;
  lesson::RichText text_;
  Font font_;
  std::vector<lesson::Fragment> fragments_;
};

// A lesson speaks of "the white line", which the light theme draws in black.
lesson::RichText in_theme(const Theme& theme, lesson::RichText text);

// The quantity that bold or code text names: by its C++ name, its symbol or its label.
const course::Quantity* quantity_named(const course::Chapter& chapter, const lesson::Translator& tr,
                                       const lesson::Span& span);

// The same among a program's.
const course::Quantity* quantity_named(const std::vector<course::Quantity>& quantities,
                                       const lesson::Span& span);

}  // namespace shmup::ui
