#include "common/ui/editor/symbol_keys.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "common/math/world.h"
#include "common/ui/editor/code_typing.h"
#include "common/ui/editor/pointer_press.h"
#include "common/ui/layout/split.h"

namespace shmup::ui {
namespace {

constexpr Font key_font = {Face::mono, 15};
constexpr double one_row_of_keys = 14 * finger_size;
constexpr double key_group_gap = 4;

// The commonest come first.
const std::vector<std::string>& cpp_symbols() {
  static const std::vector<std::string> symbols = {"(", ")", "+", "-",  "*",  "/", ",", ".",
                                                   "<", ">", "=", "&&", "||", "!", "?", ":",
                                                   "%", ";", "_", "{",  "}",  "[", "]"};
  return symbols;
}

double key_width(Ui& ui, const std::string& label, double least) {
  return std::max(least, std::ceil(ui.paint.width(label, key_font)) + 20);
}

double keys_width(Ui& ui, const std::vector<std::string>& labels, double least = finger_size) {
  double width = 0;
  for (const std::string& label : labels) width += key_width(ui, label, least);
  return width;
}

// `way` is -1 for the keys that point left, and 1 for their mirror images.
void draw_caret_arrow(Ui& ui, Vec2 centre, double way, Colour ink) {
  const auto at = [&](double x, double y) { return centre + Vec2{x * way, y}; };
  ui.paint.polyline(std::array{at(-3, -7), at(4, 0), at(-3, 7)}, ink, 2);
}

void draw_history_arrow(Ui& ui, Vec2 centre, double way, Colour ink) {
  const auto at = [&](double x, double y) { return centre + Vec2{x * way, y}; };
  std::vector<Vec2> path = {at(7, -3)};
  for (int step = 0; step <= 8; ++step)
    path.push_back(at(-3 - 5 * std::sin(step * pi / 8), 2 - 5 * std::cos(step * pi / 8)));
  path.push_back(at(3, 7));
  ui.paint.polyline(path, ink, 2);
  ui.paint.polyline(std::array{at(3, -7.5), at(7.5, -3), at(3, 1.5)}, ink, 2);
}

bool command_key(Ui& ui, const std::string& id, Rect area, bool usable, double way,
                 void (*draw_arrow)(Ui&, Vec2, double, Colour)) {
  const Touch touch = ui.touch(id, area, Reach::mouse);
  ui.paint.fill(area.grown(-2), usable && touch.held ? ui.theme.primary : ui.theme.card, 6);
  draw_arrow(ui, area.centre(), way, usable ? ui.theme.accent : ui.theme.line);
  return touch.clicked;
}

// It finishes a name that has been begun, and must not run into any other word.
void insert_name(TextModel& model, const std::string& name) {
  const std::string_view begun = name_begun(model).of(model.text());
  const std::size_t found = name.find(begun);
  const bool finishes = found == 0 || (found != std::string::npos &&
                                       (name[found - 1] == '_' || name[found - 1] == ':'));
  finishes&& begun != name ? complete(model, {name}) : model.insert(" " + name);
}

}  // namespace

Rect SymbolKeys::draw(Ui& ui, Rect& room, const std::vector<std::string>& names, TextModel& model) {
  const Rect area = cut_bottom(room, room.w >= one_row_of_keys ? finger_size : 2 * finger_size, 2);
  Rect symbols = area;
  Rect words = area.h > finger_size ? cut_top(symbols, finger_size) : Rect();
  Rect arrows = cut_right(symbols, 2 * finger_size, key_group_gap);
  Rect history = cut_right(words.w > 0 ? words : symbols, 2 * finger_size, key_group_gap);
  if (words.w == 0)
    words = cut_left(symbols, std::min(keys_width(ui, names), symbols.w * 0.4), key_group_gap);

  if (const std::string* name = names_.draw(ui, "keys.names", words, names))
    insert_name(model, *name);
  if (const std::string* symbol = symbols_.draw(ui, "keys.symbols", symbols, cpp_symbols()))
    *symbol == "}" ? type_code(model, *symbol) : model.insert(*symbol);
  if (command_key(ui, "keys.undo", cut_left(history, finger_size), model.can_undo(), -1,
                  draw_history_arrow))
    model.undo();
  if (command_key(ui, "keys.redo", history, model.can_redo(), 1, draw_history_arrow)) model.redo();
  if (command_key(ui, "keys.left", cut_left(arrows, finger_size), true, -1, draw_caret_arrow))
    model.move_back(Stride::character);
  if (command_key(ui, "keys.right", arrows, true, 1, draw_caret_arrow))
    model.move_on(Stride::character);
  return area;
}

const std::string* SymbolKeys::Strip::draw(Ui& ui, const std::string& id, Rect area,
                                           const std::vector<std::string>& labels) {
  const Touch touch = ui.touch(id, area, Reach::mouse);
  const PointerPress press = pointer_press(ui);
  if (touch.grabbed) scrolled_at_press_ = scrolled_;
  if (touch.held && ui.has_swiped()) scrolled_ = scrolled_at_press_ + press.start.x - ui.mouse().x;
  // Half a key at the edge, fading out, shows that there are more.
  const double least = keys_width(ui, labels) <= area.w
                           ? finger_size
                           : area.w / (std::max(1.0, std::floor(area.w / finger_size - 0.5)) + 0.5);
  const double hidden = std::max(0.0, keys_width(ui, labels, least) - area.w);
  scrolled_ = std::clamp(scrolled_, 0.0, hidden);

  const std::string* pressed = nullptr;
  ui.paint.push_clip(area);
  double x = area.x - scrolled_;
  for (const std::string& label : labels) {
    const Rect key = {x, area.y, key_width(ui, label, least), area.h};
    x = key.right();
    const bool touched = !ui.has_swiped() && key.contains(press.start);
    if (touched && touch.clicked) pressed = &label;
    ui.paint.fill(key.grown(-2), touched && touch.held ? ui.theme.primary : ui.theme.button, 6);
    const course::Quantity* named = ui.quantity(label);
    ui.paint.text(key.centre(), label, key_font,
                  named != nullptr ? ui.theme.hue(named->hue) : ui.theme.text, Align::centre);
    if (key.x >= area.x - 0.5 && key.right() <= area.right() + 0.5)
      ui.controls["key " + label] = key;
  }
  const auto fade = [&](double edge) {
    for (int width = 4; width <= 20; width += 4) {
      ui.paint.fill(Rect::around({edge, area.centre().y}, {1.0 * width, area.h}),
                    ui.theme.pane.faded(0.25));
    }
  };
  if (scrolled_ > 0) fade(area.x);
  if (scrolled_ < hidden) fade(area.right());
  ui.paint.pop_clip();
  return pressed;
}

}  // namespace shmup::ui
