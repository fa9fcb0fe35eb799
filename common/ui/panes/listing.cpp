#include "common/ui/panes/listing.h"

#include <algorithm>
#include <array>

#include "common/lesson/source.h"
#include "common/ui/editor/wrapping.h"
#include "common/ui/widgets.h"

namespace shmup::ui {
namespace {

using Mark = CodeLine::Mark;

constexpr double right_margin = 12;     // for the scroll bar
constexpr double least_for_value = 48;  // "false", or four digits
constexpr std::size_t narrow_letters = 56;
constexpr Font value_font = {Face::sans, 12};

std::size_t indent_of(std::string_view line) {
  return std::min(line.find_first_not_of(' '), line.size());
}

Colour marking_of(const Theme& theme, Mark mark) {
  return mark == Mark::right ? theme.good : mark == Mark::wrong ? theme.bad : theme.accent;
}

}  // namespace

double draw_code_line(Ui& ui, Vec2 at, std::string_view line, Font font) {
  const Theme& theme = ui.theme;
  for (const lesson::Token& token : lesson::colour_line(line)) {
    const std::array<Colour, 5> inks = {theme.text, theme.text, theme.keyword, theme.number,
                                        theme.muted};
    Colour ink = inks[static_cast<std::size_t>(token.kind)];
    const double width = ui.paint.width(token.text, font);
    if (const course::Quantity* named = ui.quantity(token.text)) {
      ink = theme.hue(named->hue);
      ui.spotlight(named, {at.x, at.y - 8, width, 16});
    }
    ui.paint.text(at, token.text, font, ink);
    at.x += width;
  }
  return at.x;
}

Listing::Listing(Ui& ui, const std::vector<CodeLine>& lines, double width)
    : ui_(ui),
      lines_(lines),
      font_{Face::mono, ui.size_class() == SizeClass::desk ? 14.0 : 13.0},
      gutter_(ui.on_phone() ? 32 : 38),
      letter_(std::max(1.0, ui.paint.width("0", font_))) {
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const double room = width - gutter_ - right_margin - (lines[i].had_value ? least_for_value : 0);
    add_rows(i, static_cast<std::size_t>(std::max(16.0, room / letter_)));
    if (!lines[i].had_value) continue;
    const auto letters = static_cast<double>(rows_.back().indent + rows_.back().text.size());
    values_x_ = std::max(values_x_, gutter_ + letter_ * (letters + 2));
  }
}

void Listing::add_rows(std::size_t line, std::size_t letters) {
  std::string_view text = lines_[line].text;
  // A line that was lined up under a far bracket gives up that room in a narrow pane.
  const std::string_view above = line > 0 ? lines_[line - 1].text : "";
  if (letters < narrow_letters && indent_of(text) > 8 &&
      (indent_of(text) > indent_of(above) + 4 || above.ends_with(',')))
    text.remove_prefix(indent_of(text) - 5);
  for (const TextRow& row :
       wrap_code(text, static_cast<double>(letters), [](char32_t) { return 1.0; })) {
    rows_.push_back({line, text.substr(row.range.begin, row.range.end - row.range.begin),
                     static_cast<std::size_t>(row.indent), row.commented});
  }
}

double Listing::top_of(std::size_t line) const {
  const auto first = std::partition_point(rows_.begin(), rows_.end(),
                                          [line](const Row& row) { return row.line < line; });
  return row_height() * static_cast<double>(first - rows_.begin());
}

std::size_t Listing::line_at(double y) const {
  const auto row = static_cast<std::size_t>(std::max(0.0, y / row_height()));
  return rows_[std::min(row, rows_.size() - 1)].line;
}

void Listing::draw(Vec2 origin, Rect view) const {
  Rect band = {view.x, origin.y, view.w, row_height()};
  for (std::size_t i = 0; i < rows_.size(); ++i, band.y += band.h) {
    if (band.bottom() < view.y || band.y > view.bottom()) continue;
    const CodeLine& line = lines_[rows_[i].line];
    if (line.mark == Mark::gap) {
      ui_.paint.text({band.x + 10, band.centre().y}, line.value, fonts::small, ui_.theme.muted);
      continue;
    }
    const double end = draw_row(rows_[i], band);
    if (i + 1 == rows_.size() || rows_[i + 1].line != rows_[i].line) draw_value(line, end, band);
  }
}

void Listing::pin(std::size_t line, Rect view) const {
  const Rect band = {view.x, view.y, view.w, row_height()};
  ui_.paint.fill(band, ui_.theme.card);
  ui_.paint.fill({band.x, band.bottom() - 1, band.w, 1}, ui_.theme.line);
  draw_row(rows_[static_cast<std::size_t>(top_of(line) / row_height())], band);
}

// Returns where its code ends.
double Listing::draw_row(const Row& row, Rect band) const {
  const CodeLine& line = lines_[row.line];
  const Colour marking = marking_of(ui_.theme, line.mark);
  const double y = band.centre().y;
  if (line.mark != Mark::none) {
    ui_.paint.fill(band, marking.faded(0.11));
    ui_.paint.fill({band.x, band.y, 3, band.h}, marking);
  }
  const Vec2 start = {band.x + gutter_ + letter_ * static_cast<double>(row.indent), y};
  if (row.indent > 0) {
    if (row.commented) return ui_.paint.text(start, row.text, font_, ui_.theme.muted).right();
  } else if (line.mark == Mark::right || line.mark == Mark::wrong) {
    draw_icon(ui_, line.mark == Mark::right ? Icon::tick : Icon::cross, {start.x - 16, y}, 11,
              marking);
  } else {
    ui_.paint.text({start.x - 7, y}, std::to_string(line.number), font_, ui_.theme.muted,
                   Align::right);
  }
  return draw_code_line(ui_, start, row.text, font_);
}

void Listing::draw_value(const CodeLine& line, double code_end, Rect band) const {
  const double edge = band.right() - right_margin - 4;
  // Values are dropped from the end until the rest fit beside the code.
  std::string value = line.value;
  while (code_end + 10 + ui_.paint.width(value, value_font) > edge && !value.empty()) {
    const std::size_t comma = value.rfind(", ");
    value.erase(comma == std::string::npos ? 0 : comma);
  }
  if (value.empty()) return;
  const double width = ui_.paint.width(value, value_font);
  const Vec2 at = {std::min(band.x + values_x_, edge - width), band.centre().y};
  const bool judged = line.mark == Mark::right || line.mark == Mark::wrong;
  ui_.paint.fill({at.x - 5, at.y - 8, width + 10, 16}, ui_.theme.card, 4);
  ui_.paint.text(at, value, value_font, judged ? marking_of(ui_.theme, line.mark) : ui_.theme.text);
}

}  // namespace shmup::ui
