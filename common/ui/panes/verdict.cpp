#include "common/ui/panes/verdict.h"

#include <algorithm>

#include "common/ui/editor/editor.h"
#include "common/ui/rich_text.h"

namespace shmup::ui {

double draw_caret(Ui& ui, const course::Excerpt& excerpt, Vec2 at, double room) {
  const double before = ui.paint.width(excerpt.before, fonts::code);
  const double marked = std::max(8.0, ui.paint.width(excerpt.marked, fonts::code));
  ui.paint.push_clip({at.x, at.y, room, 32});
  at.x -= std::max(0.0, before + 40 - room);
  ui.paint.text({at.x, at.y + 9}, excerpt.before + excerpt.marked + excerpt.after, fonts::code,
                ui.theme.text);
  ui.paint.fill({at.x + before, at.y + 18, marked, 2}, ui.theme.bad);
  ui.paint.text({at.x + before, at.y + 28}, "^", fonts::code, ui.theme.bad);
  ui.paint.pop_clip();
  return at.y + 30;
}

double draw_remark(Ui& ui, Icon icon, Colour colour, const std::string& text, Vec2 at,
                   double room) {
  draw_icon(ui, icon, {at.x + 7, at.y + 11}, 12, colour);
  return Paragraph(ui, text, verdict_font, room - remark_indent)
      .draw({at.x + remark_indent, at.y}, colour);
}

Font listing_font(const Ui& ui) {
  return {Face::mono, ui.on_phone() ? 15.0 : 13.0};
}

double draw_code(Ui& ui, std::string_view code, Vec2 at, double room) {
  const Font font = listing_font(ui);
  const double letter = ui.paint.width("0", font);
  for (const TextRow& row : wrap_code(code, room, [&](char32_t) { return letter; })) {
    draw_code_row(ui, {at.x, at.y + 9}, code, row, font);
    at.y += font.size + 5;
  }
  return at.y;
}

double draw_printed(Ui& ui, const std::string& printed, Vec2 at, double room) {
  if (printed.empty()) return at.y;
  at = at + Vec2{remark_indent, 4};
  room -= remark_indent;
  at.y =
      Paragraph(ui, ui.tr("file.printed_for_input"), note_font(ui), room).draw(at, ui.theme.muted);
  for (const std::string& line : course::printed_excerpt(printed))
    at.y = Paragraph(ui, line, listing_font(ui), room).draw(at, ui.theme.text);
  return at.y;
}

std::optional<bool> mine_or_reference(Ui& ui, const std::string& id, double& right, double y,
                                      bool mine) {
  std::optional<bool> pressed;
  for (const bool own : {false, true}) {
    const std::string side = own ? ".mine" : ".reference";
    const std::string label = ui.tr(id + side);
    const double width = ui.target(button_width(ui, label, note_font(ui)) - 4);
    const double height = ui.target(24);
    right -= width + (own ? 2 : 8);
    if (button(ui, id + side, {right, y - height / 2, width, height}, label,
               mine == own ? Look::selected : Look::plain))
      pressed = own;
  }
  return pressed;
}

}  // namespace shmup::ui
