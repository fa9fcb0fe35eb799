#include "common/app/tools/exercises/file_pane.h"

#include "common/platform/window/host.h"
#include "common/text/text.h"
#include "common/ui/layout/split.h"
#include "common/ui/panes/verdict.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::app {
namespace {

using exercise::Entry;
using exercise::Result;

using ui::listing_font;
using ui::remark_indent;

void say(ui::Ui& ui, const std::string& text, ui::Colour colour, Vec2& at, double room,
         ui::Font font = ui::verdict_font) {
  at.y = ui::Paragraph(ui, text, font, room).draw(at, colour) + 3;
}

void draw_example(ui::Ui& ui, const Entry& entry, Vec2& at, double room) {
  const bool is_loop = entry.exercise.loop != nullptr;
  for (const std::string& line :
       exercise::describe(ui.tr, entry.exercise, *entry.result->example)) {
    say(ui, line, ui.theme.text, at, room, is_loop ? listing_font(ui) : ui::verdict_font);
    at.y -= is_loop ? 3 : 0;
  }
  at.y += is_loop ? 4 : 0;
}

void draw_result(ui::Ui& ui, const Entry& entry, Vec2& at, double room) {
  const Result& result = *entry.result;
  const bool passed = result.kind == Result::Kind::passed;
  std::string headline = ui.tr(result.message);
  if (result.error && result.error->line > 0) {
    headline = ui.tr("file.at_line", {std::to_string(result.error->line), headline});
    at.y = ui::draw_caret(ui, result.error->excerpt, at, room);
  }
  at.y = ui::draw_remark(ui, passed ? ui::Icon::tick : ui::Icon::cross,
                         passed ? ui.theme.good : ui.theme.bad, headline, at, room) +
         3;
  at.x += remark_indent;
  if (result.error && !result.error->said.empty()) {
    say(ui, ui.tr("file.compiler_said", {result.error->said}), ui.theme.muted, at,
        room - remark_indent, ui::note_font(ui));
  }
  if (result.example) draw_example(ui, entry, at, room - remark_indent);
  at.x -= remark_indent;
}

void draw_printed(ui::Ui& ui, const exercise::Printed& printed, Vec2& at, double room) {
  if (printed.text.empty()) return;
  at.y += 4;
  ui::caption(ui, at, ui.tr(printed.for_the_example ? "file.printed_for_input" : "file.printed"));
  for (const std::string_view line : split_lines(printed.text)) {
    at.y = ui::Paragraph(ui, std::string(line), listing_font(ui), room).draw(at, ui.theme.text);
  }
  if (printed.cut_short)
    say(ui, ui.tr("file.cut_short"), ui.theme.muted, at, room, ui::note_font(ui));
}

void draw_state(ui::Ui& ui, const Entry& entry, const std::filesystem::path& path, Vec2& at,
                double room) {
  if (entry.state == Entry::State::refused) {
    say(ui, ui.tr(entry.refusal), ui.theme.text, at, room);  // no cross, since it is no verdict
  } else if (entry.state == Entry::State::missing) {
    say(ui, ui.tr("file.missing", {path.string()}), ui.theme.text, at, room);
  } else if (entry.result) {
    draw_result(ui, entry, at, room);
    if (entry.result->is_built_in)
      say(ui, ui.tr("file.built_in"), ui.theme.muted, at, room, ui::note_font(ui));
    if (entry.set_aside) say(ui, ui.tr("file.set_aside"), ui.theme.text, at, room);
  } else if (entry.state == Entry::State::untouched) {
    say(ui, ui.tr("file.untouched"), ui.theme.text, at, room);
    say(ui, path.string(), ui.theme.accent, at, room, listing_font(ui));
  }
}

// The header's right end. Returns the x at which it begins.
double draw_switch(ui::Ui& ui, course::Study& study, double right, double y) {
  const std::string id = study.open_file();
  const bool has_box = study.writable() && study.formula()->id == id;
  if (ui::link_from_right(ui, "file.close", right, y,
                          ui.tr(has_box ? "file.to_box" : "formula.show_code"))) {
    study.open_file("");
  }
  if (study.own_file(id) == nullptr) return right;
  if (const auto own = ui::mine_or_reference(ui, "file", right, y, study.runs_mine(id)))
    study.use_own(id, *own);
  return right;
}

}  // namespace

FilePane::Asks FilePane::draw(ui::Ui& ui, course::Study& study, const exercise::Workshop* workshop,
                              Rect area) {
  ui.zone = ui::Zone::code;
  ui.paint.fill(area, ui.theme.pane, ui::pane_rounding);
  const Entry* entry = workshop != nullptr ? &workshop->entry(study.open_file()) : nullptr;
  Rect body = ui::inset(area, 4, 2);
  const double header_y = ui::cut_top(body, ui.target(32)).centre().y;
  const double header_end = draw_switch(ui, study, area.right() - 10, header_y);
  const bool checking = entry != nullptr && entry->state == Entry::State::checking;
  const std::string title = checking           ? ui.tr("file.checking")
                            : entry != nullptr ? entry->exercise.file_name
                                               : ui.tr("file.title");
  const ui::Colour ink = checking ? ui.theme.accent : ui.theme.muted;
  const Vec2 title_at = {area.x + ui.padding(), header_y};
  const bool title_fits = title_at.x + ui.paint.width(title, ui::note_font(ui)) <= header_end;
  if (title_fits) ui.paint.text(title_at, title, ui::note_font(ui), ink);

  ui::ScrollArea scroll(ui, "file", body);
  const double room = area.w - ui.padding() - 18;
  Vec2 at = scroll.origin() + Vec2{ui.padding() - 4, 2};
  if (!title_fits) say(ui, title, ink, at, room, ui::note_font(ui));
  Asks asks = Asks::nothing;
  if (platform::in_browser()) {
    say(ui, ui.tr("exercises.not_in_browser"), ui.theme.text, at, room);
  } else if (entry == nullptr) {
    say(ui, ui.tr("exercises.about"), ui.theme.text, at, room);
    const std::string label = ui.tr("exercises.make");
    const Rect button = {at.x, at.y + 6, std::min(room, ui::button_width(ui, label)),
                         ui.target(ui::button_height)};
    if (ui::button(ui, "file.make", button, label, ui::Look::primary)) asks = Asks::choose_folder;
    at.y = button.bottom();
  } else {
    const std::filesystem::path path = workshop->folder() / entry->exercise.file_name;
    draw_state(ui, *entry, path, at, room);
    asks = draw_links(ui, study, *entry, path, at, room);
    if (entry->result) draw_printed(ui, entry->result->printed, at, room);
    if (solution_of_ == entry->exercise.id)
      at.y = ui::draw_code(ui, exercise::solution_body(entry->exercise), at, room);
  }
  scroll.reach({at.x, at.y + 6});
  scroll.hint_at_more(ui.theme.pane);
  return asks;
}

FilePane::Asks FilePane::draw_links(ui::Ui& ui, course::Study& study, const Entry& entry,
                                    const std::filesystem::path& path, Vec2& at, double room) {
  const double row_height = ui.target(26);
  double x = 0;
  const auto link = [&](const std::string& id, const std::string& key) {
    const std::string label = ui.tr(key);
    const double width = ui.target(ui::button_width(ui, label, ui::fonts::small) - 8);
    if (x > 0 && x + width > room + 12) {
      x = 0;
      at.y += row_height;
    }
    x += width;
    double right = at.x - 6 + x;
    return ui::link_from_right(ui, id, right, at.y + row_height / 2, label);
  };
  const std::string& id = entry.exercise.id;
  const course::OwnFile* own = study.own_file(id);
  const bool showing = study.showing_counterexample();
  if (own != nullptr && !own->counterexample.empty() &&
      link("file.show", showing ? "write.leave" : "write.show")) {
    showing ? study.leave_counterexample() : study.show_counterexample();
  }
  if (link("file.copy_path", "file.copy_path")) {
    ui.copy_to_clipboard(path.string());
    ui.news = Message{"file.path_copied"};
  }
  Asks asks = Asks::nothing;
  const bool missing = entry.state == Entry::State::missing;
  if (entry.state != Entry::State::untouched &&
      link("file.again", missing ? "file.rewrite" : "file.again")) {
    asks = Asks::start_again;
  }
  // A formula's hints and solution are in its lesson.
  if (entry.exercise.loop != nullptr &&
      link("file.solution", solution_of_ == id ? "file.hide_solution" : "file.solution")) {
    solution_of_ = solution_of_ == id ? "" : id;
  }
  if (link("file.list", "file.list")) asks = Asks::list;
  at.y += row_height + 2;
  return asks;
}

}  // namespace shmup::app
