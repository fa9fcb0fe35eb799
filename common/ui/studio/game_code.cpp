#include "common/ui/studio/game_code.h"

#include <algorithm>

#include "common/cpp/scan/lexer.h"
#include "common/ui/editor/code_typing.h"
#include "common/ui/rich_text.h"
#include "common/ui/workbench/step_controls.h"

namespace shmup::ui {
namespace {

std::optional<studio::Mistake> mistake_or_doubt(const studio::GamePlay& play) {
  std::optional<studio::Mistake> mistake = play.mistake();
  const std::optional<studio::Mistake>& doubt = play.game_world().build().doubt();
  // A fault in a doubtful line comes of that slip.
  if (mistake && play.compiles() && doubt && doubt->line == mistake->line)
    mistake->message = doubt->message;
  return mistake ? mistake : doubt;
}

// The name before the last bracket that was opened outside all braces.
std::string_view function_at_end_of(std::string_view text) {
  std::string_view name;
  int depth = 0;
  const cpp::Tokens tokens = cpp::scan_code(text);
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    if (depth == 0 && tokens[i].is("(")) name = tokens[i - 1].text;
    depth += tokens[i].is("{") || tokens[i].is("(")   ? 1
             : tokens[i].is("}") || tokens[i].is(")") ? -1
                                                      : 0;
  }
  return name;
}

std::vector<cpp::Suggestion> names_in_game(const studio::GamePlay& play, std::string_view before) {
  std::vector<cpp::Suggestion> names = cpp::suggestions_in(
      play.game_world().build().unit(), "shmup::game", function_at_end_of(before), before);
  std::erase_if(names, [](const cpp::Suggestion& name) {
    return name.name.starts_with("formula_") || name.name == "types" || name.name == "game";
  });
  return names;
}

}  // namespace

void GameCode::insert_line(Ui& ui, const std::string& code) {
  TextModel& text = model();
  const std::size_t end = text.after(text.caret(), Stride::line);
  const TextRange line = {text.before(end, Stride::line), end};
  const std::string_view words = line.of(text.text());
  const std::size_t indent = indent_of(words);
  const std::string start =
      indent == words.size()
          ? ""
          : "\n" + std::string(indent + (ends_with_sign(words, "{") ? 2 : 0), ' ');
  text.rewrite({end, end}, start + code);
  editor_.reveal(text.caret());
  if (!ui.by_finger()) editor_.start_typing_at(ui, text.caret());
}

void GameCode::take_keys(Ui& ui) {
  for (const platform::KeyPress& press : ui.presses()) {
    if (press.key == Key::tab && has_keyboard(ui)) shift_lines(model(), !press.shift);
  }
  editor_.take_keys(ui, width_);
  if (has_keyboard(ui)) ui.type_tab_too();
  // After a slider, the keyboard is not the editor's.
  if (ui.take(Key::z, true)) model().undo();
  if (ui.take(Key::y, true)) model().redo();
}

GameCode::Request GameCode::draw(Ui& ui, const Shown& shown, Rect area) {
  ui.zone = Zone::code;
  ui.paint.fill(area, ui.theme.pane, pane_rounding);
  Request request = Request::none;
  const auto note = [&](Request asked) { request = asked != Request::none ? asked : request; };
  // Above a keyboard, every row is needed for the text.
  const bool cramped = ui.keyboard_is_up();
  if (shown.is_stepping && !cramped) note(draw_stepping(ui, shown.walk, area));
  Rect rest = inset(area, ui.on_phone() ? 4 : 8, 4);
  if (!cramped && !(shown.is_stepping && ui.on_phone()))
    note(draw_header(ui, shown, cut_top(rest, ui.target(28), 2)));
  editor_.known_names = [&play = shown.play](std::string_view before) {
    return names_in_game(play, before);
  };
  Rect keys;
  if (editor_.needs_symbol_keys(ui)) keys = keys_.draw(ui, rest, editor_.names_at_caret(), model());
  note(draw_status(ui, shown, rest));
  const std::optional<studio::Mistake> mistake = mistake_or_doubt(shown.play);
  mark_lines(shown);
  editor_.number_lines(1, changed_);
  width_ = rest.w;
  editor_.draw(ui, rest,
               mistake && mistake->offset + mistake->length > 0
                   ? std::optional(TextRange{mistake->offset, mistake->offset + mistake->length})
                   : std::nullopt,
               keys);
  return request;
}

GameCode::Request GameCode::draw_header(Ui& ui, const Shown& shown, Rect row) const {
  Request request = Request::none;
  double right = row.right();
  const auto link = [&](const std::string& key, Request asked) {
    const std::string label = ui.on_phone() && ui.tr.has(key + ".short") ? key + ".short" : key;
    if (link_from_right(ui, key, right, row.centre().y, ui.tr(label), (key + "_tip").c_str()))
      request = asked;
  };
  link("studio.calls", Request::calls);
  if (shown.is_a_game) link("studio.pictures", Request::pictures);
  if (shown.is_a_game) link("studio.history", Request::history);
  if (!shown.is_stepping && shown.play.has_code()) link("code.step", Request::step);
  if (ui.paint.width(shown.title, {Face::sans, 11}) < right - row.x - 10) {
    ui.paint.text({row.x + 6, row.centre().y}, shown.title,
                  ui.paint.fitted(shown.title, fonts::small, right - row.x - 10), ui.theme.muted);
  }
  return request;
}

// It comes from below, so the text above it holds still.
GameCode::Request GameCode::draw_status(Ui& ui, const Shown& shown, Rect& area) {
  const std::optional<studio::Mistake> mistake = mistake_or_doubt(shown.play);
  if (!mistake) return Request::none;
  const bool leads_to_tick = mistake->tick && !shown.is_stepping;
  const std::string label = ui.tr(leads_to_tick ? "studio.go_to_fault" : "studio.go_to_line");
  const double link_width = ui.keyboard_is_up() ? 0 : button_width(ui, label, fonts::small);
  const Paragraph words(ui, ui.tr(mistake->described()), {Face::sans, 14},
                        area.w - link_width - 18);
  Rect box =
      cut_bottom(area, std::min(std::max(words.height() + 2, ui.target(24)), area.h * 0.4), 5);
  const Rect link = cut_right(box, link_width);
  {
    ScrollArea scroll(ui, "studio.status", box);
    scroll.reach({box.x, words.draw(scroll.origin() + Vec2{4, 0},
                                    shown.play.mistake() ? ui.theme.bad : ui.theme.number) -
                             3});
  }
  if (link_width == 0 ||
      !button(ui, "studio.go", {link.x, link.y, link.w, ui.target(24)}, label, Look::link))
    return Request::none;
  editor_.reveal(mistake->offset);
  if (!leads_to_tick && !ui.by_finger()) editor_.start_typing_at(ui, mistake->offset);
  return leads_to_tick ? Request::go_to_fault : Request::none;
}

GameCode::Request GameCode::draw_stepping(Ui& ui, studio::GameWalk* walk, Rect& area) {
  const double row = ui.target(30);
  Rect foot = cut_bottom(area, row + (ui.on_phone() ? finger_size + 12 : 40));
  ui.paint.fill(foot, ui.theme.card, pane_rounding);
  foot = inset(foot, ui.on_phone() ? 4 : 10, ui.on_phone() ? 2 : 5);
  Rect buttons = cut_bottom(foot, row);
  double right = foot.right();
  const bool closes =
      link_from_right(ui, "step.close", right, foot.centre().y, ui.tr("edit.close"));
  foot.w = right - foot.x;
  if (walk != nullptr) {
    const Rect slider = ui.on_phone()
                            ? Rect{foot.x, foot.bottom() - finger_size, foot.w, finger_size}
                            : cut_right(buttons, std::max(80.0, buttons.w - 440), 6);
    run_step_buttons(ui, *walk, buttons);
    run_step_slider(ui, *walk, slider);
    draw_whereabouts(ui, whereabouts_of(ui, *walk, nullptr),
                     ui.on_phone() ? cut_top(foot, 20) : foot);
  }
  return closes ? Request::stop_stepping : Request::none;
}

// The lines of code that does not compile are not the ones that ran.
void GameCode::mark_lines(const Shown& shown) {
  const studio::GameWalk* const walk = shown.walk;
  if (walk == nullptr || !walk->has_line() || !shown.play.compiles()) {
    marked_.reset();
    return editor_.mark_lines({.focus = focus_});
  }
  if (std::exchange(marked_, walk->revision()) == walk->revision()) return;
  const course::TracedLine& here = walk->trace().lines()[walk->position()];
  // The line that faults never ends, so it is not among those that ran.
  const std::optional<studio::Mistake> fault = shown.play.fault();
  const bool is_at_fault =
      fault && fault->tick == walk->tick() && walk->position() + 1 == walk->trace().lines().size();
  editor_.mark_lines({is_at_fault ? fault->line - 1 : here.first_line,
                      is_at_fault ? fault->line - 1 : here.last_line,
                      numbers_so_far(walk->trace(), walk->position())});
  editor_.reveal(is_at_fault ? fault->offset : here.moment->place.begin);
}

}  // namespace shmup::ui
