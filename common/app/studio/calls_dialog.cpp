#include "common/app/studio/calls_dialog.h"

#include <algorithm>

#include "common/ui/panes/listing.h"
#include "common/ui/rich_text.h"
#include "common/ui/studio/picture_view.h"
#include "common/ui/widgets.h"

namespace shmup::app {
namespace {

std::string without_backticks(std::string help) {
  std::erase(help, '`');
  return help;
}

// Returns true if it is pressed, and moves `at.y` below it.
bool draw_call(ui::Ui& ui, const studio::CallHelp& call, const std::string& help, Vec2& at,
               double room) {
  const bool beside = !ui.on_phone();
  const double column = beside ? room / 2 - 14 : room - 16;
  const ui::Paragraph declaration(ui, call.declaration, {ui::Face::mono, 12}, column);
  const ui::Paragraph words(ui, without_backticks(help), {ui::Face::sans, 14}, column);
  const ui::Paragraph example(ui, call.example, {ui::Face::mono, 13}, column - 12);
  const double about = words.height() + declaration.height();
  const double sample = example.height() + 8;
  const Rect row = {at.x, at.y, room, (beside ? std::max(about, sample) : about + sample + 4) + 12};
  at.y = row.bottom() + 4;
  const ui::Touch touch = ui.touch("call." + call.name, row);
  if (row.bottom() < 0 || row.y > ui.screen().h) return touch.pressed();
  if (touch.hovered) ui.set_cursor(ui::Cursor::hand);
  ui.paint.fill(row, touch.hovered ? ui.theme.button : ui.theme.card, 6);
  const Vec2 corner = row.top_left() + Vec2{8, 6};
  const double below = words.draw(corner, ui.theme.text);
  const double end = declaration.draw({corner.x, below}, ui.theme.muted);
  const Rect box = {beside ? row.right() - column - 8 : corner.x,
                    beside ? row.centre().y - sample / 2 : end + 2, column, sample};
  ui.paint.fill(box, ui.theme.scene, 5);
  example.draw(box.top_left() + Vec2{6, 4}, ui.theme.accent);
  return touch.pressed();
}

// Cells in rows. It gives each one's place, and moves `at.y` below the last.
std::vector<Rect> grid_of(std::size_t count, Vec2 least, Vec2& at, double room) {
  constexpr double gap = 6;
  const auto columns =
      std::max<std::size_t>(1, static_cast<std::size_t>((room + gap) / (least.x + gap)));
  const double pitch = (room + gap) / static_cast<double>(columns);
  std::vector<Rect> cells;
  for (std::size_t i = 0; i < count; ++i) {
    if (i > 0 && i % columns == 0) at.y += least.y + gap;
    cells.push_back({at.x + pitch * static_cast<double>(i % columns), at.y, pitch - gap, least.y});
  }
  at.y += least.y + 12;
  return cells;
}

}  // namespace

CallsDialog::Wish CallsDialog::draw(ui::Ui& ui, const studio::Game& game) {
  const ui::Dialog dialog(ui, {980, 760}, ui.tr("studio.calls"));
  Wish wish = {.close = dialog.closed()};
  const double room = dialog.page().w;
  Vec2 at = dialog.page().top_left();
  const auto chosen = ui::option_buttons(
      ui, "calls.page", at, room,
      {ui.tr("calls.page.calls"), ui.tr("calls.page.formulas"), ui.tr("studio.pictures")},
      static_cast<std::size_t>(page_));
  if (chosen) page_ = static_cast<Page>(*chosen);
  const std::pair now(page_, ui.tr.language);
  const bool is_new = std::exchange(loaded_, now) != now;
  if (is_new && page_ == Page::calls) groups_ = studio::calls_of_header(ui.tr.language);
  if (is_new && page_ == Page::formulas)
    groups_ = studio::calls_of_course(formulas_->catalog(), ui.tr.language);

  ui::ScrollArea scroll(ui, "calls",
                        Rect::between({dialog.body().x, at.y + 8}, dialog.body().bottom_right()),
                        ui::Scrolling::by_focus);
  if (is_new) scroll.scroll_to(0);
  at.y = scroll.origin().y;
  const char* const how[] = {"calls.how", "calls.how_formulas", "calls.how_pictures"};
  at.y = ui::Paragraph(ui, ui.tr(how[static_cast<std::size_t>(page_)]), ui::note_font(ui), room)
             .draw(at, ui.theme.muted) +
         6;
  page_ == Page::pictures ? draw_pictures(ui, game, at, room, wish)
                          : draw_calls(ui, at, room, wish);
  scroll.reach(at);
  scroll.hint_at_more(ui.theme.pane);
  return wish;
}

void CallsDialog::draw_calls(ui::Ui& ui, Vec2& at, double room, Wish& wish) const {
  for (const studio::CallGroup& group : groups_) {
    ui::caption(ui, at, group.title, false);
    for (const studio::CallHelp& call : group.calls) {
      const bool is_own = call.formula != nullptr && formulas_->is_the_learners(*call.formula);
      if (!draw_call(ui, call, is_own ? ui.tr("calls.yours", {call.help}) : call.help, at, room))
        continue;
      wish.insert = call.example;
      wish.insert_in = call.belongs_in;
    }
    at.y += 8;
  }
}

void CallsDialog::draw_pictures(ui::Ui& ui, const studio::Game& game, Vec2& at, double room,
                                Wish& wish) {
  const std::string add = ui.tr("calls.add_picture");
  const Rect button = {at.x, at.y, std::min(room, ui::button_width(ui, add)),
                       ui.target(ui::button_height)};
  wish.add_art = ui::button(ui, "calls.add_picture", button, add, ui::Look::primary);
  at.y = button.bottom() + 10;
  std::vector<std::string> labels;
  for (const auto& [name, art] : removed_) labels.push_back(ui.tr("calls.put_back", {name}));
  if (!labels.empty()) {
    if (const auto chosen =
            ui::option_buttons(ui, "calls.put_back", at, room, labels, std::nullopt)) {
      const auto back =
          removed_.extract(std::next(removed_.begin(), static_cast<std::ptrdiff_t>(*chosen)));
      wish.set_art = {back.key(), back.mapped()};
    }
    at.y += 10;
  }
  std::vector<studio::NamedSprite> sprites = studio::sprites_with(game.art);
  std::stable_partition(sprites.begin(), sprites.end(),
                        [](const auto& sprite) { return sprite.own != nullptr; });
  const auto sample = [&](const std::string& id, Rect cell, const std::string& code) {
    if (!ui.touch(id, cell).pressed()) return;
    wish.insert = code;
    wish.insert_in = "draw";
  };
  const std::vector<Rect> cells = grid_of(sprites.size(), {104, 112}, at, room);
  for (std::size_t i = 0; i < sprites.size(); ++i) {
    const studio::NamedSprite& sprite = sprites[i];
    const Rect cell = cells[i];
    ui.paint.fill(cell, ui.hovers(cell) ? ui.theme.button : ui.theme.card, 6);
    ui.paint.fill({cell.x + 4, cell.y + 4, cell.w - 8, 68}, ui::game_ground, 4);
    ui::draw_named_sprite(ui, sprite, 0, {cell.centre().x, cell.y + 38},
                          std::min(2.0 * sprite.size, 64.0));
    ui.paint.text({cell.centre().x, cell.y + 84}, sprite.name,
                  ui.paint.fitted(sprite.name, {ui::Face::mono, 13}, cell.w - 6), ui.theme.text,
                  ui::Align::centre);
    ui.paint.text({cell.centre().x, cell.y + 101},
                  ui.tr("calls.cells", {std::to_string(sprite.cells)}), {ui::Face::sans, 12},
                  ui.theme.muted, ui::Align::centre);
    const double side = ui.target(24);
    if (sprite.own && ui::icon_button(ui, "picture.remove." + sprite.name,
                                      {cell.right() - side, cell.y, side, side}, ui::Icon::cross,
                                      "calls.remove_picture")) {
      wish.set_art = {sprite.name, nullptr};
      removed_[sprite.name] = sprite.own;
    }
    sample("picture." + sprite.name, cell,
           "draw_animated(sprites::" + sprite.name + ", {320, 240});");
  }
  ui::caption(ui, at, ui.tr("calls.colours"));
  const std::vector<studio::NamedColour> colours = studio::colours_of_header();
  const std::vector<Rect> swatches = grid_of(colours.size(), {104, ui.target(30)}, at, room);
  for (std::size_t i = 0; i < colours.size(); ++i) {
    const Rect cell = swatches[i];
    ui.paint.fill(cell, ui.hovers(cell) ? ui.theme.button : ui.theme.card, 6);
    ui.paint.disc({cell.x + 17, cell.centre().y}, 9, {colours[i].rgb});
    ui.paint.ring({cell.x + 17, cell.centre().y}, 9, ui.theme.line);
    ui.paint.text({cell.x + 34, cell.centre().y}, colours[i].name, {ui::Face::mono, 13},
                  ui.theme.text);
    sample("colour." + colours[i].name, cell,
           "fill_circle({320, 240}, 20, " + colours[i].name + ");");
  }
}

}  // namespace shmup::app
