#include "common/ui/notices.h"

#include <algorithm>

namespace shmup::ui {

void Notices::tell(Topic topic, const Message& message) {
  const auto is_the_same = [&](const Notice& old) { return old.message == message; };
  if (std::none_of(notices_.begin(), notices_.end(), is_the_same))
    notices_.push_back({topic, message});
}

void Notices::try_again(Topic topic) {
  std::erase_if(notices_, [topic](const Notice& old) { return old.topic == topic; });
}

void Notices::dismiss_first() {
  notices_.erase(notices_.begin());
}

std::vector<Message> Notices::waiting() const {
  std::vector<Message> messages;
  messages.reserve(notices_.size());
  for (const Notice& notice : notices_) messages.push_back(notice.message);
  return messages;
}

}  // namespace shmup::ui
