// Keeps the enemy's or the ship's art in step with its remembered choice and that choice's files.
#pragma once

#include <array>
#include <memory>
#include <optional>

#include "common/app/tools/tool.h"
#include "common/platform/files/watch.h"
#include "common/sprites/choice.h"
#include "common/sprites/job/job.h"

namespace shmup::app {

class WornPart {
 public:
  explicit WornPart(sprites::Part part) : part_(part) {}

  const std::optional<sprites::Choice>& choice() const { return choice_; }
  bool unreadable() const { return unreadable_; }

  // Both run between frames, and are true if anything changed. `look` checks the choice and the
  // files, and `finish` takes what has been read since.
  bool look(ToolContext& context);
  bool finish(ToolContext& context);

 private:
  struct Made {
    sprites::Choice choice;
    platform::FileWatch watch;
    std::shared_ptr<const sprites::Art> art;
    std::optional<Message> refusal;
    bool tag_has_gone = false;
  };
  static Made make(sprites::Reader& reader, const sprites::Choice& choice);

  sprites::Part part_;
  std::optional<sprites::Choice> choice_;
  std::optional<platform::FileWatch> watch_;  // none until the choice has been read
  bool unreadable_ = false;
  sprites::Job<Made> job_;
};

using WornParts = std::array<WornPart, sprites::parts.size()>;  // by Part

}  // namespace shmup::app
