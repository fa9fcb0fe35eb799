#include "common/app/shell/notice_board.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "common/ui/layout/split.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::app {
namespace {

constexpr double strip_margin = 6;
constexpr double notice_padding = 12;

struct StripParts {
  Rect card;
  Rect words;
  Rect button;
};

StripParts parts_of_strip(ui::Ui& ui, Rect strip) {
  const Rect card = ui::inset(strip, strip_margin, strip_margin / 2);
  Rect words = ui::inset(card, 4, 4);
  ui::cut_left(words, notice_padding - 4);
  const Rect end = ui::cut_right(words, ui::button_width(ui, ui.tr("notice.close")), 2);
  return {card, words, Rect::around(end.centre(), {end.w, ui.target(ui::button_height)})};
}

// A longer text scrolls, so that the screen keeps most of its height.
Rect make_strip(ui::Ui& ui, const Message& message) {
  const Rect screen = ui.screen();
  const StripParts parts = parts_of_strip(ui, screen);
  const ui::Paragraph text(ui, ui.tr(message), ui::fonts::control, parts.words.w - notice_padding);
  const double words = std::max(parts.button.h, std::min(text.height() + 2, screen.h / 5));
  return ui.set_aside(words + screen.h - parts.words.h);
}

void draw_notice_card(ui::Ui& ui, Rect card) {
  ui.paint.fill(card, ui.theme.button, 8);
  ui.paint.outline(card, ui.theme.accent, 1.5, 8);
}

// True if OK is pressed.
bool draw_strip(ui::Ui& ui, const std::string& id, const Message& message, Rect strip) {
  const StripParts parts = parts_of_strip(ui, strip);
  draw_notice_card(ui, parts.card);
  {
    const ui::Paragraph text(ui, ui.tr(message), ui::fonts::control,
                             parts.words.w - notice_padding);
    ui::ScrollArea scroll(ui, id, parts.words);
    const Vec2 at = scroll.origin() + Vec2{0, std::max(0.0, (parts.words.h - text.height()) / 2)};
    scroll.reach({at.x, text.draw(at, ui.theme.text)});
  }
  return ui::button(ui, id + ".close", parts.button, ui.tr("notice.close"), ui::Look::primary);
}

std::optional<Rect> place_in_bar(ui::Ui& ui, const Message& news, Rect bar) {
  const ui::Paragraph text(ui, ui.tr(news), ui::fonts::control, bar.w - 2 * notice_padding);
  const double room = 2 * bar.centre().y;
  if (text.height() > room) return std::nullopt;
  const double width = ui.on_phone() ? bar.w : std::ceil(text.width()) + 2 * notice_padding;
  return Rect::around(bar.centre(), {width + 4, std::min(room - 4, ui.target(text.height() + 12))});
}

// It gives way to a mouse. A finger cannot see what is beneath, so its tap only puts it away.
bool draw_news_in_bar(ui::Ui& ui, const Message& news, Rect card) {
  if (!ui.by_finger() && card.contains(ui.mouse())) return false;
  const ui::ScrollArea above_the_bar(ui, "news.bar", card.grown(1), ui::Scrolling::by_focus);
  draw_notice_card(ui, card);
  const ui::Paragraph text(ui, ui.tr(news), ui::fonts::control, card.w - 4 - 2 * notice_padding);
  text.draw(card.centre() - Vec2{text.width(), text.height()} / 2, ui.theme.text);
  return ui.by_finger() && ui.touch("news", card, ui::Reach::mouse).clicked;
}

}  // namespace

void NoticeBoard::make_room(ui::Ui& ui, Rect top_bar) {
  notice_strip_ = news_strip_ = news_in_bar_ = std::nullopt;
  take_news(ui);
  if (const auto card = news_ ? place_in_bar(ui, *news_, top_bar) : std::nullopt)
    news_in_bar_ = Card{*news_, *card};
  // Over the keyboard of a phone on its side, there is room only for the box being typed in.
  if (ui.keyboard_is_up() && ui.size_class() == ui::SizeClass::sideways) return;
  const std::vector<Message> waiting = ui.notices.waiting();
  if (!waiting.empty()) notice_strip_ = Card{waiting.front(), make_strip(ui, waiting.front())};
  if (news_ && !news_in_bar_) news_strip_ = Card{*news_, make_strip(ui, *news_)};
}

void NoticeBoard::take_news(ui::Ui& ui) {
  constexpr double seconds_shown = 4;
  if (ui.news) {
    news_ = std::exchange(ui.news, std::nullopt);
    news_until_ = ui.now() + seconds_shown;
    ui.stay_awake(seconds_shown + 0.3);
  }
  if (ui.now() > news_until_) news_.reset();
}

void NoticeBoard::draw(ui::Ui& ui) {
  ui.enabled = true;
  ui.zone = ui::Zone::top_bar;
  if ((news_in_bar_ && draw_news_in_bar(ui, news_in_bar_->message, news_in_bar_->area)) ||
      (news_strip_ && draw_strip(ui, "news", news_strip_->message, news_strip_->area))) {
    news_.reset();
  }
  if (notice_strip_ && draw_strip(ui, "notice", notice_strip_->message, notice_strip_->area))
    ui.notices.dismiss_first();
  // What was told during this frame gets its room in the next.
  if (ui.news || (!notice_strip_ && !ui.notices.waiting().empty() && !ui.keyboard_is_up()))
    ui.stay_awake(0.1);
}

}  // namespace shmup::app
