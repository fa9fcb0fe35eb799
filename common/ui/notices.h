// What the learner has to be told.
//
// The one rule for how long a notice lives: until OK is pressed, or its topic is tried again.
#pragma once

#include <vector>

#include "common/text/message.h"

namespace shmup::ui {

enum class Topic {
  progress,  // keeping it; the learner never asks for that, so these wait for their OK
  place,     // going to a step, a link or a pasted scene; saving or opening a replay
  lesson,    // reading a lesson's files
  files,     // saving or importing any other
  sprites,   // reading or adjusting a sheet
};

class Notices {
 public:
  // The same words never pile up, even if they come on every frame.
  void tell(Topic topic, const Message& message);
  void try_again(Topic topic);
  void dismiss_first();

  // Runs `action`. If it throws BadInput, that becomes a notice and the result is false.
  template <class Action>
  bool noting_refusal(Topic topic, const Action& action) {
    try {
      action();
      return true;
    } catch (const BadInput& refused) {
      tell(topic, refused.message);
      return false;
    }
  }

  // The oldest first.
  std::vector<Message> waiting() const;

 private:
  struct Notice {
    Topic topic;
    Message message;
  };

  std::vector<Notice> notices_;
};

}  // namespace shmup::ui
