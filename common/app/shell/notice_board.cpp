#include "common/app/shell/notice_board.h"

#include <algorithm>
#include <utility>

#include "common/app/screens/chapter_layout.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::app {

void NoticeBoard::draw(ui::Ui& ui) {
  draw_news(ui);
  const std::vector<Message> waiting = ui.notices.waiting();
  if (waiting.empty()) return;
  ui.zone = ui::Zone::top_bar;
  const std::string close = ui.tr("notice.close");
  const double button = ui::button_width(ui, close);
  const double width = std::min(ui.screen().w - 40, 760.0);
  const ui::Paragraph text(ui, ui.tr(waiting.front()), ui::fonts::control, width - button - 48);
  const double height = std::min(std::max(text.height(), ui::button_height) + 24,
                                 ui.screen().h - top_bar_height - 16);
  const Rect box = {(ui.screen().w - width) / 2, top_bar_height + 8, width, height};
  const ui::ScrollArea above_the_panes(ui, "notice", box);
  ui.paint.fill(box, ui.theme.button, 8);
  ui.paint.outline(box, ui.theme.accent, 1.5, 8);
  text.draw({box.x + 16, std::max(box.y + 12, box.centre().y - text.height() / 2)}, ui.theme.text);
  if (ui::button(ui, "notice.close",
                 {box.right() - button - 14, box.centre().y - 16, button, ui::button_height}, close,
                 ui::Look::primary)) {
    ui.notices.dismiss_first();
  }
}

void NoticeBoard::draw_news(ui::Ui& ui) {
  constexpr double seconds_shown = 4;
  if (ui.news) {
    news_ = std::exchange(ui.news, std::nullopt);
    news_until_ = ui.now() + seconds_shown;
    ui.stay_awake(seconds_shown + 0.3);
  }
  if (!news_ || ui.now() > news_until_) return;
  const ui::Paragraph text(ui, ui.tr(*news_), ui::fonts::control,
                           std::min(ui.screen().w - 72, 760.0));
  const Vec2 size = {text.width() + 32, text.height() + 20};
  const Rect box = {(ui.screen().w - size.x) / 2, ui.screen().h - size.y - 24, size.x, size.y};
  ui.paint.set_on_top(true);
  ui.paint.fill(box, ui.theme.button, 8);
  ui.paint.outline(box, ui.theme.accent, 1.5, 8);
  text.draw({box.x + 16, box.y + 10}, ui.theme.text);
  ui.paint.set_on_top(false);
}

}  // namespace shmup::app
