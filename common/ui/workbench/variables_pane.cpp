#include "common/ui/workbench/variables_pane.h"

#include <algorithm>
#include <array>

#include "common/course/answer/own_formula.h"
#include "common/text/text.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::ui {
namespace {

constexpr Font table_font = {Face::mono, 12};
constexpr double value_gap = 12;
constexpr double column_title_height = 17;

Colour ink_of_name(const Ui& ui, std::string_view name, Colour otherwise) {
  const course::Quantity* const named = ui.quantity(name.substr(name.rfind('.') + 1));
  return named != nullptr ? ui.theme.hue(named->hue) : otherwise;
}

std::string label_of(const VariableRow& row) {
  return row.known_as.empty() ? row.label : row.label + " " + row.known_as;
}

double width_of_column(Ui& ui, const VariableTable& table, std::size_t column) {
  double width = std::max(ui.paint.width(table.columns[column], table_font),
                          ui.paint.width("000", table_font));
  for (const VariableRow& row : table.rows)
    width = std::max(width, ui.paint.width(row.cells[column].text, table_font));
  return width + value_gap;
}

std::size_t rows_for(const Ui& ui, Rect area) {
  return ui.on_phone() || area.h < 300 ? 3 : 5;
}

void draw_variables_title(Ui& ui, Rect& area, const char* key) {
  ui.zone = Zone::sliders;
  ui.paint.fill(area, ui.theme.pane, pane_rounding);
  Vec2 corner = cut_top(area, 32).top_left() + Vec2{ui.padding(), 8};
  caption(ui, corner, ui.tr(key));
}

}  // namespace

void VariablesPane::draw(Ui& ui, course::Walk& stepper, Rect area, bool has_title) {
  if (has_title) draw_variables_title(ui, area, "step.variables_here");
  const bool moved = std::exchange(revision_, stepper.revision()) != stepper.revision();
  if (std::exchange(refolded_, false) || moved)
    tables_ = variable_tables(stepper, folds_, rows_for(ui, area), moved);
  if (moved) frames_to_scroll_ = 3;
  draw_tables(ui, area, stepper.has_line() ? stepper.now().printed() : "");
  if (const auto datum = std::exchange(pressed_, std::nullopt);
      datum && !stepper.go_to_last_change(*datum))
    ui.news = Message{"step.never_changed", {datum->name}};
}

std::optional<cpp::Datum> VariablesPane::draw_state(Ui& ui, const cpp::Inspector& state,
                                                    Rect area) {
  draw_variables_title(ui, area, "step.variables");
  revision_.reset();
  tables_ = variable_tables(state, folds_, rows_for(ui, area));
  draw_tables(ui, area, state.printed());
  return std::exchange(pressed_, std::nullopt);
}

void VariablesPane::draw_tables(Ui& ui, Rect area, const std::string& printed) {
  ScrollArea scroll(ui, "variables", inset(area, 0, 2));
  Vec2 at = scroll.origin();
  first_change_.reset();
  for (const VariableTable& table : tables_) {
    at.x = area.x + ui.padding() + 10 * table.depth;
    const double room = area.right() - 14 - at.x;
    if (!table.name.empty()) draw_heading(ui, table, at, room);
    if (table.id == lasting_numbers && &table != &tables_.front()) {
      at.y += 4;
      caption(ui, at, ui.tr("step.globals"));
      at.y -= 6;
    }
    if (table.is_open && !table.rows.empty()) draw_table(ui, table, at, room);
  }
  at = {area.x + ui.padding(), at.y + 4};
  if (!printed.empty()) {
    const std::vector<std::string_view> lines = split_lines(printed);
    caption(ui, at, ui.tr("step.printed"));
    for (const std::string_view line :
         std::span(lines).last(std::min<std::size_t>(lines.size(), 5)))
      at.y = Paragraph(ui, course::printed_excerpt(std::string(line) + " ").at(0), table_font,
                       area.w - 2 * ui.padding())
                 .draw(at, ui.theme.text);
  }
  if (!tables_.empty())
    at.y = Paragraph(ui, ui.tr("step.press_a_value"), fonts::small, area.w - 2 * ui.padding())
               .draw(at, ui.theme.muted);
  scroll.reach(at + Vec2{0, 4});
  if (frames_to_scroll_ > 0 && first_change_) {
    const double scrolled = area.y - scroll.origin().y;
    const double top = first_change_->y - scroll.origin().y;
    scroll.scroll_to(std::min(std::max(scrolled, top + first_change_->h + 24 - area.h), top - 44));
  }
  frames_to_scroll_ = std::max(0, frames_to_scroll_ - 1);
}

void VariablesPane::draw_heading(Ui& ui, const VariableTable& table, Vec2& at, double room) {
  const Rect row = {at.x, at.y, room, ui.target(22)};
  at.y = row.bottom();
  const double y = row.centre().y;
  double right = row.right();
  const auto turn = [&](const char* way, const char* sign, std::size_t first) {
    if (!link_from_right(ui, "variables." + table.id + way, right, y, sign)) return;
    folds_.first[table.id] = first;
    refolded_ = true;
  };
  if (table.is_open && table.shown < table.count) {
    turn(".later", "↓", table.first + table.shown);
    turn(".earlier", "↑", std::max(table.first, table.shown) - table.shown);
  }
  const Touch touch =
      ui.touch("variables." + table.id, Rect::between(row.top_left(), {right, row.bottom()}));
  if (touch.hovered) ui.set_cursor(Cursor::hand);
  if (touch.pressed()) {
    folds_.open[table.id] = !table.is_open;
    refolded_ = true;
  }
  const Vec2 centre = {row.x + 4, y};
  ui.paint.polygon(
      table.is_open ? std::array{centre + Vec2{-4, -2}, centre + Vec2{4, -2}, centre + Vec2{0, 3}}
                    : std::array{centre + Vec2{-2, -4}, centre + Vec2{3, 0}, centre + Vec2{-2, 4}},
      table.changed || touch.hovered ? ui.theme.accent : ui.theme.muted);
  const Rect name = ui.paint.text({row.x + 14, y}, table.name, {Face::mono, 13},
                                  ink_of_name(ui, table.name, ui.theme.text));
  if (table.is_array) {
    ui.paint.text({name.right() + 8, y}, ui.tr("step.elements", {std::to_string(table.count)}),
                  {Face::sans, 12}, ui.theme.muted);
  }
}

// Columns that do not fit go on in another band below.
void VariablesPane::draw_table(Ui& ui, const VariableTable& table, Vec2& at, double room) {
  const double row_height = ui.target(19);
  double labels = table.name.empty() ? 0 : 6;
  for (const VariableRow& row : table.rows)
    labels = std::max(labels, ui.paint.width(label_of(row), table_font));
  for (std::size_t column = 0; column < table.columns.size();) {
    const double top = at.y + (table.columns[0].empty() ? 0 : column_title_height);
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
      const Rect band = {at.x - 4, top + static_cast<double>(i) * row_height, room + 4, row_height};
      if (!table.rows[i].known_as.empty()) ui.paint.fill(band, ui.theme.card, 3);
      ui.paint.text({at.x, band.centre().y}, label_of(table.rows[i]), table_font, ui.theme.muted);
    }
    const std::size_t first = column;
    for (double x = labels; column < table.columns.size(); ++column) {
      double& width = widths_[table.id + " " + table.columns[column]];
      width = std::max(std::min(width, room / 3), width_of_column(ui, table, column));
      if (column > first && x + width > room) break;
      const std::string& name = table.columns[column];
      ui.paint.text({at.x + x + width - 4, at.y + column_title_height / 2 + 1}, name, table_font,
                    ink_of_name(ui, name, ui.theme.muted), Align::right);
      for (std::size_t i = 0; i < table.rows.size(); ++i) {
        const VariableRow& row = table.rows[i];
        draw_cell(ui, "value." + table.id + row.label + (table.id.empty() ? "" : ".") + name,
                  row.cells[column],
                  {at.x + x, top + static_cast<double>(i) * row_height, width, row_height});
      }
      x += width;
    }
    at.y = top + static_cast<double>(table.rows.size()) * row_height + 3;
  }
}

void VariablesPane::draw_cell(Ui& ui, const std::string& id, const VariableCell& cell, Rect area) {
  const Touch touch = ui.touch(id, area);
  const Rect face = Rect::around(area.centre() + Vec2{2, 0}, {area.w - 4, 18});
  if (cell.changed || touch.hovered)
    ui.paint.fill(face, cell.changed ? ui.theme.primary : ui.theme.button_hover, 4);
  if (cell.changed && !first_change_) first_change_ = area;
  ui.paint.text({area.right() - 4, area.centre().y}, cell.text.empty() ? "?" : cell.text,
                table_font, cell.changed ? ui.theme.on_primary : ui.theme.text, Align::right);
  if (touch.hovered) ui.set_cursor(Cursor::hand);
  if (touch.hovered && cell.text.empty()) ui.tooltip(ui.tr("step.unset"), area);
  if (touch.pressed()) pressed_ = cell.datum;
}

}  // namespace shmup::ui
