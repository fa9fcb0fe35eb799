#include "common/app/dialogs/file_picker.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "common/platform/files/folders.h"
#include "common/platform/window/host.h"
#include "common/text/text.h"
#include "common/ui/layout/split.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::app {
namespace {

namespace fs = std::filesystem;
using platform::Key;
using platform::KnownFolder;

double file_row_height(const ui::Ui& ui) {
  return ui.target(28);
}

// Every picker opens where the last one was used.
fs::path& last_picked_folder() {
  static fs::path folder;
  return folder;
}

fs::file_type type_at(const fs::path& path) {
  std::error_code ignored;
  return fs::status(path, ignored).type();
}

std::string shortcut_label(const ui::Ui& ui, const KnownFolder& known) {
  constexpr std::array<const char*, 4> keys = {"picker.home", "picker.desktop", "picker.documents",
                                               "picker.downloads"};
  if (known.kind != KnownFolder::Kind::drive)
    return ui.tr(keys[static_cast<std::size_t>(known.kind)]);
  return (known.path.has_filename() ? known.path.filename() : known.path).string();
}

// The end of a long name or path says the most, so the start gives way.
std::string tail_that_fits(ui::Ui& ui, const std::string& text, ui::Font font, double room) {
  std::string shown = text;
  for (std::size_t start = 0; start < text.size() && ui.paint.width(shown, font) > room;) {
    next_character(text, start);
    shown = "…" + text.substr(start);
  }
  return shown;
}

void draw_entry_icon(ui::Ui& ui, Vec2 centre, bool folder) {
  if (!folder) return ui.paint.outline(Rect::around(centre, {11, 14}), ui.theme.muted, 1, 2);
  ui.paint.fill({centre.x - 8, centre.y - 7, 8, 5}, ui.theme.accent, 1.5);
  ui.paint.fill({centre.x - 8, centre.y - 4.5, 16, 11}, ui.theme.accent, 2);
}

}  // namespace

struct FilePicker::State {
  using Kind = PickRequest::Kind;

  void start();
  void enter(const fs::path& next);
  void select(std::size_t index);
  void activate(std::size_t index);
  void submit();
  void submit_new_file(fs::path path);
  void draw_browser(ui::Ui& ui, Rect body);
  void draw_shortcuts(ui::Ui& ui, Rect area, ui::Way way);
  void draw_list(ui::Ui& ui, Rect area);
  bool follow_list_keys(ui::Ui& ui, int page);
  bool draw_row(ui::Ui& ui, std::size_t index, Rect row);
  void draw_name(ui::Ui& ui, Rect area);
  Message footnote() const;
  void draw_question(ui::Ui& ui, Rect body);

  PickRequest request;
  std::vector<KnownFolder> shortcuts;
  fs::path folder;
  platform::Listing listing;
  std::optional<std::size_t> selected;
  std::string name;
  std::optional<Message> problem;
  std::optional<fs::path> to_replace;
  std::optional<fs::path> chosen;
  // The second half of a double click must not hit whatever the new folder has in that place.
  Vec2 entered_at;
  double entered_time = -1;
  bool scroll_to_top = false;
  bool take_focus = true;
  bool closed = false;
};

void FilePicker::State::start() {
  shortcuts = platform::known_folders();
  const fs::path suggested = request.suggested_name;
  name = suggested.filename().string();
  fs::path first = shortcuts.front().path;
  for (const KnownFolder& known : shortcuts) {
    if (known.kind == KnownFolder::Kind::documents) first = known.path;
  }
  for (const fs::path& better : {last_picked_folder(), suggested.parent_path()}) {
    if (better.is_absolute() && type_at(better) == fs::file_type::directory) first = better;
  }
  enter(first);
}

void FilePicker::State::enter(const fs::path& next) {
  platform::Listing found = platform::list_folder(next, request.extensions);
  problem.reset();
  if (found.error)
    problem = {"picker.unreadable", {next.filename().string(), found.error.message()}};
  if (found.error && !folder.empty()) return;
  if (request.kind == Kind::folder) {
    std::erase_if(found.entries, [](const auto& entry) { return !entry.folder; });
  }
  if (request.kind == Kind::open_file) name.clear();
  folder = next;
  listing = std::move(found);
  selected.reset();
  scroll_to_top = true;
}

void FilePicker::State::select(std::size_t index) {
  selected = index;
  problem.reset();
  if (!listing.entries[index].folder) name = listing.entries[index].name;
}

void FilePicker::State::activate(std::size_t index) {
  const fs::path path = folder / listing.entries[index].name;
  if (listing.entries[index].folder) return enter(path);
  if (request.kind == Kind::save_file) return submit_new_file(path);
  chosen = path;
}

void FilePicker::State::submit() {
  if (name.size() > 4096) {
    problem = {"picker.too_long"};
    return;
  }
  const fs::path path = platform::typed_path(name, folder);
  const fs::file_type type = type_at(path);
  if (request.kind == Kind::folder) {
    if (type == fs::file_type::directory || type == fs::file_type::not_found) chosen = path;
    if (!chosen) problem = {"picker.not_a_folder", {path.filename().string()}};
  } else if (trim(name).empty()) {
    problem = {request.kind == Kind::open_file ? "picker.pick_one" : "picker.name_it"};
  } else if (type == fs::file_type::directory) {
    name = fs::path(request.suggested_name).filename().string();
    enter(path);
  } else if (request.kind == Kind::save_file) {
    submit_new_file(path);
  } else if (type == fs::file_type::not_found) {
    problem = {"picker.missing", {path.string()}};
  } else {
    chosen = path;
  }
}

void FilePicker::State::submit_new_file(fs::path path) {
  const std::vector<std::string>& endings = request.extensions;
  if (!endings.empty() && std::find(endings.begin(), endings.end(),
                                    lower_case(path.extension().string())) == endings.end()) {
    path += endings.front();
  }
  if (type_at(path.parent_path()) != fs::file_type::directory) {
    problem = {"picker.missing", {path.parent_path().string()}};
  } else if (const fs::file_type type = type_at(path);
             type == fs::file_type::not_found || type == fs::file_type::none) {
    chosen = path;
  } else {
    to_replace = path;
    take_focus = true;
  }
}

void FilePicker::State::draw_browser(ui::Ui& ui, Rect body) {
  if (std::exchange(take_focus, false)) {
    ui.set_focus("picker.name");
    ui.set_typing_in("picker.name");
  }
  if (!ui.typing_in().empty() && !listing.entries.empty() && ui.take_even_if_typing(Key::down)) {
    ui.set_typing_in("");
    ui.set_focus("picker.list");
    select(0);
  }
  const ui::Font font = ui::note_font(ui);
  const ui::Paragraph note(ui, tail_that_fits(ui, ui.tr(footnote()), font, 1.8 * body.w), font,
                           body.w);
  note.draw(ui::cut_bottom(body, std::max(note.height(), 21.0), 6).top_left(),
            problem ? ui.theme.bad : ui.theme.muted);
  const Rect name_row = ui::cut_bottom(body, ui.target(ui::button_height), 8);
  const bool upright = ui.size_class() == ui::SizeClass::upright;
  draw_shortcuts(ui, upright ? ui::cut_top(body, ui::finger_size + 12) : ui::cut_left(body, 136, 8),
                 upright ? ui::Way::across : ui::Way::down);

  Rect path = ui::cut_top(body, file_row_height(ui), 6);
  const Rect up = ui::cut_left(path, ui::button_width(ui, ui.tr("picker.up")), 10);
  if (ui::button(ui, "picker.up", up, ui.tr("picker.up")) || ui.take(Key::erase)) {
    enter(folder.parent_path());
  }
  ui.paint.text({path.x, path.centre().y},
                tail_that_fits(ui, folder.string(), ui::fonts::control, path.w), ui::fonts::control,
                ui.theme.text);
  draw_list(ui, body);
  draw_name(ui, name_row);
}

void FilePicker::State::draw_shortcuts(ui::Ui& ui, Rect area, ui::Way way) {
  constexpr double widest = 124;
  const bool down = way == ui::Way::down;
  ui::ScrollArea scroll(ui, "picker.shortcuts", area,
                        down ? ui::Scrolling::by_focus : ui::Scrolling::both_ways);
  const bool dragging = scroll.follow_drag() && ui.focus().empty();
  Vec2 at = scroll.origin();
  for (std::size_t i = 0; i < shortcuts.size(); ++i) {
    const std::string label =
        tail_that_fits(ui, shortcut_label(ui, shortcuts[i]), ui::fonts::control, widest - 8);
    const Rect button = {at.x, at.y, down ? widest : ui::button_width(ui, label),
                         file_row_height(ui)};
    if (ui::button(ui, "picker.shortcut." + std::to_string(i), button, label,
                   shortcuts[i].path == folder ? ui::Look::selected : ui::Look::plain) &&
        !dragging) {
      enter(shortcuts[i].path);
    }
    scroll.reach(button.bottom_right());
    at = at + (down ? Vec2{0, button.h + 6} : Vec2{button.w + 6, 0});
  }
}

// Only the rows in view are drawn, so the list is one Tab stop with a selection of its own.
void FilePicker::State::draw_list(ui::Ui& ui, Rect area) {
  const double pitch = file_row_height(ui);
  ui.paint.fill(area, ui.theme.scene, 6);
  const bool moved = ui.keyboard_stop("picker.list", area, ui::Reach::arrows) &&
                     follow_list_keys(ui, static_cast<int>(area.h / pitch));
  const Rect view = area.grown(-3);
  ui::ScrollArea scroll(ui, "picker.rows", view, ui::Scrolling::by_focus);
  const Vec2 top = scroll.origin();
  const auto y_of = [pitch](std::size_t index) { return pitch * static_cast<double>(index); };
  if (std::exchange(scroll_to_top, false)) scroll.scroll_to(0);
  if (moved && selected) {
    scroll.scroll_to(
        std::min(y_of(*selected), std::max(view.y - top.y, y_of(*selected + 1) - view.h)));
  }
  scroll.reach({top.x, top.y + y_of(listing.entries.size())});
  if (listing.entries.empty()) {
    ui.paint.text(area.centre(), ui.tr("picker.empty"), ui::fonts::control, ui.theme.muted,
                  ui::Align::centre);
  }
  const bool dragging = scroll.follow_drag();
  std::optional<std::size_t> clicked;
  for (auto i = static_cast<std::size_t>(std::max(0.0, (view.y - top.y) / pitch));
       i < listing.entries.size() && top.y + y_of(i) < view.bottom(); ++i) {
    if (draw_row(ui, i, {top.x, top.y + y_of(i), view.w - 12, pitch})) clicked = i;
  }
  if (!clicked || dragging || (ui.mouse() == entered_at && ui.now() < entered_time + 0.4)) return;
  if (listing.entries[*clicked].folder) {
    entered_at = ui.mouse();
    entered_time = ui.now();
  } else if (selected != clicked) {
    return select(*clicked);
  }
  activate(*clicked);
}

// True if the selection has moved.
bool FilePicker::State::follow_list_keys(ui::Ui& ui, int page) {
  const std::ptrdiff_t count = std::ssize(listing.entries);
  auto steps = static_cast<std::ptrdiff_t>(ui.take_arrows().y);
  if (ui.take(Key::page_down)) steps = page;
  if (ui.take(Key::page_up)) steps = -page;
  if (ui.take(Key::end)) steps = count;
  if (ui.take(Key::home)) steps = -count;
  if (ui.take_once(Key::enter)) selected ? activate(*selected) : submit();
  if (steps == 0 || listing.entries.empty()) return false;
  const std::ptrdiff_t from = selected ? static_cast<std::ptrdiff_t>(*selected) : -1;
  select(static_cast<std::size_t>(
      std::clamp<std::ptrdiff_t>(from + steps, 0, std::ssize(listing.entries) - 1)));
  return true;
}

bool FilePicker::State::draw_row(ui::Ui& ui, std::size_t index, Rect row) {
  const platform::FolderEntry& entry = listing.entries[index];
  const ui::Touch touch = ui.touch("picker.entry." + std::to_string(index), row, ui::Reach::mouse);
  if (touch.hovered) ui.set_cursor(ui::Cursor::hand);
  if (touch.hovered || selected == index) {
    ui.paint.fill(row, selected == index ? ui.theme.button_hover : ui.theme.card, 5);
  }
  draw_entry_icon(ui, {row.x + 16, row.centre().y}, entry.folder);
  ui.paint.text({row.x + 34, row.centre().y},
                tail_that_fits(ui, entry.name, ui::fonts::control, row.w - 40), ui::fonts::control,
                ui.theme.text);
  return touch.clicked;
}

void FilePicker::State::draw_name(ui::Ui& ui, Rect area) {
  constexpr std::array<const char*, 3> verbs = {"picker.open", "picker.save", "picker.choose"};
  const std::string verb = ui.tr(verbs[static_cast<std::size_t>(request.kind)]);
  const double width = std::max(ui.on_phone() ? 0 : 96.0, ui::button_width(ui, verb));
  const double left =
      ui.paint
          .text({area.x, area.centre().y}, ui.tr("picker.name"), ui::fonts::control, ui.theme.muted)
          .right() +
      10;
  if (ui.take(Key::v, true)) {
    name = trim(ui.clipboard());
    selected.reset();
    ui.set_focus("picker.accept");
  }
  const ui::Typing typing =
      ui::text_field(ui, "picker.name", {left, area.y, area.right() - width - 8 - left, area.h},
                     name, ui::Letters::as_typed);
  if (typing.changed) problem.reset();
  if (typing.changed) selected.reset();
  closed = closed || typing.cancelled;
  if (ui::button(ui, "picker.accept", {area.right() - width, area.y, width, area.h}, verb,
                 ui::Look::primary) ||
      typing.entered) {
    submit();
    if (typing.entered && !chosen && !to_replace) take_focus = true;
  }
}

Message FilePicker::State::footnote() const {
  if (problem) return *problem;
  if (listing.cut_short) return {"picker.cut_short", {std::to_string(platform::most_entries_read)}};
  if (request.kind == Kind::folder) {
    return {"picker.will_use", {platform::typed_path(name.substr(0, 1024), folder).string()}};
  }
  if (request.extensions.empty()) return {"picker.hint"};
  return {"picker.hint_kinds", {join(request.extensions, " ")}};
}

void FilePicker::State::draw_question(ui::Ui& ui, Rect body) {
  if (std::exchange(take_focus, false)) ui.set_focus("picker.keep");
  Vec2 at = {body.x, body.y + 8};
  at.y = ui::Paragraph(ui, ui.tr("picker.exists", {to_replace.value_or("").filename().string()}),
                       ui::fonts::body, body.w)
             .draw(at, ui.theme.text) +
         16;
  for (const bool replace : {false, true}) {
    const char* key = replace ? "picker.replace" : "picker.keep";
    const bool stacked = ui.size_class() == ui::SizeClass::upright;
    const Rect area = {at.x, at.y, stacked ? body.w : ui::button_width(ui, ui.tr(key)),
                       ui.target(ui::button_height)};
    at = stacked ? Vec2{at.x, area.bottom() + 10} : Vec2{area.right() + 10, at.y};
    if (!ui::button(ui, key, area, ui.tr(key), replace ? ui::Look::plain : ui::Look::primary))
      continue;
    if (replace) chosen = to_replace;
    to_replace.reset();
    take_focus = true;
  }
}

FilePicker::FilePicker(PickRequest request) : state_(std::make_unique<State>()) {
  state_->request = std::move(request);
  state_->closed = platform::in_browser() && state_->request.kind == PickRequest::Kind::open_file;
  if (state_->closed) {
    platform::ask_for_upload(state_->request.extensions);
  } else {
    state_->start();
  }
}

FilePicker::~FilePicker() = default;

std::optional<fs::path> FilePicker::draw(ui::Ui& ui) {
  State& state = *state_;
  if (state.closed) return std::nullopt;
  const ui::Dialog dialog(ui, {760, 540}, ui.tr(state.request.title_key));
  const Rect body = dialog.page();
  state.to_replace ? state.draw_question(ui, body) : state.draw_browser(ui, body);
  state.closed = state.closed || dialog.closed() || state.chosen;
  if (state.chosen) last_picked_folder() = state.chosen->parent_path();
  if (state.closed) ui.set_focus("");
  if (state.closed) ui.set_typing_in("");
  return state.chosen;
}

bool FilePicker::closed() const {
  return state_->closed;
}

std::optional<fs::path> draw_picker(ui::Ui& ui, std::optional<FilePicker>& picker) {
  if (!picker) return std::nullopt;
  std::optional<fs::path> path = picker->draw(ui);
  if (picker->closed()) picker.reset();
  return path;
}

}  // namespace shmup::app
