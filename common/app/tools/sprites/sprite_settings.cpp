#include "common/app/tools/sprites/sprite_settings.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "common/app/tools/sprites/sprite_words.h"
#include "common/text/text.h"
#include "common/ui/layout/split.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::app {
namespace {

using sprites::Choice;

constexpr std::size_t tags_a_page = 6;
constexpr std::size_t longest_shown_name = 200;
constexpr double number_width = 56;

std::uint32_t parse_colour(const std::string& typed) {
  std::string digits = lower_case(trim(typed));
  if (digits.starts_with('#')) digits.erase(0, 1);
  if (digits.size() != 6 || digits.find_first_not_of("0123456789abcdef") != std::string::npos) {
    throw BadInput({"sprite.bad_colour", {typed}});
  }
  return static_cast<std::uint32_t>(std::stoul(digits, nullptr, 16));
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

}  // namespace

std::string shortened_name(ui::Ui& ui, std::string name, ui::Font font, double room) {
  if (name.size() > longest_shown_name) name.erase(0, name.size() - longest_shown_name);
  for (std::size_t start = 0; ui.paint.width(name, font) > room && count_characters(name) > 2;
       start = 0) {
    next_character(name, start);
    next_character(name, start);
    name = "…" + name.substr(start);
  }
  return name;
}

struct SpriteSettings::SideKeys {
  std::string count;
  std::string cell;
  std::string axis;
};

void SpriteSettings::draw(ui::Ui& ui, const SpritePreview& preview, Vec2& at, double room,
                          Choice& choice) {
  const sprites::Sheet& read = *preview.read();
  for (const Message& note : read.notes) {
    at.y = ui::Paragraph(ui, ui.tr(note), ui::note_font(ui), room)
               .draw(at, ui.theme.hue(ui::Hue::orange)) +
           6;
  }
  if (read.layout == sprites::Layout::grid) draw_grid(ui, read, at, room, choice);
  if (!read.tags.empty() || choice.tag) draw_tags(ui, read, at, room, choice);
  FieldRow timing(ui, at, room);
  draw_timing(ui, preview, timing, choice);
  at.y = timing.bottom() + 4;
  const bool stacked = ui.size_class() == ui::SizeClass::upright;
  const double column = stacked ? room : (room - sprite_gap) / 2;
  const Vec2 beside = at + Vec2{column + sprite_gap, 0};
  draw_facing(ui, at, column, choice);
  Vec2 key_at = stacked ? at : beside;
  draw_key(ui, read, key_at, column, choice);
  at.y = std::max(at.y, key_at.y);
}

void SpriteSettings::draw_grid(ui::Ui& ui, const sprites::Sheet& read, Vec2& at, double room,
                               Choice& choice) {
  const sprites::Grid grid = sprites::chosen_grid(read, choice);
  const bool guessed = choice.across == sprites::Slicing() && choice.down == sprites::Slicing();
  double right = at.x + room;
  if (guessed && !grid.sure) {
    at.y = ui::Paragraph(ui, ui.tr("sprite.doubtful"), ui::note_font(ui), room)
               .draw(at, ui.theme.hue(ui::Hue::orange)) +
           4;
  } else {
    // A finger's link is taller than the caption beside it.
    const double spare = guessed ? 0 : (ui.target(24) - 24) / 2;
    at.y += spare;
    if (!guessed &&
        ui::link_from_right(ui, "sprite.guess", right, at.y + 9, ui.tr("sprite.guess_again"))) {
      choice.across = choice.down = {};
    }
    ui::caption(ui, at, ui.tr(guessed ? "sprite.grid_guessed" : "sprite.grid"));
  }
  FieldRow across(ui, at, room);
  draw_side(ui, {"sprite.columns", "sprite.cell_w", "x"}, across, read.size().w, grid.across,
            choice.across);
  FieldRow down(ui, {at.x, across.bottom()}, room);
  draw_side(ui, {"sprite.rows", "sprite.cell_h", "y"}, down, read.size().h, grid.down, choice.down);
  at.y = down.bottom() + 4;
}

// The count and the cell's size follow each other, unless both have been set and both fit.
void SpriteSettings::draw_side(ui::Ui& ui, const SideKeys& keys, FieldRow& row, int length,
                               const sprites::Cuts& cuts, sprites::Slicing& slicing) {
  const double button = ui.target(30);
  const auto [less, box, more] =
      ui::split_columns(row.next(ui.tr(keys.count), 70, number_width + 2 * button + 8), 4,
                        ui::exactly(button), ui::at_least(0), ui::exactly(button));
  std::optional<int> count;
  if (ui::button(ui, keys.count + ".less", less, "−") && cuts.count > 1) count = cuts.count - 1;
  if (const auto typed = number_field(ui, keys.count, box, cuts.count, 1, length)) count = typed;
  if (ui::button(ui, keys.count + ".more", more, "+")) count = cuts.count + 1;
  const auto next = [&](const std::string& key, int value, int least) {
    return number_field(ui, key, row.next(ui.tr(key), 148, number_width), value, least, length);
  };
  const std::optional<int> cell = next(keys.cell, cuts.cell, 1);
  const std::optional<int> margin = next("sprite.margin_" + keys.axis, cuts.margin, 0);
  const std::optional<int> spacing = next("sprite.spacing_" + keys.axis, cuts.spacing, 0);
  if (!count && !cell && !margin && !spacing) return;
  if (count || cell) {
    // Padding that was only guessed belongs to the cells that were guessed with it.
    const sprites::Slicing both = {count ? count : slicing.count, cell ? cell : slicing.cell,
                                   slicing.margin, slicing.spacing};
    slicing = sprites::cuts_for(both, cuts, length)
                  ? both
                  : sprites::Slicing{count, cell, slicing.margin, slicing.spacing};
    return;
  }
  slicing.margin = margin.value_or(cuts.margin);
  slicing.spacing = spacing.value_or(cuts.spacing);
}

void SpriteSettings::draw_tags(ui::Ui& ui, const sprites::Sheet& read, Vec2& at, double room,
                               Choice& choice) {
  std::optional<std::size_t> chosen;
  if (const sprites::Tag* tag = sprites::tag_of(read, choice)) chosen = tag - read.tags.data();
  if (read.tags.size() > tags_a_page) {
    const std::string title = ui.tr("sprite.find", {std::to_string(read.tags.size())});
    FieldRow row(ui, at, room);
    const ui::Need arrow = ui::exactly(ui.target(ui::button_height));
    const auto [box, less, more] = ui::split_columns(
        row.next(title, ui.paint.width(title, ui::fonts::control) + sprite_gap, 260), 6,
        ui::at_least(0), arrow, arrow);
    if (ui::text_field(ui, "sprite.find", box, search_, ui::Letters::as_typed).changed)
      first_tag_shown_ = 0;
    if (ui::button(ui, "sprite.tags.less", less, "←"))
      first_tag_shown_ -= std::min(first_tag_shown_, tags_a_page);
    if (ui::button(ui, "sprite.tags.more", more, "→")) first_tag_shown_ += tags_a_page;
    at.y = row.bottom();
  } else {
    ui::caption(ui, at, ui.tr(read.many_sprites ? "sprite.sprites" : "sprite.tags"));
  }

  std::vector<std::size_t> found;
  const std::string wanted = lower_case(trim(search_));
  for (std::size_t i = 0; i < read.tags.size(); ++i) {
    const std::string_view name = std::string_view(read.tags[i].name).substr(0, longest_shown_name);
    if (lower_case(name).find(wanted) == std::string::npos) continue;
    // A sprite that was clicked on the sheet comes into view.
    if (chosen == i && tag_followed_ != i) first_tag_shown_ = found.size();
    found.push_back(i);
  }
  tag_followed_ = chosen;
  first_tag_shown_ = std::min(first_tag_shown_, std::max<std::size_t>(found.size(), 1) - 1) /
                     tags_a_page * tags_a_page;

  std::vector<std::string> labels = {ui.tr("sprite.all_frames")};
  std::optional<std::size_t> selected = chosen ? std::nullopt : std::optional<std::size_t>(0);
  for (std::size_t i = first_tag_shown_; i < found.size() && labels.size() <= tags_a_page; ++i) {
    sprites::Tag tag = read.tags[found[i]];
    tag.name = shortened_name(ui, tag.name, ui::fonts::control,
                              read.many_sprites ? room - 24 : std::max(room - 240, room / 3));
    if (chosen == found[i]) selected = labels.size();
    labels.push_back(read.many_sprites ? tag.name : tag_summary(ui.tr, tag));
  }
  if (const auto pressed = ui::option_buttons(ui, "sprite.tag", at, room, labels, selected)) {
    sprites::choose_tag(
        read, *pressed > 0 ? std::optional(found[first_tag_shown_ + *pressed - 1]) : std::nullopt,
        choice);
  }
  at.y += sprite_gap;
}

void SpriteSettings::draw_timing(ui::Ui& ui, const SpritePreview& preview, FieldRow& row,
                                 Choice& choice) {
  const sprites::Tag* tag = sprites::tag_of(*preview.read(), choice);
  const int from = tag != nullptr ? tag->from : 0;
  const int to = tag != nullptr ? tag->to : static_cast<int>(preview.frames().size()) - 1;
  const sprites::Range range = choice.range.value_or(sprites::Range{0, to - from});
  int first = std::min(from + range.first, to);
  int last = std::min(from + range.last, to);
  const Rect left = row.next(ui.tr("sprite.first"), 104, number_width);
  const auto new_first = number_field(ui, "sprite.first", left, first, from, to);
  const Rect right = row.next(ui.tr("sprite.last"), 116, number_width);
  const auto new_last = number_field(ui, "sprite.last", right, last, from, to);
  if (!preview.read()->timed) {
    const Rect area = row.next(ui.tr("sprite.cell_ms"), 168, number_width);
    choice.cell_ms =
        number_field(ui, "sprite.cell_ms", area, choice.cell_ms, 1, 10000).value_or(choice.cell_ms);
  }
  if (!new_first && !new_last) return;
  first = new_first.value_or(std::min(first, new_last.value_or(last)));
  last = new_last.value_or(std::max(first, last));
  choice.range = sprites::Range{first - from, last - from};
  if (first == from && last == to) choice.range.reset();
}

void SpriteSettings::draw_key(ui::Ui& ui, const sprites::Sheet& read, Vec2& at, double room,
                              Choice& choice) {
  const std::optional<std::uint32_t> key = sprites::key_of(read, choice).colour;
  if (ui::checkbox(ui, "sprite.keyed", at, room, ui.tr("sprite.key"), key.has_value())) {
    choice.keyed = !key;
    picking_colour = false;
  }
  if (key) {
    Rect row = {at.x, at.y, room, ui.target(ui::button_height)};
    const Rect swatch = ui::cut_left(row, ui::button_height, 8);
    const Rect box = ui::cut_left(row, 84, 8);
    ui.paint.fill(swatch, {*key}, 4);
    ui.paint.outline(swatch, ui.theme.muted, 1, 4);
    try {
      if (const auto typed = field(ui, "sprite.key", box, colour_text(*key))) {
        choice.key = parse_colour(*typed);
      }
    } catch (const BadInput& refused) {
      ui.notices.tell(ui::Topic::sprites, refused.message);
    }
    const std::string label = ui.tr(picking_colour ? "sprite.key_hint" : "sprite.key_pick");
    const Rect button = ui::cut_left(row, std::min(ui::button_width(ui, label), row.w));
    if (ui::button(ui, "sprite.key_pick", button, label,
                   picking_colour ? ui::Look::selected : ui::Look::plain)) {
      picking_colour = !picking_colour;
    }
    at.y += row.h + sprite_gap;
  }
}

std::optional<std::string> SpriteSettings::field(ui::Ui& ui, const std::string& id, Rect area,
                                                 const std::string& value) {
  std::string& text = typed_.try_emplace(id, value).first->second;
  const ui::Typing typing = ui::text_field(ui, id, area, text);
  if (typing.finished && text != value) return std::exchange(text, value);
  if (ui.typing_in() != id) text = value;
  return std::nullopt;
}

std::optional<int> SpriteSettings::number_field(ui::Ui& ui, const std::string& key, Rect area,
                                                int value, int least, int most) {
  const std::optional<std::string> typed = field(ui, key, area, std::to_string(value));
  if (!typed) return std::nullopt;
  const double number = parse_number(*typed).value_or(-1);
  if (number >= least && number <= most && number == std::floor(number))
    return static_cast<int>(number);
  ui.notices.tell(
      ui::Topic::sprites,
      {"sprite.bad_number", {std::to_string(least), std::to_string(most), *typed}, {{key}}});
  return std::nullopt;
}

}  // namespace shmup::app
