#include "common/app/tools/sprites/sprite_dialog.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "common/app/tools/sprites/arrivals.h"
#include "common/app/tools/sprites/sprite_words.h"
#include "common/ui/layout/split.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::app {
namespace {

using sprites::Choice;
using sprites::Part;

constexpr double lowest_stage = 110;
constexpr double highest_stage = 280;
constexpr double player_width = 180;

void draw_file_row(ui::Ui& ui, const SpritePreview* preview, Vec2& at, double room,
                   SpriteWish& wish) {
  const std::string label = ui.tr("sprite.pick");
  const bool stacked = ui.size_class() == ui::SizeClass::upright;
  const Rect button = {at.x, at.y + 4, stacked ? room : ui::button_width(ui, label),
                       ui.target(ui::button_height)};
  wish.pick =
      ui::button(ui, "sprite.pick", button, label, preview ? ui::Look::plain : ui::Look::primary);
  double bottom = button.bottom() + 4;
  if (preview != nullptr) {
    const Vec2 words = stacked ? Vec2{at.x, bottom + 4} : Vec2{button.right() + sprite_gap, at.y};
    const double left = at.x + room - words.x;
    const ui::Font bold = {ui::Face::bold, 15};
    ui.paint.text(words + Vec2{0, 10},
                  shortened_name(ui, preview->choice().file.filename().string(), bold, left), bold,
                  ui.theme.text);
    const ui::Paragraph summary(ui,
                                sheet_summary(ui.tr, *preview->read(), preview->frames().size()),
                                ui::note_font(ui), left);
    bottom = std::max(bottom, summary.draw(words + Vec2{0, 20}, ui.theme.muted));
  }
  at.y = bottom + sprite_gap;
}

void draw_invitation(ui::Ui& ui, Vec2& at, double room, bool reading) {
  const Vec2 padding = ui.on_phone() ? Vec2{14, 12} : Vec2{24, 32};
  const ui::Paragraph invite(ui, ui.tr(reading ? "sprite.reading" : "sprite.invite"),
                             ui::fonts::heading, room - 2 * padding.x);
  const ui::Paragraph formats(ui, ui.tr("sprite.formats"), ui::fonts::control,
                              room - 2 * padding.x);
  const Rect box = {at.x, at.y, room, invite.height() + formats.height() + 2 * padding.y + 8};
  ui.paint.fill(box, ui.theme.window, 8);
  ui.paint.outline(box, ui.theme.line, 1, 8);
  const double below = invite.draw(at + padding, ui.theme.text);
  formats.draw({at.x + padding.x, below + 8}, ui.theme.muted);
  at.y = box.bottom() + sprite_gap;
}

// The first click takes the frame's tag, or its row of a grid, and the next that frame alone.
void choose_clicked(const SpritePreview& preview, int frame, Choice& choice) {
  const sprites::Sheet& read = *preview.read();
  Choice wider = choice;
  const auto tag = std::find_if(read.tags.begin(), read.tags.end(), [&](const sprites::Tag& one) {
    return one.listed.empty() ? one.from <= frame && frame <= one.to
                              : std::count(one.listed.begin(), one.listed.end(), frame) > 0;
  });
  const bool tagged = tag != read.tags.end();
  sprites::choose_tag(
      read, tagged ? std::optional<std::size_t>(tag - read.tags.begin()) : std::nullopt, wider);
  const sprites::Grid grid = sprites::chosen_grid(read, choice);
  if (grid.across.count > 1 && grid.down.count > 1) {
    const int first = frame - frame % grid.across.count;
    wider.range = sprites::Range{first, preview.last_drawn(first, first + grid.across.count - 1)};
  }
  const int place = frame - (tagged ? tag->from : 0);
  const bool again = wider == choice;
  choice = wider;
  if (again) choice.range = sprites::Range{place, place};
}

// Whether the settings on show were made for another drop, which may have been another picture.
bool settings_are_inherited(const SpriteView& view) {
  return std::any_of(view.worn.begin(), view.worn.end(), [&](const WornPart& part) {
    Choice worn = part.choice().value_or(view.choice);
    const std::filesystem::path file = std::exchange(worn.file, view.choice.file);
    return file != worn.file && are_namesakes(file, worn.file) && worn == view.choice &&
           worn != Choice{.file = worn.file};
  });
}

// On a phone, the links of a part that is in use have a row of their own.
double part_card_height(const ui::Ui& ui, const SpriteView& view) {
  const bool links =
      ui.on_phone() && std::any_of(view.worn.begin(), view.worn.end(),
                                   [](const WornPart& part) { return part.choice().has_value(); });
  return 64 + (links ? ui::finger_size + 4 : 0) +
         (view.preview != nullptr ? ui.target(ui::button_height) + 8 : 0);
}

void draw_part(ui::Ui& ui, Part part, Rect card, const SpriteView& view, long long t_ms,
               SpriteWish& wish) {
  const WornPart& worn_part = view.worn[static_cast<std::size_t>(part)];
  const std::optional<Choice>& in_use = worn_part.choice();
  const SpritePreview* preview = view.preview;
  const std::string name = sprites::name_of(part);
  const char* sprite = part == Part::ship ? "ship" : "spinner4";
  ui.paint.fill(card, ui.theme.card, 8);
  const Rect portrait = {card.x + 10, card.y + 8, 48, 48};
  ui.paint.fill(portrait, ui.theme.scene, 6);
  ui::Costume* own = ui.paint.wardrobe().instead_of(sprite);
  ui.paint.sprite(
      own ? own->cell(own->art().cell_at(t_ms), 44 * ui.paint.scale()) : ui.paint.sheet(sprite), 0,
      portrait.centre(), 44, 0, {0xffffff});
  const double x = portrait.right() + 10;
  const double links_y = portrait.bottom() + 6 + ui::finger_size / 2;
  double right = card.right() - 6;
  if (in_use && ui::link_from_right(ui, "sprite.back." + name, right,
                                    ui.on_phone() ? links_y : card.y + 20, ui.tr("sprite.back"))) {
    wish.built_in = part;
  }
  ui.paint.text({x, card.y + 20}, ui.tr("sprite.part." + name), {ui::Face::bold, 15},
                ui.theme.text);
  const bool on_show = in_use && preview != nullptr && view.choice == *in_use;
  if (!ui.on_phone()) right = card.right() - 6;
  if (in_use && !on_show &&
      ui::link_from_right(ui, "sprite.adjust." + name, right, ui.on_phone() ? links_y : card.y + 44,
                          ui.tr("sprite.adjust"))) {
    wish.adjust = part;
  }
  if (ui.on_phone()) right = card.right() - 6;
  std::string worn = in_use ? in_use->file.filename().string() : ui.tr("sprite.built_in");
  if (worn_part.unreadable()) worn = ui.tr("sprite.unavailable", {worn});
  ui.paint.text({x, card.y + 44}, shortened_name(ui, worn, ui::note_font(ui), right - x),
                ui::note_font(ui), ui.theme.muted);
  if (preview == nullptr) return;
  Rect inside = ui::inset(card, 10, 8);
  if (ui::button(ui, "sprite.use." + name, ui::cut_bottom(inside, ui.target(ui::button_height)),
                 ui.tr(on_show ? "sprite.in_use" : "sprite.use." + name),
                 on_show ? ui::Look::plain : ui::Look::primary)) {
    wish.use = part;
  }
}

}  // namespace

SpriteWish SpriteDialog::draw(ui::Ui& ui, const SpriteView& view) {
  SpritePreview* const preview = view.preview;
  const bool just_opened = !drawn_at_;
  if (playing_) {
    t_ms_ += 1000 * std::min(ui.now() - drawn_at_.value_or(ui.now()), 0.25);
    if (preview != nullptr) ui.stay_awake(0.1);
  }
  drawn_at_ = ui.now();

  SpriteWish wish;
  const ui::Dialog dialog(ui, {860, preview ? 760.0 : 340.0}, ui.tr("sprite.title"));
  wish.close = dialog.closed();
  ui::ScrollArea scroll(ui, "sprites", dialog.body(), ui::Scrolling::by_focus);
  if (just_opened) scroll.scroll_to(0);
  const double room = dialog.page().w;
  Vec2 at = {dialog.page().x, scroll.origin().y};
  const double spare = dialog.body().h - beside_stage_;
  // Where the dialog must scroll in any case, a cramped picture would gain nothing.
  const double stage = spare < lowest_stage ? 150 : std::min(spare, highest_stage);
  draw_file_row(ui, preview, at, room, wish);
  if (preview == nullptr) {
    draw_invitation(ui, at, room, view.reading);
  } else {
    Choice choice = view.choice;
    draw_sheet(ui, *preview, {at.x, at.y, room, stage}, choice);
    at.y += stage + sprite_gap;
    settings_.draw(ui, *preview, at, room, choice);
    const bool inherited = settings_are_inherited(view);
    const std::string hint = ui.tr(inherited                ? "sprite.inherited"
                                   : platform::in_browser() ? "sprite.reloads_in_browser"
                                                            : "sprite.reloads");
    const ui::Colour ink = inherited ? ui.theme.hue(ui::Hue::orange) : ui.theme.muted;
    if (view.game != nullptr) {
      draw_naming(ui, view, at, room, wish);
    } else {
      at.y = ui::Paragraph(ui, hint, ui::note_font(ui), room).draw(at, ink) + 8;
    }
    if (choice != view.choice) wish.change = choice;
  }
  const bool stacked = ui.size_class() == ui::SizeClass::upright;
  Rect card = {at.x, at.y, stacked ? room : (room - sprite_gap) / 2, part_card_height(ui, view)};
  for (const Part part : sprites::parts) {
    if (view.game != nullptr) break;
    draw_part(ui, part, card, view, static_cast<long long>(t_ms_), wish);
    at.y = card.bottom();
    (stacked ? card.y : card.x) += (stacked ? card.h : card.w) + sprite_gap;
  }
  scroll.reach(at + Vec2{0, 4});
  if (preview != nullptr) {
    if (room != std::exchange(room_, room)) beside_stage_ = 0;
    beside_stage_ = std::max(beside_stage_, std::round(at.y + 12 - scroll.origin().y - stage));
  }
  scroll.hint_at_more(ui.theme.pane);
  return wish;
}

void SpriteDialog::draw_naming(ui::Ui& ui, const SpriteView& view, Vec2& at, double room,
                               SpriteWish& wish) {
  const std::string suggested = studio::as_sprite_name(
      view.choice.tag_name.empty() ? view.choice.file.stem().string() : view.choice.tag_name);
  if (std::exchange(suggested_name_, suggested) != suggested) name_ = suggested;
  const std::string name = studio::as_sprite_name(name_);
  const bool replaces = view.game->art.contains(name);
  at.y = ui::Paragraph(ui, ui.tr(replaces ? "sprite.game.replaces" : "sprite.game.name", {name}),
                       ui::note_font(ui), room)
             .draw(at, replaces ? ui.theme.hue(ui::Hue::orange) : ui.theme.muted) +
         4;
  Rect row = {at.x, at.y, room, ui.target(ui::button_height)};
  const auto button = [&](const char* key, const std::string& label, ui::Look look) {
    return ui::button(ui, key, ui::cut_right(row, std::min(ui::button_width(ui, label), row.w), 8),
                      label, look);
  };
  const bool adds = button("sprite.game.add", ui.tr("sprite.game.add"), ui::Look::primary);
  if (ui::text_field(ui, "sprite.game.name", row, name_).entered || adds) wish.add_as = name;
  at.y = row.bottom() + 8;
  const std::size_t tags = view.preview->read()->tags.size();
  if (tags < 2) return;
  row = {at.x, at.y, room, row.h};
  wish.add_all = button("sprite.game.add_all", ui.tr("sprite.game.add_all", {std::to_string(tags)}),
                        ui::Look::plain);
  at.y = row.bottom() + 8;
}

void SpriteDialog::draw_sheet(ui::Ui& ui, SpritePreview& preview, Rect area, Choice& choice) {
  const auto t_ms = static_cast<long long>(t_ms_);
  Rect stage = ui::cut_right(area, std::min(player_width, area.w * 0.42), sprite_gap);
  const SpritePreview::Click clicked = preview.draw_whole(ui, area, t_ms);
  if (settings_.picking_colour && clicked.colour) {
    choice.key = clicked.colour;
    settings_.picking_colour = false;
  } else if (clicked.frame && !settings_.picking_colour) {
    choose_clicked(preview, *clicked.frame, choice);
  }
  const Rect play = ui.on_phone() ? ui::cut_bottom(stage, ui::finger_size, 4)
                                  : Rect{stage.x + 4, stage.bottom() - 30, 28, 26};
  preview.draw_playing(ui, stage, t_ms);
  if (ui::icon_button(ui, "sprite.play", play, playing_ ? ui::Icon::pause : ui::Icon::play,
                      playing_ ? "sprite.pause_tip" : "sprite.play_tip")) {
    playing_ = !playing_;
  }
}

}  // namespace shmup::app
