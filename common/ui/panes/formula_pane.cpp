#include "common/ui/panes/formula_pane.h"

#include <algorithm>
#include <cmath>

#include "common/ui/panes/verdict.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::ui {
namespace {

using formula::Box;

constexpr double header_height = 32;
constexpr double row_labels_width = 66;
constexpr double measuring_size = 20;
constexpr std::array<Box formula::Column::*, 3> rows = {
    &formula::Column::symbols, &formula::Column::numbers, &formula::Column::result};
constexpr std::array<const char*, 3> row_names = {"formula.symbols", "formula.numbers",
                                                  "formula.result"};

// By course::Author.
constexpr std::array<const char*, 3> titles = {"formula.title", "formula.yours", "formula.replays"};

Box equals_sign() {
  return {Box::Kind::text, " = "};
}

std::string plain(const Box& box) {
  return formula::to_text(box, [](std::string_view word) { return std::string(word); });
}

bool is_verdict(const formula::Working& working) {
  return working.outcome.value.type == cpp::Type::boolean;
}

// A number gets its name in front, as in "y = ...".
void name_the_result(const Ui& ui, const std::string& id, formula::Working& working) {
  const course::Quantity* named = ui.quantity(id);
  if (named == nullptr || is_verdict(working)) return;
  // After any conditions, which end in an arrow.
  const auto arrow = std::find_if(working.columns.rbegin(), working.columns.rend(),
                                  [](const formula::Column& column) {
                                    return column.symbols.text.find("→") != std::string::npos;
                                  });
  working.columns.insert(arrow.base(), {{{Box::Kind::text, named->symbol, named->name}, {}, {}},
                                        {equals_sign(), equals_sign(), equals_sign()}});
  working.answer.name = named->name;
}

std::string verdict_text(const Ui& ui, const std::string& id, bool holds) {
  const std::string word = holds ? "true" : "false";
  return ui.tr(ui.tr.has(id + "." + word) ? id + "." + word : "formula." + word);
}

// Some formulas have nothing left to work out after the result row.
bool repeats_the_result(const formula::Working& working) {
  return working.columns.size() <= 3 && !working.columns.empty() &&
         plain(working.columns.back().result) == plain(working.answer) &&
         (working.columns.size() == 1 || working.columns[1].result.text == " = ");
}

double draw_answer(Ui& ui, const std::string& id, const formula::Working& working, Vec2 at,
                   double size) {
  if (!is_verdict(working)) {
    if (repeats_the_result(working)) return 0;
    return draw_box(ui, {Box::Kind::row, "", "", {equals_sign(), working.answer}}, at, size).width;
  }
  const bool holds = working.outcome.value.whole != 0;
  const std::string words = verdict_text(ui, id, holds);
  const Font font = size < 17 ? fonts::small : fonts::control;
  const Rect badge = {at.x + 12, at.y - 13, ui.paint.width(words, font) + 38, 26};
  const Colour ink = holds ? ui.theme.good : ui.theme.text;
  ui.paint.fill(badge, holds ? ui.theme.good.faded(0.16) : ui.theme.button, 6);
  draw_icon(ui, holds ? Icon::tick : Icon::cross, {badge.x + 15, at.y}, 11, ink);
  ui.paint.text({badge.x + 28, at.y}, words, font, ink);
  return badge.w + 12;
}

// The const lines, flowing after the word "where". Returns the y below them.
double draw_definitions(Ui& ui, const formula::Working& working, Vec2 at, double room) {
  const double size = ui.view == View::study && ui.screen().h < 800 ? 13 : 15;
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
  if (boxes.empty()) return at.y;
  at.y += line.above + 5;
  ui.paint.text(at, ui.tr("formula.where"), fonts::small, ui.theme.muted);
  double x = row_labels_width;
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    // Room for a value of usual length, so that what follows stays put as it changes.
    const double value = measure_box(ui, working.definitions[i].value, size).width;
    const double width = measure_box(ui, boxes[i], size).width + std::max(0.0, 3.4 * size - value);
    if (x > row_labels_width && x + width > room) {
      x = row_labels_width;
      at.y += line.above + line.below + 3;
    }
    draw_box(ui, boxes[i], {at.x + x, at.y}, size);
    x += width + 10;
  }
  return at.y + line.below;
}

}  // namespace

void FormulaPane::draw(Ui& ui, course::Study& study, const Subject& subject, Rect area,
                       bool& writing) {
  ui.zone = Zone::formula;
  ui.paint.fill(area, ui.theme.pane, pane_rounding);
  const course::Formula* taught = subject.formula;
  if (taught == nullptr) {
    Paragraph(ui, ui.tr("formula.nothing_picked"), fonts::control, area.w - 2 * pane_padding)
        .draw(area.top_left() + Vec2{pane_padding, pane_padding}, ui.theme.muted);
    return;
  }
  if (study.answer_is_secret() && !subject.explained && !peeking_)
    return draw_invitation(ui, study, area, writing);
  // A short window has no room for a title, so the links share the last line.
  const bool titled = ui.screen().h >= 800;
  const double top = titled ? header_height : 8;
  if (titled) {
    Vec2 at = {area.x + pane_padding, area.y + 9};
    caption(ui, at, ui.tr(titles[static_cast<std::size_t>(subject.author)]));
  }
  const double links_y = titled ? area.y + 18 : area.bottom() - 17 - scrollbar_room_;
  ScrollArea scroll(ui, "formula", {area.x + 4, area.y + 2, area.w - 8, area.h - 4},
                    Scrolling::both_ways);
  const double links_x = draw_links(ui, study, subject, {area.right() - 14, links_y}, writing);
  const InChapter colours(ui, *subject.chapter);
  const cpp::Function& function = subject.function;
  formula::Working working =
      formula::show_working(function, subject.arguments,
                            [&](std::string_view name) { return subject.chapter->symbol(name); });
  name_the_result(ui, taught->id, working);
  if (shown_ != function.body.get() || column_widths_.size() != working.columns.size()) {
    shown_ = function.body.get();
    column_widths_.assign(working.columns.size(), 0);
    row_extents_ = {};
    answer_width_ = 0;
  }
  const double room = area.w - 2 * pane_padding;
  size_ = choose_size(ui, working, room - row_labels_width);

  const Vec2 start = scroll.origin() + Vec2{pane_padding - 4, top - 2};
  Vec2 end = draw_rows(ui, taught->id, working, start);
  scrollbar_room_ = end.x > area.right() - 4 ? 11 : 0;
  if (end.x > area.right() && subject.author == course::Author::course)
    ui.misfits.insert("formula too wide");
  const double last_line_room = titled ? room : links_x - start.x;
  const double rows_end = end.y;
  if (working.outcome.problem) {
    end.y = Paragraph(ui, ui.tr(working.outcome.problem->message), fonts::small, last_line_room)
                .draw({start.x, end.y}, ui.theme.bad);
  } else {
    end.y = draw_definitions(ui, working, {start.x, end.y}, last_line_room);
  }
  if (!titled && links_x < area.right() - 14) end.y = std::max(end.y, rows_end + 22);
  scroll.reach(end);
  const double needed = top + end.y - start.y + (titled ? 10 : 7) + scrollbar_room_;
  if (std::abs(needed - wanted_height_) > 0.5) ui.stay_awake(0.1);
  wanted_height_ = needed;
}

// On a step that asks for the formula, showing ours would give the answer away.
void FormulaPane::draw_invitation(Ui& ui, const course::Study& study, Rect area, bool& writing) {
  Vec2 at = {area.x + pane_padding, area.y + 9};
  double right = area.right() - 14;
  if (ui.view == View::study && !writing &&
      link_from_right(ui, "formula.write", right, at.y + 9, ui.tr("formula.write")))
    writing = true;
  peeking_ = ui.view != View::picture &&
             link_from_right(ui, "formula.peek", right, at.y + 9, ui.tr("formula.peek"));
  caption(ui, at, ui.tr("formula.yours"));
  const Paragraph text(ui, ui.tr("formula.invitation", {study.formula()->id}), fonts::control,
                       area.w - 2 * pane_padding);
  text.draw({at.x, at.y + 4}, ui.theme.muted);
  wanted_height_ = 110;
}

// They end at `right_middle`. Returns the x at which they begin.
double FormulaPane::draw_links(Ui& ui, course::Study& study, const Subject& subject,
                               Vec2 right_middle, bool& writing) {
  auto [right, y] = right_middle;
  if (ui.view != View::study) return right;
  if (subject.explained && study.chapter().formula(subject.taught_with) == nullptr) {
    const course::Chapter& chapter =
        course::chapter_with_formula(study.catalog(), subject.taught_with);
    const std::size_t step = chapter.step_teaching(subject.taught_with);
    const std::string label = ui.tr(
        "formula.taught_in", {chapter.lesson(ui.tr.language).title, std::to_string(step + 1)});
    if (link_from_right(ui, "formula.taught_in", right, y, label)) ui.link = {&chapter, step};
  }
  // An open file's pane has its own switch.
  if (subject.formula != study.formula() || !study.writable() || !study.open_file().empty() ||
      study.play().watching())
    return right;
  if (link_from_right(ui, "formula.write", right, y,
                      ui.tr(writing ? "formula.show_code" : "formula.write"))) {
    writing = !writing;
  }
  const std::string& id = subject.formula->id;
  const bool has_own = study.own_function() != nullptr || study.own_file(id) != nullptr;
  if (!has_own || study.play().bug() != nullptr) return right;
  if (const auto own = mine_or_reference(ui, "formula", right, y, study.using_own()))
    study.use_own(id, *own);
  return right;
}

double FormulaPane::choose_size(Ui& ui, const formula::Working& working, double room) {
  double ems = 0;
  for (std::size_t column = 0; column < working.columns.size(); ++column) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const Extent extent = measure_box(ui, working.columns[column].*rows[row], measuring_size);
      if (ui.paint.font_store().stale()) continue;
      Extent& tallest = row_extents_[row];
      column_widths_[column] = std::max(column_widths_[column], extent.width / measuring_size);
      tallest.above = std::max({0.6, tallest.above, extent.above / measuring_size});
      tallest.below = std::max({0.6, tallest.below, extent.below / measuring_size});
    }
    ems += column_widths_[column];
  }
  const bool cramped = ui.view == View::study && ui.screen().h < 800;
  const double largest = cramped ? 17 : ui.screen().h < 1200 ? 20 : 26;
  for (const double size : {26.0, 20.0, 17.0, 15.0, 13.0}) {
    if (size <= largest && ems * size + answer_width_ <= room) return size;
  }
  return 12;
}

Vec2 FormulaPane::draw_rows(Ui& ui, const std::string& id, const formula::Working& working,
                            Vec2 at) {
  double x = at.x;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    at.y += row_extents_[row].above * size_ + 2;
    ui.paint.text(at, ui.tr(row_names[row]), fonts::small, ui.theme.muted);
    x = at.x + row_labels_width;
    for (std::size_t column = 0; column < working.columns.size(); ++column) {
      const Box& box = working.columns[column].*rows[row];
      const double width = column_widths_[column] * size_;
      draw_box(ui, box, {x + (width - measure_box(ui, box, size_).width) / 2, at.y}, size_);
      x += width;
    }
    if (row + 1 == rows.size() && !working.outcome.problem) {
      const double answer = draw_answer(ui, id, working, {x, at.y}, size_);
      if (!ui.paint.font_store().stale()) answer_width_ = std::max(answer_width_, answer);
      x += answer;
    }
    at.y += row_extents_[row].below * size_ + 2;
  }
  return {x, at.y + 2};
}

}  // namespace shmup::ui
