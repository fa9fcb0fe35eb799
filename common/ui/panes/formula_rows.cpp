#include "common/ui/panes/formula_rows.h"

#include <algorithm>
#include <numeric>

#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::ui {
namespace {

using formula::Box;
using formula::Working;

constexpr double row_labels_width = 66;
constexpr double measuring_size = 15;
constexpr double usual_size = 17;
constexpr double smallest_size = 15;
constexpr double continuation_indent = 12;
constexpr std::array<Box formula::Column::*, 3> rows = {
    &formula::Column::symbols, &formula::Column::numbers, &formula::Column::result};
constexpr std::array<const char*, 3> row_names = {"formula.symbols", "formula.numbers",
                                                  "formula.result"};

Box equals_sign() {
  return {Box::Kind::text, " = "};
}

std::string plain(const Box& box) {
  return formula::to_text(box, [](std::string_view word) { return std::string(word); });
}

// A tick beside a test, or brackets round a negative number, do not make a row new.
void add_substance(const Box& box, std::string& text) {
  if (box.kind == Box::Kind::verdict) return;
  if (box.kind != Box::Kind::row && box.kind != Box::Kind::brackets)
    text += static_cast<char>('0' + static_cast<int>(box.kind)) + box.text;
  for (const Box& child : box.children) add_substance(child, text);
}

bool differs_from_next(const Working& working, std::size_t row) {
  return std::any_of(working.columns.begin(), working.columns.end(), [&](const auto& column) {
    std::string upper;
    std::string lower;
    add_substance(column.*rows[row], upper);
    add_substance(column.*rows[row + 1], lower);
    return upper != lower;
  });
}

bool is_verdict(const Working& working) {
  return working.outcome.value.type == cpp::Type::boolean;
}

std::string verdict_text(const Ui& ui, const std::string& id, bool holds) {
  const std::string word = holds ? "true" : "false";
  return ui.tr(ui.tr.has(id + "." + word) ? id + "." + word : "formula." + word);
}

// Some formulas have nothing left to work out after the result row.
bool repeats_the_result(const Working& working) {
  return working.columns.size() <= 3 && !working.columns.empty() &&
         plain(working.columns.back().result) == plain(working.answer) &&
         (working.columns.size() == 1 || working.columns[1].result.text == " = ");
}

Box answer_box(const Working& working) {
  if (repeats_the_result(working)) return {};
  return {Box::Kind::row, "", "", {equals_sign(), working.answer}};
}

double verdict_width(Ui& ui, const std::string& id, bool holds, Font font) {
  return ui.paint.width(verdict_text(ui, id, holds), font) + 36;
}

void draw_verdict_badge(Ui& ui, const std::string& id, bool holds, Vec2 at, double size) {
  const Font font = size < 17 ? fonts::small : fonts::control;
  const Rect badge = {at.x + 8, at.y - 11, verdict_width(ui, id, holds, font), 22};
  const Colour ink = holds ? ui.theme.good : ui.theme.text;
  ui.paint.fill(badge, holds ? ui.theme.good.faded(0.16) : ui.theme.button, 6);
  draw_icon(ui, holds ? Icon::tick : Icon::cross, {badge.x + 14, at.y}, 11, ink);
  ui.paint.text({badge.x + 27, at.y}, verdict_text(ui, id, holds), font, ink);
}

// Words such as "and" lie between operands, and start a new line with what follows them.
bool is_sign(const formula::Column& column) {
  const Box& box = column.symbols;
  return box.kind == Box::Kind::word || (box.kind == Box::Kind::text && box.text.starts_with(' '));
}

// Puts a number's name in front, as in "y = ...".
void name_the_result(const Ui& ui, const formula::SymbolOf& symbol_of, const std::string& id,
                     Working& working) {
  const course::Quantity* named = ui.quantity(id);
  if (named == nullptr || is_verdict(working)) return;
  // After any conditions, which end in an arrow.
  const auto arrow = std::find_if(working.columns.rbegin(), working.columns.rend(),
                                  [](const formula::Column& column) {
                                    return column.symbols.text.find("→") != std::string::npos;
                                  });
  working.columns.insert(arrow.base(),
                         {{{Box::Kind::text, symbol_of(named->name), named->name}, {}, {}},
                          {equals_sign(), equals_sign(), equals_sign()}});
  working.answer.name = named->name;
}

}  // namespace

Vec2 FormulaRows::draw(Ui& ui, const cpp::Function& function, std::span<const double> arguments,
                       const formula::SymbolOf& symbol_of, Vec2 at, double room) {
  const std::string& id = function.signature.name;
  Working working = formula::show_working(function, arguments, symbol_of);
  name_the_result(ui, symbol_of, id, working);
  const Vec2 end = draw_rows(ui, id, working, at, room);
  at.y = end.y;
  if (working.outcome.problem) {
    const Paragraph text(ui, ui.tr(working.outcome.problem->message), fonts::small, room);
    return {at.x + text.width(), text.draw(at, ui.theme.bad)};
  }
  return working.definitions.empty() ? end : draw_definitions(ui, working, at, room);
}

Vec2 FormulaRows::draw_rows(Ui& ui, const std::string& id, const Working& working, Vec2 at,
                            double room) {
  take_measure(ui, id, working);
  choose_size(ui, room);
  const double right = at.x + room;
  const std::size_t count = working.columns.size();
  Vec2 end = at;  // of the last row, and the middle of its line
  for (std::size_t first = 0; first < count;) {
    const Vec2 corner = {at.x + (first > 0 ? continuation_indent : 0), at.y};
    const auto fits = [&](std::size_t last) {
      return corner.x + labels_width_ + width_of(first, last + 1) <= right;
    };
    std::size_t next = first + 1;
    while (next < count && fits(next)) ++next;
    // "y =" stays with what it is equal to, which then wraps by itself.
    while (next < count && (is_sign(working.columns[next - 1]) || next == 1) && (next - first <= 2))
      ++next;
    if (next < count && is_sign(working.columns[next - 1])) --next;
    end = draw_block(ui, working, first, next, corner, right - corner.x);
    at.y = end.y + row_extents_.back().below * size_ + (next < count ? 8 : 2);
    first = next;
  }
  if (working.outcome.problem || answer_width_ <= 0) return {end.x, at.y + 2};
  if (end.x + answer_width_ * size_ > right + 4) {
    end = {right - answer_width_ * size_, at.y + 13};
    at.y += 24;
  }
  if (is_verdict(working)) {
    draw_verdict_badge(ui, id, working.outcome.value.whole != 0, end, size_);
  } else {
    draw_box(ui, answer_box(working), end, size_);
  }
  return {end.x + answer_width_ * size_, at.y + 2};
}

void FormulaRows::take_measure(Ui& ui, const std::string& id, const Working& working) {
  if (column_widths_.size() != working.columns.size()) {
    *this = {};
    column_widths_.resize(working.columns.size());
  }
  for (std::size_t row = 0; row < differs_from_next_.size(); ++row)
    differs_from_next_[row] = differs_from_next_[row] || differs_from_next(working, row);
  const Unseen unseen(ui);
  const auto grow = [](double& ems, double measured) {
    ems = std::max(ems, measured / measuring_size);
  };
  for (std::size_t column = 0; column < working.columns.size(); ++column) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const Extent extent = measure_box(ui, working.columns[column].*rows[row], measuring_size);
      grow(column_widths_[column], extent.width);
      grow(row_extents_[row].above, std::max(extent.above, 0.6 * measuring_size));
      grow(row_extents_[row].below, std::max(extent.below, 0.6 * measuring_size));
    }
  }
  if (!is_verdict(working))
    return grow(answer_width_, measure_box(ui, answer_box(working), measuring_size).width);
  for (const bool holds : {false, true})
    grow(answer_width_, verdict_width(ui, id, holds, fonts::small) + 8);
}

// Type gets smaller first, then the rows lose their labels, and only then do they wrap.
void FormulaRows::choose_size(const Ui& ui, double room) {
  const bool roomy = ui.view != View::study || ui.size_class() == SizeClass::desk;
  labels_width_ = row_labels_width + whole_ems() * smallest_size <= room ? row_labels_width : 0;
  size_ = smallest_size;
  for (const double larger : {usual_size, roomy ? 20 : usual_size}) {
    if (labels_width_ + whole_ems() * larger <= room) size_ = larger;
  }
}

double FormulaRows::easy_width() const {
  return row_labels_width + whole_ems() * usual_size;
}

double FormulaRows::whole_ems() const {
  return std::accumulate(column_widths_.begin(), column_widths_.end(), answer_width_);
}

double FormulaRows::width_of(std::size_t first_column, std::size_t end_column) const {
  double ems = 0;
  for (std::size_t column = first_column; column < end_column; ++column)
    ems += column_widths_[column];
  return ems * size_;
}

// Returns the end of its last row, at the middle of that line.
Vec2 FormulaRows::draw_block(Ui& ui, const Working& working, std::size_t first_column,
                             std::size_t end_column, Vec2 at, double room) const {
  const bool too_wide = labels_width_ + width_of(first_column, end_column) > room;
  Vec2 end = at;
  std::size_t label = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    // Of two rows that are alike, the lower has the ticks, and the upper has the better name.
    if (row + 1 < rows.size() && !differs_from_next_[row]) continue;
    end = {at.x + labels_width_, at.y + row_extents_[row].above * size_ + 2};
    if (labels_width_ > 0)
      ui.paint.text({at.x, end.y}, ui.tr(row_names[label]), fonts::small, ui.theme.muted);
    label = row + 1;
    Box whole_row;
    for (std::size_t column = first_column; column < end_column; ++column) {
      const Box& box = working.columns[column].*rows[row];
      if (too_wide) {
        whole_row.children.push_back(box);
        continue;
      }
      const double width = column_widths_[column] * size_;
      draw_box(ui, box, {end.x + (width - measure_box(ui, box, size_).width) / 2, end.y}, size_);
      end.x += width;
    }
    if (too_wide) end = flow_box(ui, whole_row, end, size_, room);
    at.y = end.y + row_extents_[row].below * size_ + (too_wide ? 5 : 2);
  }
  return end;
}

Vec2 FormulaRows::draw_definitions(Ui& ui, const Working& working, Vec2 at, double room) const {
  const double size = size_ > 17 ? 15 : 13;
  std::vector<Box> boxes;
  Extent line;
  for (const formula::Definition& definition : working.definitions) {
    boxes.push_back(
        {Box::Kind::row,
         "",
         "",
         {definition.name, equals_sign(), definition.symbols, equals_sign(), definition.value}});
    if (plain(definition.symbols) == plain(definition.value)) boxes.back().children.resize(3);
    const Extent extent = measure_box(ui, boxes.back(), size);
    line = {0, std::max(line.above, extent.above), std::max(line.below, extent.below)};
  }
  at.y += line.above + 5;
  if (labels_width_ > 0) ui.paint.text(at, ui.tr("formula.where"), fonts::small, ui.theme.muted);
  double x = labels_width_;
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    // Room for a value of usual length, so that what follows stays put as it changes.
    const double value = measure_box(ui, working.definitions[i].value, size).width;
    const double width = measure_box(ui, boxes[i], size).width + std::max(0.0, 3 * size - value);
    if (x > labels_width_ && x + width > room) {
      x = labels_width_;
      at.y += line.above + line.below + 3;
    }
    at.y = flow_box(ui, boxes[i], {at.x + x, at.y}, size, room - x).y;
    x += width + 10;
  }
  return {at.x + x, at.y + line.below};
}

}  // namespace shmup::ui
