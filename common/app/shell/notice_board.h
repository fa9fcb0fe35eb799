// Draws the notices that wait for an OK, and news that passes. Neither covers a pane: short news
// lies over the top bar, and anything else has a strip of its own under the screen.
#pragma once

#include <optional>

#include "common/ui/ui.h"

namespace shmup::app {

class NoticeBoard {
 public:
  // Before the screen is laid out, because it may shorten it.
  void make_room(ui::Ui& ui, Rect top_bar);
  // After everything else.
  void draw(ui::Ui& ui);

 private:
  struct Card {
    Message message;
    Rect area;
  };

  void take_news(ui::Ui& ui);

  std::optional<Message> news_;
  double news_until_ = 0;
  std::optional<Card> notice_strip_;
  std::optional<Card> news_strip_;
  std::optional<Card> news_in_bar_;
};

}  // namespace shmup::app
