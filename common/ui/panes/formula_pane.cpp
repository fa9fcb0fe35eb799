#include "common/ui/panes/formula_pane.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "common/ui/layout/split.h"
#include "common/ui/panes/verdict.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::ui {
namespace {

// By course::Author.
constexpr std::array<const char*, 4> titles = {"formula.title", "formula.yours", "formula.replays",
                                               "formula.others"};

}  // namespace

void FormulaPane::draw(Ui& ui, course::Study& study, const Subject& subject, Rect area,
                       bool* writing) {
  ui.zone = Zone::formula;
  ui.paint.fill(area, ui.theme.pane, pane_rounding);
  ScrollArea scroll(ui, "formula", area);
  Vec2 at = scroll.origin();
  // A smaller screen shows the title only where there is room to spare.
  if (ui.size_class() != SizeClass::desk && subject.formula != nullptr &&
      area.h >= wanted_height_ + 30 && wanted_height_ > 0) {
    Vec2 corner = at + Vec2{ui.padding(), 10};
    draw_title(ui, study, subject, corner);
    at.y += 28;
  }
  const double needed = draw_content(ui, study, subject, {at.x, at.y, area.w}, writing);
  scroll.reach(at + Vec2{0, needed - 3});
  if (ui.paint.font_store().stale()) return;
  if (std::exchange(width_, area.w) != area.w) wanted_height_ = 0;
  if (needed > wanted_height_) ui.stay_awake(0.1);
  wanted_height_ = std::max(wanted_height_, needed);
}

double FormulaPane::height_at(Ui& ui, course::Study& study, const Subject& subject, double width,
                              bool with_links, bool box_open) {
  const Unseen unseen(ui);
  bool writing = false;
  const bool was_peeking = std::exchange(peeking_, peeking_ || box_open);
  const double height =
      draw_content(ui, study, subject, {0, 0, width}, with_links ? &writing : nullptr);
  peeking_ = was_peeking;
  return height;
}

// Returns the height that it took.
double FormulaPane::draw_content(Ui& ui, course::Study& study, const Subject& subject, Rect area,
                                 bool* writing) {
  const Rect inner = inset(area, ui.padding(), 7);
  const bool titled = ui.size_class() == SizeClass::desk && subject.formula != nullptr;
  Vec2 at = inner.top_left();
  if (titled) draw_title(ui, study, subject, at);
  Vec2 end = at;
  if (subject.formula == nullptr || invites(study, subject) || subject.function.body == nullptr) {
    const std::string words =
        subject.formula == nullptr
            ? ui.tr("formula.nothing_picked")
            : ui.tr(invites(study, subject) ? "formula.invitation" : "formula.not_typeset",
                    {subject.formula->id});
    const Paragraph text(ui, words, fonts::control, inner.w);
    end = {at.x + text.width(), text.draw({at.x, at.y + 6}, ui.theme.muted) + 6};
  } else {
    end = draw_working(ui, subject, at, inner.w);
  }
  if (writing == nullptr || subject.formula == nullptr) return std::ceil(end.y + 7 - area.y);

  // The links share the title's line, or else the last one if there is room.
  Rect row = {area.x + 4, 0, inner.right() + 2 - area.x, ui.target(24)};
  Vec2 corner;
  {
    const Unseen unseen(ui);
    corner = run_links(ui, study, subject, row, *writing);
  }
  if (corner.x == row.right()) return std::ceil(end.y + 7 - area.y);
  const bool one_row = corner.y <= row.h;
  const bool by_title = titled && one_row && corner.x > inner.x + 110;
  const bool by_last_line = one_row && corner.x >= end.x && !ui.on_phone();
  row.y = by_title ? inner.y - 2 : by_last_line ? end.y - row.h + 3 : end.y;
  end.y = std::max(end.y, run_links(ui, study, subject, row, *writing).y - 3);
  return std::ceil(end.y + 7 - area.y);
}

// Returns the corner at which its last line ends.
Vec2 FormulaPane::draw_working(Ui& ui, const Subject& subject, Vec2 at, double room) {
  const InChapter colours(ui, *subject.chapter);
  if (shown_ != subject.function.body.get()) {
    shown_ = subject.function.body.get();
    rows_ = {};
    wanted_height_ = 0;
  }
  return rows_.draw(
      ui, subject.function, subject.arguments,
      [&](std::string_view name) { return subject.chapter->symbol(name, ui.tr.language); }, at,
      room);
}

void FormulaPane::draw_title(Ui& ui, const course::Study& study, const Subject& subject,
                             Vec2& at) const {
  const course::Author author = invites(study, subject) ? course::Author::learner : subject.author;
  caption(ui, at, ui.tr(titles[static_cast<std::size_t>(author)]));
}

// On a step that asks for the formula, showing ours would give the answer away.
bool FormulaPane::invites(const course::Study& study, const Subject& subject) const {
  return study.answer_is_secret() && !subject.explained && !peeking_;
}

void FormulaPane::draw_links(Ui& ui, course::Study& study, const Subject& subject, Rect row,
                             bool& writing) {
  ui.zone = Zone::formula;
  run_links(ui, study, subject, row, writing);
}

bool FormulaPane::has_links(Ui& ui, course::Study& study, const Subject& subject) {
  const Unseen unseen(ui);
  bool writing = false;
  return subject.formula != nullptr && run_links(ui, study, subject, {}, writing).x < 0;
}

// From the right, and on to further rows if need be. Returns their bottom left corner.
Vec2 FormulaPane::run_links(Ui& ui, course::Study& study, const Subject& subject, Rect row,
                            bool& writing) {
  double right = row.right();
  const auto make_room = [&](const std::string& labels, double margins) {
    if (right == row.right() || right - ui.paint.width(labels, fonts::small) - margins >= row.x)
      return;
    right = row.right();
    row.y += row.h + 2;
  };
  const auto link = [&](const char* id, const std::string& label) {
    make_room(label, 16);
    return link_from_right(ui, id, right, row.centre().y, label);
  };
  if (ui.view != View::picture && invites(study, subject) &&
      link("formula.peek", ui.tr("formula.peek")))
    peeking_ = true;
  if (ui.view != View::study) return {right, row.bottom()};
  if (subject.explained && study.chapter().formula(subject.taught_with) == nullptr) {
    const course::Chapter& chapter =
        course::chapter_with_formula(study.catalog(), subject.taught_with);
    const std::size_t step = chapter.step_teaching(subject.taught_with);
    const std::string label = ui.tr(
        "formula.taught_in", {chapter.lesson(ui.tr.language).title, std::to_string(step + 1)});
    if (link("formula.taught_in", label)) ui.link = {&chapter, step};
  }
  // An open file's pane has its own switch.
  if (subject.formula != study.formula() || !study.writable() || !study.open_file().empty() ||
      study.play().watching())
    return {right, row.bottom()};
  const char* const to_open =
      study.is_for_writing() || !study.can_edit() ? "formula.write" : "formula.change";
  if (link("formula.write", ui.tr(writing ? "formula.show_code" : to_open))) writing = !writing;
  const std::string& id = subject.formula->id;
  const bool has_own = study.own_function() != nullptr || study.own_file(id) != nullptr;
  const bool is_a_version = subject.author != course::Author::course && !study.using_own();
  if (has_own && !is_a_version && study.play().bug() == nullptr) {
    make_room(ui.tr("formula.mine") + ui.tr("formula.reference"), 50);
    if (const auto own = mine_or_reference(ui, "formula", right, row.centre().y, study.using_own()))
      study.use_own(id, *own);
  }
  return {right, row.bottom()};
}

}  // namespace shmup::ui
