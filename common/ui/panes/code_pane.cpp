#include "common/ui/panes/code_pane.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "common/text/text.h"
#include "common/ui/widgets.h"

namespace shmup::ui {
namespace {

using lesson::Token;

constexpr double code_header_height = 34;
constexpr double gutter = 44;
constexpr int scroll_frames = 3;

Font code_font(Rect view) {
  return {Face::mono, view.w < 650 ? 13.0 : 14.0};
}

double line_height(Rect view) {
  return code_font(view).size + 6;
}

// "fps = 10" for each quantity on the line that the scene can measure.
std::string measured_values(const course::Study& study, std::string_view line) {
  const course::Chapter& chapter = study.chapter();
  std::set<std::string_view> seen;
  std::vector<std::string> parts;
  for (const Token& token : lesson::colour_line(line)) {
    if (token.kind != Token::Kind::name || chapter.quantity(token.text) == nullptr) continue;
    const std::optional<double> value = chapter.measure(study.play().world(), token.text);
    if (value && seen.insert(token.text).second) {
      parts.push_back(std::string(token.text) + " = " + format_number(*value));
    }
  }
  return join(parts, ", ");
}

}  // namespace

double draw_code_line(Ui& ui, Vec2 at, std::string_view line, Font font) {
  const Theme& theme = ui.theme;
  for (const Token& token : lesson::colour_line(line)) {
    const std::array<Colour, 5> inks = {theme.text, theme.text, theme.keyword, theme.number,
                                        theme.muted};
    Colour ink = inks[static_cast<std::size_t>(token.kind)];
    const double width = ui.paint.width(token.text, font);
    if (const course::Quantity* named = ui.quantity(token.text)) {
      ink = theme.hue(named->hue);
      ui.spotlight(named, {at.x, at.y - 8, width, 16});
    }
    ui.paint.text(at, token.text, font, ink);
    at.x += width;
  }
  return at.x;
}

void CodePane::load(const course::Study& study, const Subject& subject) {
  const course::Chapter& chapter = *subject.chapter;
  regions_.clear();
  lines_.clear();
  top_region_ = 0;
  frames_to_scroll_ = scroll_frames;
  if (bug_ != nullptr) {
    const lesson::Region right = chapter.region(bug_->function);
    regions_ = {chapter.region(*bug_)};
    for (const auto [kind, line] : lesson::differences(right, regions_[0])) {
      using Kind = lesson::DiffLine::Kind;
      if (kind == Kind::removed) {
        lines_.push_back({right.line(line), 0, Line::Mark::right});
      } else {
        lines_.push_back({regions_[0].line(line), line + 1,
                          kind == Kind::added ? Line::Mark::wrong : Line::Mark::none});
      }
    }
    return;
  }
  const lesson::Directives& step = study.play().directives();
  names_ = explained_ != nullptr ? std::vector{explained_->id} : step.words("code");
  const std::string focus = explained_ != nullptr ? "" : step.text("focus");
  for (const std::string& name : names_) {
    if (!regions_.empty()) lines_.push_back({"", 0, Line::Mark::gap, regions_.size()});
    const lesson::Region& region = regions_.emplace_back(chapter.region(name));
    for (int i = region.first; i <= region.last; ++i) {
      const bool focused = i >= region.definition && lesson::in_focus(region.line(i), focus);
      lines_.push_back({region.line(i), i + 1, focused ? Line::Mark::focus : Line::Mark::none,
                        regions_.size() - 1});
    }
  }
}

std::vector<std::string> CodePane::live_values(const course::Study& study,
                                               const Subject& subject) const {
  std::vector<std::string> values(lines_.size());
  const course::Chapter& chapter = *subject.chapter;
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    const Line& line = lines_[i];
    if (bug_ != nullptr || line.mark == Line::Mark::gap) continue;
    if (!subject.explained) values[i] = measured_values(study, line.text);
    const course::Formula* taught = chapter.formula(names_[line.region]);
    if (taught == nullptr) continue;
    // In a formula's body the evaluator knows better: it has the value of each statement.
    const int offset = line.number - 1 - regions_[line.region].definition;
    const auto before = lines_.begin() + static_cast<std::ptrdiff_t>(i);
    const bool in_body = std::any_of(before - std::max(offset, 0), before, [](const Line& earlier) {
      return earlier.text.ends_with('{');
    });
    if (!in_body) continue;
    values[i].clear();
    // These lines are not the ones that are running, so their values would contradict the scene.
    if (study.runs_mine(taught->id)) continue;
    const cpp::Function& function = *taught->function;
    const auto arguments = subject.explained
                               ? subject.arguments
                               : chapter.arguments(function.signature, study.play().world());
    for (const cpp::LineValue& value : cpp::line_values(function, arguments)) {
      if (value.line == offset) values[i] = cpp::to_text(value.value);
    }
  }
  return values;
}

void CodePane::draw(Ui& ui, const course::Study& study, const Subject& subject, Rect area) {
  ui.zone = Zone::code;
  const InChapter colours(ui, *subject.chapter);
  const course::Formula* explained = subject.explained ? subject.formula : nullptr;
  if (lines_.empty() || bug_ != study.play().bug() || explained_ != explained) {
    bug_ = study.play().bug();
    explained_ = explained;
    load(study, subject);
  }
  ui.paint.fill(area, ui.theme.pane, pane_rounding);
  draw_header(ui, area, study.loop() != nullptr);

  std::vector<std::string> values = live_values(study, subject);
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    if (lines_[i].mark == Line::Mark::right) values[i] = ui.tr("bug.right_line");
    if (lines_[i].mark == Line::Mark::wrong) values[i] = ui.tr("bug.wrong_line");
  }
  const Rect view = {area.x + 4, area.y + code_header_height, area.w - 8,
                     area.h - code_header_height - 5};
  ScrollArea scroll(ui, "code", view, Scrolling::both_ways);
  scroll.reach(draw_lines(ui, lines_, values, scroll.origin(), view));
  const double hidden = std::max(0.0, std::round((view.y - scroll.origin().y) / line_height(view)));
  const Line& top = lines_[std::min(static_cast<std::size_t>(hidden), lines_.size() - 1)];
  if (std::exchange(top_region_, top.region) != top.region) ui.stay_awake(0.1);
  if (frames_to_scroll_ == 0 || ui.paint.font_store().stale()) return;
  --frames_to_scroll_;
  // Show as much as fits above the last line that matters, without losing the first.
  int first = -1;
  int last = -1;
  for (int i = 0; i < static_cast<int>(lines_.size()); ++i) {
    const Line::Mark mark = lines_[static_cast<std::size_t>(i)].mark;
    if (mark == Line::Mark::none || mark == Line::Mark::gap) continue;
    last = i;
    if (first < 0) first = i;
  }
  if (first < 0) {
    first = regions_[0].definition - regions_[0].first;
    last = regions_[0].last - regions_[0].first - 1;
  }
  const double lines_hidden = std::ceil(last + 2 - view.h / line_height(view));
  scroll.scroll_to(std::min<double>(first, lines_hidden) * line_height(view));
}

void CodePane::draw_header(Ui& ui, Rect area, bool has_loop) {
  const double y = area.y + 18;
  double right = area.right() - 10;
  if (link_from_right(ui, "code.whole_file", right, y, ui.tr("code.whole_file"))) {
    whole_file_open_ = true;
    frames_to_scroll_ = scroll_frames;
  }
  std::vector<std::string> texts;
  for (const lesson::Region& region : regions_) texts.push_back(region.text_from(region.first));
  copy_link(ui, "code.copy", right, y, join(texts, "\n"));
  asked_for_file_ =
      has_loop && link_from_right(ui, "code.write_file", right, y, ui.tr("code.write_file"));
  const std::string& path = file_named();
  const double room = right - area.x - pane_padding;
  std::string title = ui.tr("code.title", {path});
  if (ui.paint.width(title, fonts::small) > room) title = path.substr(path.rfind('/') + 1);
  if (ui.paint.width(title, fonts::small) > room) return;
  ui.paint.text({area.x + pane_padding, y}, title, fonts::small, ui.theme.muted);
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

Vec2 CodePane::draw_lines(Ui& ui, const std::vector<Line>& lines,
                          const std::vector<std::string>& values, Vec2 origin, Rect view) const {
  const Theme& theme = ui.theme;
  const Font font = code_font(view);
  const double letter = ui.paint.width("0", font);
  std::size_t longest = 0;
  std::size_t longest_with_value = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    longest = std::max(longest, lines[i].text.size());
    if (i < values.size() && !values[i].empty()) {
      longest_with_value = std::max(longest_with_value, lines[i].text.size());
    }
  }
  const double values_x = origin.x + gutter + letter * static_cast<double>(longest_with_value + 2);

  double y = origin.y + line_height(view) / 2;
  for (std::size_t i = 0; i < lines.size(); ++i, y += line_height(view)) {
    if (y < view.y - 20 || y > view.bottom() + 20) continue;
    const Line& line = lines[i];
    const Colour marking = line.mark == Line::Mark::right   ? theme.good
                           : line.mark == Line::Mark::wrong ? theme.bad
                                                            : theme.accent;
    if (line.mark == Line::Mark::gap) {
      const std::string& path = regions_[line.region].path;
      if (path == regions_[line.region - 1].path) continue;
      ui.paint.text({origin.x + 12, y}, ui.tr("code.title", {path}), fonts::small, theme.muted);
      continue;
    }
    if (line.mark != Line::Mark::none) {
      const Rect band = {view.x, y - line_height(view) / 2, view.w, line_height(view)};
      ui.paint.fill(band, marking.faded(0.11));
      ui.paint.fill({band.x, band.y, 3, band.h}, marking);
    }
    if (line.mark == Line::Mark::right || line.mark == Line::Mark::wrong) {
      draw_icon(ui, line.mark == Line::Mark::right ? Icon::tick : Icon::cross,
                {origin.x + gutter - 19, y}, 11, marking);
    } else {
      ui.paint.text({origin.x + gutter - 12, y}, std::to_string(line.number), font, theme.muted,
                    Align::right);
    }
    const double end = draw_code_line(ui, {origin.x + gutter, y}, line.text, font);
    if (i >= values.size()) continue;
    // Values are dropped from the end until the rest fit beside the code.
    std::string value = values[i];
    const double edge = view.right() - 14;
    const Font small = {Face::sans, 12};
    while (end + 12 + ui.paint.width(value, small) > edge && !value.empty()) {
      const std::size_t comma = value.rfind(", ");
      value.erase(comma == std::string::npos ? 0 : comma);
    }
    if (value.empty()) continue;
    const double width = ui.paint.width(value, small);
    const double x = std::min(values_x, edge - width);
    ui.paint.fill({x - 5, y - 8.5, width + 10, 17}, theme.card, 4);
    ui.paint.text({x, y}, value, small, bug_ != nullptr ? marking : theme.text);
  }
  return {origin.x + gutter + letter * static_cast<double>(longest), y - line_height(view) / 2};
}

void CodePane::draw_whole_file(Ui& ui) {
  const lesson::Region& region = regions_[top_region_];
  const Dialog dialog(ui, {760, ui.screen().h - 60}, region.path);
  whole_file_open_ = !dialog.closed();
  std::vector<Line> lines;
  std::string text;
  for (int i = 0; i < static_cast<int>(region.file_lines.size()); ++i) {
    const bool in_step = std::any_of(regions_.begin(), regions_.end(), [&](const auto& shown) {
      return shown.path == region.path && i >= shown.first && i <= shown.last;
    });
    lines.push_back({region.line(i), i + 1, in_step ? Line::Mark::focus : Line::Mark::none});
    text.append(region.line(i)).append("\n");
  }
  Rect view = dialog.body();
  view.h -= 28;
  double right = view.right() - 8;
  copy_link(ui, "code.copy_file", right, view.bottom() + 17, text);
  ScrollArea scroll(ui, "file", view, Scrolling::both_ways);
  scroll.reach(draw_lines(ui, lines, {}, scroll.origin(), view));
  if (frames_to_scroll_ > 0) {
    --frames_to_scroll_;
    scroll.scroll_to((region.first - 3) * line_height(view));
  }
}

}  // namespace shmup::ui
