#include "common/app/studio/history_dialog.h"

#include <algorithm>
#include <ctime>

#include "common/lesson/source.h"
#include "common/text/text.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::app {
namespace {

std::string local_time_text(std::int64_t unix_seconds) {
  const auto when = static_cast<std::time_t>(unix_seconds);
  const std::tm* const parts = std::localtime(&when);
  std::string text(32, '\0');
  text.resize(parts != nullptr ? std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M:%S", parts)
                               : 0);
  return text;
}

}  // namespace

HistoryDialog::HistoryDialog(const studio::GameFile* file) {
  if (file == nullptr) return;
  versions_ = file->past().list();
  if (!versions_.empty() && versions_.front().text() == file->game().source)
    versions_.erase(versions_.begin());
}

void HistoryDialog::choose(std::size_t index, const std::string& present) {
  chosen_ = index;
  text_ = versions_[index].text();
  present_ = present;
  const std::vector<std::string_view> now = split_lines(present_);
  const std::vector<std::string_view> then = split_lines(text_);
  lines_.clear();
  for (const auto [kind, line] : lesson::differences(now, then)) {
    const auto at = static_cast<std::size_t>(line);
    if (kind == lesson::DiffLine::Kind::removed) {
      lines_.push_back({now[at], 0, ui::CodeLine::Mark::removed});
    } else {
      lines_.push_back(
          {.text = then[at], .number = line + 1, .changed = kind != lesson::DiffLine::Kind::same});
    }
  }
  frames_to_scroll_ = 3;
}

HistoryDialog::Wish HistoryDialog::draw(ui::Ui& ui, const std::string& present) {
  const ui::Dialog dialog(ui, versions_.empty() ? Vec2{520, 190} : Vec2{900, 700},
                          ui.tr("studio.history"));
  Wish wish = {.close = dialog.closed()};
  Rect page = dialog.page();
  ui::cut_bottom(page, 6);
  const ui::Paragraph how(ui, ui.tr(versions_.empty() ? "history.none" : "history.how"),
                          ui::note_font(ui), page.w);
  how.draw(ui::cut_top(page, how.height(), 8).top_left(), ui.theme.muted);
  if (versions_.empty()) return wish;
  if (!chosen_) choose(0, present);

  const bool stacked = ui.size_class() == ui::SizeClass::upright;
  Rect list =
      stacked ? ui::cut_top(page, 2.5 * (ui::finger_size + 4), 8) : ui::cut_left(page, 200, 10);
  if (ui::button(ui, "history.restore",
                 ui::cut_bottom(stacked ? page : list, ui.target(ui::button_height), 8),
                 ui.tr("history.restore"), ui::Look::primary))
    wish.restore = text_;
  draw_versions(ui, list, present);
  ui.paint.fill(page, ui.theme.scene, 6);
  ui::ScrollArea scroll(ui, "history.text", page);
  const ui::Listing listing(ui, lines_, page.w);
  listing.draw(scroll.origin() + Vec2{0, 4}, page);
  scroll.reach(scroll.origin() + Vec2{0, listing.top_of(lines_.size()) + 6});
  if (frames_to_scroll_ == 0) return wish;
  --frames_to_scroll_;
  const auto first_change =
      std::find_if(lines_.begin(), lines_.end(),
                   [](const ui::CodeLine& line) { return line.changed || line.number == 0; });
  scroll.scroll_to(listing.top_of(static_cast<std::size_t>(first_change - lines_.begin())) - 40);
  return wish;
}

void HistoryDialog::draw_versions(ui::Ui& ui, Rect area, const std::string& present) {
  ui::ScrollArea scroll(ui, "history.list", area, ui::Scrolling::by_focus);
  Rect row = {area.x, scroll.origin().y, area.w - 14, ui.target(30)};
  for (std::size_t i = 0; i < versions_.size(); ++i, row.y += row.h + 4) {
    if (ui::button(ui, "history." + std::to_string(i), row,
                   local_time_text(versions_[i].unix_seconds),
                   chosen_ == i ? ui::Look::selected : ui::Look::plain))
      choose(i, present);
  }
  scroll.reach({row.x, row.y - 4});
  scroll.hint_at_more(ui.theme.pane);
}

}  // namespace shmup::app
