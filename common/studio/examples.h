// The programs that a learner can start from.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "common/course/chapter.h"
#include "common/studio/game.h"

namespace shmup::studio {

// Shortest first. Each is templates/studio/examples/<id>.cpp, with the strings example.<id>.
constexpr std::array<const char*, 6> example_ids = {"ship",   "rocks", "flower",
                                                    "target", "duel",  "shooter"};
constexpr const char* blank_example = "blank";

// With its comments in that language. Throws BadInput if there is none with that id.
Game example(std::string_view id, lesson::Language language);

// A chapter's scene as a game, with its sliders where they are in `world`.
bool can_send_to_studio(const course::Chapter& chapter);
Game sent_to_studio(const course::Chapter& chapter, const sim::World& world,
                    lesson::Language language);

}  // namespace shmup::studio
