// What the app has to tell the learner: notices that wait for an OK, and news that passes.
#pragma once

#include <optional>

#include "common/ui/ui.h"

namespace shmup::app {

class Notices {
 public:
  void draw(ui::Ui& ui);

 private:
  void draw_news(ui::Ui& ui);

  std::optional<Message> news_;
  double news_until_ = 0;
};

// Runs `action`; if it throws BadInput, that becomes a notice and the result is false.
template <class Action>
bool noting_refusal(ui::Ui& ui, const Action& action) {
  try {
    action();
    return true;
  } catch (const BadInput& refused) {
    // A refusal that comes again on every frame must not pile up.
    std::erase_if(ui.notices, [&](const Message& old) {
      return old.key == refused.message.key && old.details == refused.message.details;
    });
    ui.notices.push_back(refused.message);
    return false;
  }
}

}  // namespace shmup::app
