// Draws the notices that wait for an OK, and news that passes.
#pragma once

#include <optional>

#include "common/ui/ui.h"

namespace shmup::app {

class NoticeBoard {
 public:
  void draw(ui::Ui& ui);

 private:
  void draw_news(ui::Ui& ui);

  std::optional<Message> news_;
  double news_until_ = 0;
};

}  // namespace shmup::app
