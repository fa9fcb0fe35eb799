#include "common/ui/panes/listing.h"

#include <algorithm>

#include "common/lesson/source.h"
#include "common/text/text.h"
#include "common/ui/editor/wrapping.h"
#include "common/ui/widgets.h"

namespace shmup::ui {
namespace {

using Mark = CodeLine::Mark;

constexpr double right_margin = 12;  // for the scroll bar
constexpr double value_margin = 5;
constexpr std::size_t narrow_letters = 56;
constexpr Font value_font = {Face::sans, 12};

bool is_judged(Mark mark) {
  return mark == Mark::right || mark == Mark::wrong;
}

Colour marking_of(const Theme& theme, Mark mark) {
  return mark == Mark::right ? theme.good : mark == Mark::wrong ? theme.bad : theme.accent;
}

std::string words_of(const LiveValue& value, bool named) {
  return named && !value.name.empty() ? value.name + " = " + value.text : value.text;
}

}  // namespace

std::string words_of_values(std::span<const LiveValue> values, bool named) {
  std::string words;
  for (const LiveValue& value : values)
    words += (words.empty() ? "" : ", ") + words_of(value, named);
  return words;
}

void CodeLine::show(Ui& ui, std::vector<LiveValue> new_values) {
  values = std::move(new_values);
  if (values.empty() || mark == Mark::gap) return;
  // A glyph that is not baked yet would give a wrong width, which would then be kept.
  const Unseen unseen(ui);
  named_width = std::max(named_width, ui.paint.width(words_of_values(values, true), value_font));
  bare_width = std::max(bare_width, ui.paint.width(words_of_values(values, false), value_font));
}

std::string explanation_of(const Ui& ui, const lesson::Construct& construct) {
  return std::string(construct.example) + " – " + ui.tr("cpp." + std::string(construct.id));
}

void draw_change_mark(Ui& ui, Rect band) {
  const Colour ink = ui.theme.hue(Hue::yellow);
  ui.paint.fill(band, ink.faded(0.07));
  ui.paint.fill({band.x, band.y, 3, band.h}, ink);
}

// Its comments may be in any of the languages.
std::vector<bool> changed_lines(const course::Editable& editable, const lesson::Region& running) {
  std::vector<bool> changed(static_cast<std::size_t>(running.last - running.first + 1));
  if (running.own_text == nullptr) return changed;
  std::fill(changed.begin() + (running.definition - running.first), changed.end(), true);
  for (const lesson::Language language : lesson::languages) {
    for (const auto [kind, line] : lesson::differences(editable.region(language), running)) {
      if (kind == lesson::DiffLine::Kind::same)
        changed[static_cast<std::size_t>(line - running.first)] = false;
    }
  }
  return changed;
}

double draw_code_line(Ui& ui, Vec2 at, std::string_view line, Font font) {
  const Theme& theme = ui.theme;
  using Kind = cpp::Token::Kind;
  for (const cpp::Token& token : lesson::colour_line(line)) {
    Colour ink = token.kind == Kind::keyword   ? theme.keyword
                 : token.kind == Kind::number  ? theme.number
                 : token.kind == Kind::comment ? theme.muted
                                               : theme.text;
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

Listing::Listing(Ui& ui, const std::vector<CodeLine>& lines, double width, double growth)
    : ui_(ui),
      lines_(lines),
      font_{Face::mono, ui.size_class() == SizeClass::desk ? 14.0 : 13.0},
      gutter_(ui.on_phone() ? 32 : 38),
      letter_(std::max(1.0, ui.paint.width("0", font_))) {
  const double edge = width - right_margin;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    add_rows(i, static_cast<std::size_t>(std::max(16.0, (edge - gutter_) / letter_)));
    if (lines[i].bare_width == 0) continue;
    // Beside only the end of a wrapped line, bare numbers would be matched to the wrong names.
    const double needed = rows_.back().indent > 0 ? lines[i].named_width : lines[i].bare_width;
    if (values_start(rows_.back()) + needed + growth > edge - value_margin)
      rows_.push_back({.line = i, .only_values = true});
    values_x_ = std::max(values_x_, values_start(rows_.back()) + letter_);
  }
}

double Listing::values_start(const Row& row) const {
  auto letters = static_cast<double>(row.indent);
  for (std::size_t next = 0; next < row.text.size();)
    letters += letters_in(next_character(row.text, next));
  return gutter_ + letter_ * letters + value_margin + 2;
}

// A Japanese character is as wide as it is tall.
double Listing::letters_in(char32_t character) const {
  return character < 0x2000 ? 1 : font_.size / letter_;
}

void Listing::add_rows(std::size_t line, std::size_t letters) {
  std::string_view text = lines_[line].text;
  // A line that was lined up under a far bracket gives up that room in a narrow pane.
  const std::string_view above = line > 0 ? lines_[line - 1].text : "";
  if (letters < narrow_letters && indent_of(text) > 8 &&
      (indent_of(text) > indent_of(above) + 4 || above.ends_with(',')))
    text.remove_prefix(indent_of(text) - 5);
  for (const TextRow& row :
       wrap_code(text, static_cast<double>(letters),
                 [this](char32_t character) { return letters_in(character); })) {
    rows_.push_back(
        {line, row.range.of(text), static_cast<std::size_t>(row.indent), row.commented});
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

std::size_t Listing::column_at(Vec2 point) const {
  const Row& row = rows_[std::min(static_cast<std::size_t>(std::max(0.0, point.y / row_height())),
                                  rows_.size() - 1)];
  const std::string_view line = lines_[row.line].text;
  if (row.only_values) return line.size();
  const auto begin = static_cast<std::size_t>(row.text.data() - line.data());
  return offset_in_row(line, {{begin, begin + row.text.size()}, static_cast<double>(row.indent)},
                       (point.x - gutter_) / letter_,
                       [this](char32_t character) { return letters_in(character); });
}

void Listing::draw(Vec2 origin, Rect view) const {
  Rect band = {view.x, origin.y, view.w, row_height()};
  for (std::size_t i = 0; i < rows_.size(); ++i, band.y += band.h) {
    if (band.bottom() < view.y || band.y > view.bottom()) continue;
    const CodeLine& line = lines_[rows_[i].line];
    if (line.mark == Mark::gap) {
      ui_.paint.text({band.x + 10, band.centre().y}, words_of_values(line.values, false),
                     fonts::small, ui_.theme.muted);
      continue;
    }
    draw_row(rows_[i], band);
    const bool last = i + 1 == rows_.size() || rows_[i + 1].line != rows_[i].line;
    if (last && !line.values.empty()) draw_values(rows_[i], band);
  }
}

void Listing::pin(std::size_t line, Rect view, double scrolled) const {
  // Values whose own line is hidden would seem to be the pinned line's.
  const auto next = static_cast<std::size_t>(std::max(0.0, scrolled / row_height() + 1.5));
  if (next < rows_.size() && rows_[next].only_values && rows_[next].line != line) {
    const double y = view.y + row_height() * static_cast<double>(next) - scrolled;
    ui_.paint.fill({view.x, y, view.w, row_height()}, ui_.theme.pane);
  }
  const Rect band = {view.x, view.y, view.w, row_height()};
  const Row& row = rows_[static_cast<std::size_t>(top_of(line) / row_height())];
  ui_.paint.fill(band, ui_.theme.card);
  ui_.paint.fill({band.x, band.bottom() - 1, band.w, 1}, ui_.theme.muted.faded(0.6));
  draw_row(row, band);
  ui_.paint.text({band.x + values_start(row) - value_margin, band.centre().y}, "…", font_,
                 ui_.theme.muted);
}

void Listing::draw_row(const Row& row, Rect band) const {
  const CodeLine& line = lines_[row.line];
  const Colour marking = marking_of(ui_.theme, line.mark);
  const double y = band.centre().y;
  const Vec2 start = {band.x + gutter_ + letter_ * static_cast<double>(row.indent), y};
  if (line.mark == Mark::note) {
    ui_.paint.text(start, row.text, {Face::sans, font_.size - 1}, ui_.theme.accent);
    return;
  }
  if (line.mark == Mark::removed) {
    ui_.paint.text({band.x + gutter_ - 7, y}, row.indent == 0 ? "−" : "", font_, ui_.theme.muted,
                   Align::right);
    const Rect words = ui_.paint.text(start, row.text, font_, ui_.theme.muted);
    const double blank = letter_ * static_cast<double>(indent_of(row.text));
    ui_.paint.fill({words.x + blank, y, words.w - blank, 1}, ui_.theme.muted.faded(0.6));
    return;
  }
  if (line.mark != Mark::none) {
    ui_.paint.fill(band, marking.faded(line.mark == Mark::current ? 0.22 : 0.11));
    ui_.paint.fill({band.x, band.y, 3, band.h}, marking);
  }
  if (line.changed) draw_change_mark(ui_, band);
  if (row.only_values) return;
  if (row.indent > 0 && row.commented) {
    ui_.paint.text(start, row.text, font_, ui_.theme.muted);
    return;
  }
  if (row.indent == 0 && is_judged(line.mark)) {
    draw_icon(ui_, line.mark == Mark::right ? Icon::tick : Icon::cross, {start.x - 16, y}, 11,
              marking);
  } else if (row.indent == 0) {
    ui_.paint.text({start.x - 7, y}, std::to_string(line.number), font_, ui_.theme.muted,
                   Align::right);
  }
  draw_code_line(ui_, start, row.text, font_);
  if (ui_.hovers(band)) explain_on_pointing(row, start);
}

void Listing::explain_on_pointing(const Row& row, Vec2 start) const {
  for (const auto& [construct, text] : lesson::constructs_in(lines_[row.line].text)) {
    const auto column = static_cast<double>(text.data() - row.text.data());
    if (column < 0 || column >= static_cast<double>(row.text.size())) continue;
    const Rect word = {start.x + letter_ * column, start.y - 9,
                       letter_ * static_cast<double>(text.size()), 18};
    // A dot or a bracket is too narrow to hit.
    if (!ui_.hovers({word.x - 3, word.y, word.w + 6, word.h})) continue;
    ui_.paint.fill({word.x, word.bottom() - 1, word.w, 1}, ui_.theme.accent);
    ui_.tooltip(explanation_of(ui_, *construct), word);
    return;
  }
}

// Each has its quantity's colour, which ties it to its name in the code.
void Listing::draw_values(const Row& row, Rect band) const {
  const CodeLine& line = lines_[row.line];
  const double edge = band.w - right_margin - value_margin;
  const double room = edge - values_start(row);
  const bool named = line.named_width <= room;
  const double width = ui_.paint.width(words_of_values(line.values, named), value_font);
  if (width > room + 1) ui_.misfits.insert("no room for the values of " + std::string(line.text));
  Vec2 at = {band.x + std::min(values_x_, edge - width), band.centre().y};
  ui_.paint.fill({at.x - value_margin, at.y - 8, width + 2 * value_margin, 16}, ui_.theme.card, 4);
  if (row.only_values) {  // a hook up to the line that they belong to
    const Rect hook = {at.x - value_margin - 8, band.y + 1, 7, band.h / 2};
    ui_.paint.fill({hook.x, hook.y, 1, hook.h}, ui_.theme.muted);
    ui_.paint.fill({hook.x, hook.bottom() - 1, hook.w, 1}, ui_.theme.muted);
  }
  for (const LiveValue& value : line.values) {
    if (&value != &line.values.front())
      at.x = ui_.paint.text(at, ", ", value_font, ui_.theme.muted).right();
    const course::Quantity* quantity = ui_.quantity(value.name);
    const Colour ink = quantity != nullptr    ? ui_.theme.hue(quantity->hue)
                       : is_judged(line.mark) ? marking_of(ui_.theme, line.mark)
                                              : ui_.theme.text;
    const std::string words = words_of(value, named);
    ui_.spotlight(quantity, {at.x, at.y - 7, ui_.paint.width(words, value_font), 14});
    at.x = ui_.paint.text(at, words, value_font, ink).right();
  }
}

}  // namespace shmup::ui
