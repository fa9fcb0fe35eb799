#include "common/ui/panes/code_pane.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "common/text/text.h"
#include "common/ui/editor/code_typing.h"
#include "common/ui/editor/pointer_press.h"
#include "common/ui/layout/split.h"
#include "common/ui/panes/measured_values.h"
#include "common/ui/panes/scene_pane.h"
#include "common/ui/widgets.h"

namespace shmup::ui {
namespace {

using Mark = CodeLine::Mark;

constexpr int scroll_frames = 3;
constexpr double code_margin = 4;

double header_height_of(const Ui& ui) {
  return ui.target(ui.size_class() == SizeClass::desk ? 34 : 28);
}

// Empty if the step has no loop to write.
std::string loop_link_of(const Ui& ui, const course::Study& study) {
  if (study.loop() == nullptr) return "";
  const course::OwnFile* own = study.own_file(study.loop()->id);
  return ui.tr(own != nullptr && own->passed ? "code.loop_passes" : "code.write_loop");
}

}  // namespace

void CodePane::follow(Ui& ui, const course::Study& study, const Subject& subject,
                      const course::Bug* bug) {
  const Shown now = {bug, subject.explained ? subject.formula : nullptr, subject.author,
                     ui.tr.language, study.play().code().overrides.versions};
  if (std::exchange(shown_, now) != now || lines_.empty()) load(ui, study, subject);
  if (bug == nullptr) take_values(ui, study, subject);
  for (CodeLine& line : lines_) {
    if (line.mark == Mark::gap) {
      const std::string& path = regions_[line.region].path;
      if (path != regions_[line.region - 1].path)
        line.show(ui, {{"", ui.tr("code.title", {path})}});
    } else if (shown_.bug == nullptr) {
      if (line.mark != Mark::note) line.show(ui, values_[line.region][line.number - 1]);
    } else if (line.mark != Mark::none) {
      line.show(ui, {{"", ui.tr(line.mark == Mark::right ? "bug.right_line" : "bug.wrong_line")}});
    }
  }
}

void CodePane::load(const Ui& ui, const course::Study& study, const Subject& subject) {
  const course::Chapter& chapter = *subject.chapter;
  regions_.clear();
  editables_.clear();
  lines_.clear();
  notes_.clear();
  top_region_ = 0;
  region_out_of_view_ = region_asked_for_ = std::nullopt;
  frames_to_scroll_ = scroll_frames;
  if (shown_.bug != nullptr) {
    const lesson::Region right = chapter.region(shown_.bug->function, shown_.language);
    regions_ = {chapter.region(*shown_.bug, shown_.language)};
    for (const auto [kind, line] : lesson::differences(right, regions_[0])) {
      using Kind = lesson::DiffLine::Kind;
      if (kind == Kind::removed) {
        lines_.push_back({right.line(line), 0, Mark::right});
      } else {
        lines_.push_back(
            {regions_[0].line(line), line + 1, kind == Kind::added ? Mark::wrong : Mark::none});
      }
    }
    return;
  }
  const lesson::Directives& step = study.play().directives();
  names_ = shown_.explained != nullptr ? std::vector{shown_.explained->id} : step.words("code");
  const std::string focus = shown_.explained != nullptr ? "" : step.text("focus");
  std::vector<std::string> awaited =
      shown_.explained != nullptr ? std::vector<std::string>() : step.words("cpp");
  for (const std::string& name : names_) {
    if (!regions_.empty()) lines_.push_back({"", 0, Mark::gap, regions_.size()});
    const course::Editable* const editable = editables_.emplace_back(
        study.can_edit()
            ? study.chapter().taught->source().find(course::key_of_listed(chapter.folder, name))
            : nullptr);
    const lesson::Region& region = regions_.emplace_back(
        editable != nullptr ? course::running_region(*editable, shown_.versions, shown_.language)
                            : chapter.region(name, shown_.language));
    const std::vector<bool> changed =
        editable != nullptr ? changed_lines(*editable, region) : std::vector<bool>();
    for (int i = region.first, statement = i; i <= region.last; ++i) {
      const bool focused = i >= region.definition && lesson::in_focus(region.line(i), focus);
      lines_.push_back(
          {region.line(i), i + 1, focused ? Mark::focus : Mark::none, regions_.size() - 1,
           editable != nullptr && changed[static_cast<std::size_t>(i - region.first)]});
      if (ends_with_sign(region.line(i), ";") || ends_with_sign(region.line(i), "{"))
        add_notes(ui, awaited, std::exchange(statement, i + 1), i);
    }
  }
}

// Below the statement in these lines, for each awaited piece of C++ that it has.
void CodePane::add_notes(const Ui& ui, std::vector<std::string>& awaited, int first, int last) {
  for (int i = first; i <= last && !awaited.empty(); ++i) {
    for (const lesson::ConstructUse& use : lesson::constructs_in(regions_.back().line(i))) {
      if (std::erase(awaited, use.construct->id) == 0) continue;
      notes_.push_back("    ↑ " + explanation_of(ui, *use.construct));
      lines_.push_back({notes_.back(), 0, Mark::note, regions_.size() - 1});
    }
  }
}

void CodePane::take_values(Ui& ui, const course::Study& study, const Subject& subject) {
  const course::Chapter& chapter = *subject.chapter;
  const course::Play& play = study.play();
  std::vector<const course::Editable*> in_scene;
  for (std::size_t i = 0; i < regions_.size(); ++i) {
    if (editables_[i] != nullptr && editables_[i]->defined.is_function &&
        chapter.formula(names_[i]) == nullptr)
      in_scene.push_back(editables_[i]);
  }
  scene_lines_.follow(play, in_scene, play.paused() && !ui.mouse_down(),
                      [&](const sim::World& world) { draw_unseen(ui, play, world); });
  values_.assign(regions_.size(), {});
  for (std::size_t i = 0; i < regions_.size(); ++i) {
    const course::Formula* const taught = chapter.formula(names_[i]);
    if (editables_[i] == nullptr) {
      values_[i] = measured_values(study, taught, regions_[i]);
    } else if (taught != nullptr) {
      values_[i] = course::formula_lines(
          play, chapter, *taught,
          subject.explained ? subject.arguments
                            : chapter.arguments(taught->function->signature, play.world()));
    } else if (const course::SceneLines::Ran* ran = scene_lines_.of(editables_[i])) {
      values_[i] = ran->lines;
      if (ran->tick != play.timeline().main().tick() && !ran->lines.empty())
        values_[i][regions_[i].last] = {{"", ui.tr("code.last_ran", {std::to_string(ran->tick)})}};
    }
  }
}

std::vector<std::string> CodePane::keys() const {
  std::vector<std::string> keys;
  for (std::size_t i = 0; i < editables_.size(); ++i) {
    if (const course::Editable* editable = editables_[(top_region_ + i) % editables_.size()])
      keys.push_back(editable->key());
  }
  return keys;
}

// A finger's tap lights a quantity or explains a sign, so it has only the link.
bool CodePane::take_click(Ui& ui, const Listing& listing, Rect view, Vec2 origin) {
  if (ui.by_finger() || ui.view != View::study || editables_.empty()) return false;
  const Vec2 point = ui.mouse() - origin;
  const CodeLine& line = lines_[listing.line_at(point.y)];
  if (!ui.hovers({view.x, view.y, view.w - 12, view.h}) || line.number == 0 ||
      editables_[line.region] == nullptr || point.y > listing.top_of(lines_.size()))
    return false;
  ui.set_cursor(Cursor::text);
  if (pointer_press(ui).clicks != 2) return false;
  clicked_ = {editables_[line.region]->key(), line.number - 1 - regions_[line.region].first,
              listing.column_at(point)};
  return true;
}

CodePane::Span CodePane::lines_of(std::size_t region) const {
  Span span;
  for (const CodeLine& line : lines_) {
    if (line.region < region || (line.region == region && line.mark == Mark::gap)) ++span.first;
    if (line.region <= region) ++span.end;
  }
  return span;
}

// A bug's listing has no comment above it.
std::size_t CodePane::name_line_of(std::size_t region) const {
  const int comment =
      shown_.bug != nullptr ? 0 : regions_[region].definition - regions_[region].first;
  return lines_of(region).first + static_cast<std::size_t>(comment);
}

std::optional<CodePane::Span> CodePane::marked_lines() const {
  std::optional<Span> span;
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    if (lines_[i].mark == Mark::none || lines_[i].mark >= Mark::gap) continue;
    span = {span ? span->first : i, i + 1};
  }
  return span;
}

// From the top, unless that hides the marked lines; a pinned name then takes the first row.
double CodePane::opening_scroll(const Listing& listing, double height) const {
  const Span marked = marked_lines().value_or(Span());
  const bool function_fits = listing.top_of(lines_of(0).end) <= height;
  if (function_fits && marked.first < lines_of(0).end) return 0;
  const double row = listing.row_height();
  const double to_see_the_end = std::ceil((listing.top_of(marked.end) - height) / row) * row;
  const double past_the_comment = function_fits ? 0 : listing.top_of(name_line_of(0));
  return std::max(past_the_comment, std::min(to_see_the_end, listing.top_of(marked.first) - row));
}

Heights CodePane::heights_at(Ui& ui, const course::Study& study, const Subject& subject,
                             double width, double most) {
  const Unseen unseen(ui);
  // A laptop's layout outlasts a bug's switch, so it is made for the step's own code.
  follow(ui, study, subject, ui.on_phone() ? study.play().bug() : nullptr);
  constexpr double three_digits = 22;
  const Listing listing(ui, lines_, width - 2 * code_margin, three_digits);
  const double frame = header_height_of(ui) + code_margin;
  const Span marked = marked_lines().value_or(Span());
  const double row = listing.row_height();
  const double marked_and_name = listing.top_of(marked.end) - listing.top_of(marked.first) + row;
  // Wrapped lines and rows of values must not cost a short function its place.
  const bool can_be_whole = frame + row * static_cast<double>(lines_of(0).end) <= most;
  const double usual =
      can_be_whole ? listing.top_of(std::max(lines_of(0).end, marked.end)) : 6 * row;
  return {std::max(std::min(frame + usual, most), frame + marked_and_name),
          frame + listing.top_of(lines_.size())};
}

CodePane::Request CodePane::draw(Ui& ui, const course::Study& study, const Subject& subject,
                                 Rect area, std::optional<bool> tall) {
  ui.zone = Zone::code;
  const InChapter colours(ui, *subject.chapter);
  follow(ui, study, subject, study.play().bug());
  ui.paint.fill(area, ui.theme.pane, pane_rounding);
  clicked_.reset();
  Request request = draw_header(ui, cut_top(area, header_height_of(ui)), study, tall);

  const Rect view = {area.x + code_margin, area.y, area.w - 2 * code_margin, area.h - code_margin};
  ScrollArea scroll(ui, "code", view);
  const Listing listing(ui, lines_, view.w);
  listing.draw(scroll.origin(), view);
  if (take_click(ui, listing, view, scroll.origin())) request = Request::edit;
  // Room to scroll by whole rows, so that the top one is never cut in half.
  const double height = listing.top_of(lines_.size());
  const double slack = height > view.h ? std::fmod(view.h, listing.row_height()) : -1;
  scroll.reach(scroll.origin() + Vec2{0, height + slack});
  const std::size_t was_on_top = top_region_;
  const auto was_out_of_view = region_out_of_view_;
  note_view(listing, view, view.y - scroll.origin().y);
  if (top_region_ != was_on_top || region_out_of_view_ != was_out_of_view) ui.stay_awake(0.1);

  if (const auto region = std::exchange(region_asked_for_, std::nullopt))
    scroll.scroll_to(listing.top_of(lines_of(*region).first));
  if (std::exchange(view_size_, view.size()) != view.size()) frames_to_scroll_ = scroll_frames;
  if (frames_to_scroll_ > 0 && !whole_file_open_ && !ui.paint.font_store().stale()) {
    --frames_to_scroll_;
    scroll.scroll_to(opening_scroll(listing, view.h));
  }
  return request;
}

// Also pins the name of a function whose first line has scrolled away.
void CodePane::note_view(const Listing& listing, Rect view, double scrolled) {
  const std::size_t top = listing.line_at(scrolled + listing.row_height() / 2);
  top_region_ = lines_[top].region;
  const std::size_t name = name_line_of(top_region_);
  const bool pinned = scrolled > listing.top_of(name) + 2 && top + 1 < lines_of(top_region_).end;
  if (pinned) listing.pin(name, view, scrolled);
  const auto shows = [&](std::size_t line) {
    return listing.top_of(line) >= scrolled + (pinned ? listing.row_height() : 0) - 1 &&
           listing.top_of(line + 1) <= scrolled + view.h + 1;
  };
  const std::optional<Span> marked = marked_lines();
  const Span function = lines_of(0);
  in_view_ = {static_cast<int>(function.end), shows(0) && shows(function.end - 1),
              pinned || shows(name), !marked || (shows(marked->first) && shows(marked->end - 1))};

  region_out_of_view_.reset();
  for (std::size_t step = 1; step < regions_.size() && !region_out_of_view_; ++step) {
    const std::size_t region = (top_region_ + step) % regions_.size();
    if (!shows(name_line_of(region))) region_out_of_view_ = region;
  }
}

CodePane::Request CodePane::draw_header(Ui& ui, Rect row, const course::Study& study,
                                        std::optional<bool> tall) {
  const double y = row.centre().y + 1;
  const double left = row.x + ui.padding();
  double right = row.right() - 8;
  Request request = Request::none;
  if (study.can_edit() && ui.view == View::study) {
    if (shown_.bug == nullptr &&
        link_from_right(ui, "code.edit", right, y, ui.tr("code.edit"), "code.edit_tip"))
      request = Request::edit;
    if (link_from_right(ui, "code.step", right, y, ui.tr("code.step"), "code.step_tip"))
      request = Request::step;
  }
  const std::string loop_link = loop_link_of(ui, study);
  if (tall && link_from_right(ui, "code.tall", right, y,
                              ui.tr(*tall ? "code.shorter" : "code.taller"), "code.tall_tip"))
    request = Request::toggle_tall;
  const double still_to_come =
      button_width(ui, loop_link + ui.tr("code.whole_file"), fonts::small) + finger_size + 16;
  if (link_from_right(ui, "code.whole_file", right, y,
                      ui.tr(right - row.x < still_to_come ? "code.file" : "code.whole_file"))) {
    whole_file_open_ = true;
    frames_to_scroll_ = scroll_frames;
  }
  // On a phone, Whole file has the button that copies.
  if (!ui.on_phone()) {
    std::vector<std::string> texts;
    for (const lesson::Region& region : regions_) texts.push_back(region.text_from(region.first));
    copy_link(ui, "code.copy", right, y, join(texts, "\n"));
  }
  if (!loop_link.empty() && link_from_right(ui, "code.write_loop", right, y, loop_link))
    request = Request::write_loop;
  if (region_out_of_view_) {
    const std::string arrow = *region_out_of_view_ > top_region_ ? "↓" : "↑";
    const std::string label = arrow + " " + names_[*region_out_of_view_];
    const bool fits = button_width(ui, label, fonts::small) - 16 <= right - left;
    if (link_from_right(ui, "code.other", right, y, fits ? label : arrow))
      region_asked_for_ = region_out_of_view_;
  }
  const std::string& path = file_named();
  std::string title = ui.tr("code.title", {path});
  if (ui.paint.width(title, fonts::small) > right - left) title = path.substr(path.rfind('/') + 1);
  if (ui.paint.width(title, fonts::small) <= right - left)
    ui.paint.text({left, y}, title, fonts::small, ui.theme.muted);
  return request;
}

void CodePane::copy_link(Ui& ui, const char* key, double& right, double y,
                         const std::string& text) {
  constexpr double confirm_seconds = 1.5;
  const bool just_copied = ui.now() - copied_at_ < confirm_seconds;
  if (!link_from_right(ui, key, right, y, ui.tr(just_copied ? "code.copied" : key))) return;
  ui.copy_to_clipboard(text);
  copied_at_ = ui.now();
  ui.stay_awake(confirm_seconds + 0.1);
}

void CodePane::draw_whole_file(Ui& ui) {
  const lesson::Region& region = regions_[top_region_];
  const Dialog dialog(ui, {760, ui.screen().h - 60}, region.path);
  whole_file_open_ = !dialog.closed();
  std::vector<CodeLine> lines;
  std::string text;
  for (int i = 0; i < static_cast<int>(region.file_lines.size()); ++i) {
    const bool in_step = std::any_of(regions_.begin(), regions_.end(), [&](const auto& shown) {
      return shown.path == region.path && i >= shown.first && i <= shown.last;
    });
    lines.push_back({region.line(i), i + 1, in_step ? Mark::focus : Mark::none});
    text.append(region.line(i)).append("\n");
  }
  Rect view = dialog.body();
  const Rect footer = cut_bottom(view, ui.target(28));
  double right = footer.right() - 8;
  copy_link(ui, "code.copy_file", right, footer.centre().y + 2, text);
  ScrollArea scroll(ui, "file", view);
  const Listing listing(ui, lines, view.w);
  listing.draw(scroll.origin(), view);
  scroll.reach(scroll.origin() + Vec2{0, listing.top_of(lines.size())});
  if (frames_to_scroll_ > 0) {
    --frames_to_scroll_;
    scroll.scroll_to(listing.top_of(static_cast<std::size_t>(std::max(0, region.first - 3))));
  }
}

}  // namespace shmup::ui
