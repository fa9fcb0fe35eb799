#include "common/app/tools/sprites/sprite_dialog.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "common/app/tools/sprites/sprite_words.h"
#include "common/text/text.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::app {
namespace {

using sprites::Choice;
using sprites::Part;

constexpr double sprite_gap = 12;
constexpr double sprite_stage_height = 210;
constexpr double part_card_height = 104;
constexpr std::size_t most_tag_buttons = 256;

// The end of a name says more than its start.
std::string shortened_name(ui::Ui& ui, std::string name, ui::Font font, double room) {
  for (std::size_t start = 0; ui.paint.width(name, font) > room && count_characters(name) > 2;
       start = 0) {
    next_character(name, start);
    next_character(name, start);
    name = "…" + name.substr(start);
  }
  return name;
}

// The nearest size in one direction that cuts `length` into equal parts.
int next_divisor(int length, int from, int direction) {
  int size = from + direction;
  while (size > 1 && size < length && length % size != 0) size += direction;
  return std::clamp(size, 1, length);
}

std::uint32_t parse_colour(const std::string& typed) {
  std::string digits = lower_case(trim(typed));
  if (digits.starts_with('#')) digits.erase(0, 1);
  if (digits.size() != 6 || digits.find_first_not_of("0123456789abcdef") != std::string::npos) {
    throw BadInput({"sprite.bad_colour", {typed}});
  }
  return static_cast<std::uint32_t>(std::stoul(digits, nullptr, 16));
}

void draw_file_row(ui::Ui& ui, const SpritePreview* preview, Vec2& at, double room,
                   SpriteWish& wish) {
  const std::string label = ui.tr("sprite.pick");
  const Rect button = {at.x, at.y + 4, ui::button_width(ui, label), ui::button_height};
  wish.pick =
      ui::button(ui, "sprite.pick", button, label, preview ? ui::Look::plain : ui::Look::primary);
  const double x = button.right() + sprite_gap;
  const double left = at.x + room - x;
  if (preview != nullptr) {
    const ui::Font bold = {ui::Face::bold, 15};
    ui.paint.text({x, at.y + 10},
                  shortened_name(ui, preview->choice().file.filename().string(), bold, left), bold,
                  ui.theme.text);
    const std::string summary = sheet_summary(ui.tr, *preview->read(), preview->frames().size());
    ui.paint.text({x, at.y + 30}, summary, ui.paint.fitted(summary, ui::fonts::small, left),
                  ui.theme.muted);
  }
  at.y += 40 + sprite_gap;
}

void draw_invitation(ui::Ui& ui, Vec2& at, double room) {
  const ui::Paragraph invite(ui, ui.tr("sprite.invite"), ui::fonts::heading, room - 48);
  const ui::Paragraph formats(ui, ui.tr("sprite.formats"), ui::fonts::control, room - 48);
  const Rect box = {at.x, at.y, room, invite.height() + formats.height() + 72};
  ui.paint.fill(box, ui.theme.window, 8);
  ui.paint.outline(box, ui.theme.line, 1, 8);
  const double below = invite.draw(at + Vec2{24, 32}, ui.theme.text);
  formats.draw({at.x + 24, below + 8}, ui.theme.muted);
  at.y = box.bottom() + sprite_gap;
}

void draw_tags(ui::Ui& ui, const sprites::Sheet& read, Vec2& at, double room, Choice& choice) {
  ui::caption(ui, at, ui.tr("sprite.tags"));
  std::vector<std::string> labels = {ui.tr("sprite.all_frames")};
  for (std::size_t i = 0; i < std::min(read.tags.size(), most_tag_buttons); ++i) {
    sprites::Tag tag = read.tags[i];
    tag.name = shortened_name(ui, tag.name.substr(0, 200), ui::fonts::control, room - 240);
    labels.push_back(tag_summary(ui.tr, tag));
  }
  const sprites::Tag* tag = sprites::tag_of(read, choice);
  const std::size_t selected = tag ? static_cast<std::size_t>(tag - read.tags.data()) + 1 : 0;
  if (const auto pressed = ui::option_buttons(ui, "sprite.tag", at, room, labels, selected)) {
    choice.tag = *pressed > 0 ? std::optional(*pressed - 1) : std::nullopt;
    choice.tag_name = *pressed > 0 ? read.tags[*pressed - 1].name : "";
  }
  at.y += sprite_gap;
}

void draw_facing(ui::Ui& ui, Vec2& at, double room, Choice& choice) {
  ui::caption(ui, at, ui.tr("sprite.facing"));
  std::vector<std::string> labels;
  for (const sprites::Facing facing : {sprites::Facing::right, sprites::Facing::up,
                                       sprites::Facing::left, sprites::Facing::down}) {
    labels.push_back(ui.tr(std::string("sprite.facing.") + sprites::name_of(facing)));
  }
  const auto selected = static_cast<std::size_t>(choice.facing);
  if (const auto pressed = ui::option_buttons(ui, "sprite.facing", at, room, labels, selected)) {
    choice.facing = static_cast<sprites::Facing>(*pressed);
  }
  at.y += sprite_gap;
}

void draw_part(ui::Ui& ui, Part part, Rect card, const SpritePreview* preview,
               const std::optional<Choice>& in_use, long long t_ms, SpriteWish& wish) {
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
  double right = card.right() - 6;
  if (in_use) {
    if (ui::link_from_right(ui, "sprite.back." + name, right, card.y + 20, ui.tr("sprite.back"))) {
      wish.built_in = part;
    }
  }
  ui.paint.text({x, card.y + 20}, ui.tr("sprite.part." + name), {ui::Face::bold, 15},
                ui.theme.text);
  const bool on_show = in_use && preview != nullptr && preview->choice() == *in_use;
  right = card.right() - 6;
  if (in_use && !on_show &&
      ui::link_from_right(ui, "sprite.adjust." + name, right, card.y + 44,
                          ui.tr("sprite.adjust"))) {
    wish.adjust = part;
  }
  std::string worn = in_use ? in_use->file.filename().string() : ui.tr("sprite.built_in");
  if (in_use && own == nullptr) worn = ui.tr("sprite.unavailable", {worn});
  ui.paint.text({x, card.y + 44}, shortened_name(ui, worn, ui::fonts::small, right - x),
                ui::fonts::small, ui.theme.muted);
  if (preview == nullptr) return;
  if (ui::button(ui, "sprite.use." + name,
                 {card.x + 10, card.y + 64, card.w - 20, ui::button_height},
                 ui.tr(on_show ? "sprite.in_use" : "sprite.use." + name),
                 on_show ? ui::Look::plain : ui::Look::primary)) {
    wish.use = part;
  }
}

}  // namespace

SpriteWish SpriteDialog::draw(ui::Ui& ui, SpritePreview* preview, const Choices& in_use) {
  if (playing_) {
    t_ms_ += 1000 * std::min(ui.now() - drawn_at_.value_or(ui.now()), 0.25);
    if (preview != nullptr) ui.stay_awake(0.1);
  }
  drawn_at_ = ui.now();

  SpriteWish wish;
  const ui::Dialog dialog(ui, {860, preview ? 640.0 : 340.0}, ui.tr("sprite.title"));
  wish.close = dialog.closed();
  ui::ScrollArea scroll(ui, "sprites", dialog.body(), ui::Scrolling::by_focus);
  const double room = dialog.body().w - 36;
  Vec2 at = scroll.origin() + Vec2{18, 0};
  draw_file_row(ui, preview, at, room, wish);
  if (preview == nullptr) {
    draw_invitation(ui, at, room);
  } else {
    Choice choice = preview->choice();
    draw_sheet(ui, *preview, {at.x, at.y, room, sprite_stage_height}, choice);
    at.y += sprite_stage_height + sprite_gap;
    draw_settings(ui, *preview, at, room, choice);
    if (choice != preview->choice()) wish.change = choice;
  }
  const Vec2 card = {(room - sprite_gap) / 2, preview ? part_card_height : 64};
  for (std::size_t i = 0; i < sprites::parts.size(); ++i) {
    const double x = at.x + static_cast<double>(i) * (card.x + sprite_gap);
    draw_part(ui, sprites::parts[i], {x, at.y, card.x, card.y}, preview, in_use[i],
              static_cast<long long>(t_ms_), wish);
  }
  scroll.reach(at + Vec2{0, card.y + 4});
  scroll.hint_at_more(ui.theme.pane);
  return wish;
}

void SpriteDialog::draw_sheet(ui::Ui& ui, SpritePreview& preview, Rect area, Choice& choice) {
  const auto t_ms = static_cast<long long>(t_ms_);
  const Rect stage = {area.right() - area.h, area.y, area.h, area.h};
  const std::optional<std::uint32_t> clicked =
      preview.draw_whole(ui, {area.x, area.y, area.w - stage.w - sprite_gap, area.h}, t_ms);
  if (clicked && sprites::key_of(*preview.read(), choice).colour) choice.key = clicked;
  preview.draw_playing(ui, stage, t_ms);
  if (ui::icon_button(ui, "sprite.play", {stage.x + 4, stage.bottom() - 30, 28, 26},
                      playing_ ? ui::Icon::pause : ui::Icon::play,
                      playing_ ? "sprite.pause_tip" : "sprite.play_tip")) {
    playing_ = !playing_;
  }
}

void SpriteDialog::draw_settings(ui::Ui& ui, const SpritePreview& preview, Vec2& at, double room,
                                 Choice& choice) {
  const sprites::Sheet& read = *preview.read();
  if (!read.tags.empty()) draw_tags(ui, read, at, room, choice);
  const double column = (room - sprite_gap) / 2;
  Vec2 right = at + Vec2{column + sprite_gap, 0};
  if (read.layout == sprites::Layout::grid) draw_cell_size(ui, preview, at, column, choice);
  if (!read.timed) {
    ui.paint.text(at + Vec2{0, 16}, ui.tr("sprite.cell_ms"), ui::fonts::control, ui.theme.text);
    choice.cell_ms =
        number_field(ui, "sprite.cell_ms", {at.x + 156, at.y + 2, 64, 28}, choice.cell_ms, 10000)
            .value_or(choice.cell_ms);
    at.y += ui::button_height + sprite_gap;
  }
  draw_key(ui, preview, read.timed ? at : right, column, choice);
  draw_facing(ui, right, column, choice);
  at.y = std::max(at.y, right.y);
  at.y =
      ui::Paragraph(ui, ui.tr("sprite.reloads"), ui::fonts::small, room).draw(at, ui.theme.muted) +
      8;
}

void SpriteDialog::draw_cell_size(ui::Ui& ui, const SpritePreview& preview, Vec2& at, double room,
                                  Choice& choice) {
  double right = at.x + std::min(room, 266.0);
  if (choice.cell &&
      ui::link_from_right(ui, "sprite.guess", right, at.y + 9, ui.tr("sprite.guess_again"))) {
    choice.cell.reset();
  }
  ui::caption(ui, at, ui.tr(choice.cell ? "sprite.cell_size" : "sprite.cell_size_guessed"));
  const sprites::Size shown = preview.frames().front().source;
  const auto row = [&](const std::string& key, int value, int length) {
    ui.paint.text(at + Vec2{0, 16}, ui.tr(key), ui::fonts::control, ui.theme.text);
    int wanted = value;
    if (ui::button(ui, key + ".less", {at.x + 118, at.y, 32, ui::button_height}, "−",
                   ui::Look::plain, "sprite.fewer_tip")) {
      wanted = next_divisor(length, value, -1);
    }
    wanted = number_field(ui, key, {at.x + 156, at.y + 2, 64, 28}, value, length).value_or(wanted);
    if (ui::button(ui, key + ".more", {at.x + 226, at.y, 32, ui::button_height}, "+",
                   ui::Look::plain, "sprite.more_tip")) {
      wanted = next_divisor(length, value, 1);
    }
    at.y += ui::button_height + 6;
    return wanted;
  };
  const sprites::Size wanted = {row("sprite.cell_w", shown.w, preview.read()->size().w),
                                row("sprite.cell_h", shown.h, preview.read()->size().h)};
  if (wanted != shown) choice.cell = wanted;
}

void SpriteDialog::draw_key(ui::Ui& ui, const SpritePreview& preview, Vec2& at, double room,
                            Choice& choice) {
  const std::optional<std::uint32_t> key =
      sprites::key_of(*preview.read(), preview.choice()).colour;
  if (ui::checkbox(ui, "sprite.keyed", at, room, ui.tr("sprite.key"), key.has_value())) {
    choice.keyed = !key;
  }
  if (key) {
    const Rect swatch = {at.x, at.y, 28, 28};
    ui.paint.fill(swatch, {*key}, 4);
    ui.paint.outline(swatch, ui.theme.muted, 1, 4);
    try {
      if (const auto typed =
              field(ui, "sprite.key", {at.x + 36, at.y, 84, 28}, colour_text(*key))) {
        choice.key = parse_colour(*typed);
      }
    } catch (const BadInput& refused) {
      ui.notices.tell(ui::Topic::sprites, refused.message);
    }
    const std::string hint = ui.tr("sprite.key_hint");
    ui.paint.text(at + Vec2{130, 14}, hint, ui.paint.fitted(hint, ui::fonts::small, room - 130),
                  ui.theme.muted);
  }
  at.y += 28 + sprite_gap;
}

std::optional<std::string> SpriteDialog::field(ui::Ui& ui, const std::string& id, Rect area,
                                               const std::string& value) {
  std::string& text = typed_.try_emplace(id, value).first->second;
  const ui::Typing typing = ui::text_field(ui, id, area, text, false);
  if (typing.finished && text != value) return std::exchange(text, value);
  if (ui.typing_in() != id) text = value;
  return std::nullopt;
}

std::optional<int> SpriteDialog::number_field(ui::Ui& ui, const std::string& key, Rect area,
                                              int value, int most) {
  const std::optional<std::string> typed = field(ui, key, area, std::to_string(value));
  if (!typed) return std::nullopt;
  const double number = parse_number(*typed).value_or(0);
  if (number >= 1 && number <= most && number == std::floor(number))
    return static_cast<int>(number);
  ui.notices.tell(ui::Topic::sprites,
                  {"sprite.bad_number", {ui.tr(key), std::to_string(most), *typed}});
  return std::nullopt;
}

}  // namespace shmup::app
