// The commands, where they are given a Studio game in place of a chapter.
#pragma once

#include <string>

#include "common/app/cli/commands.h"
#include "common/sim/script.h"
#include "common/studio/code/build.h"

namespace shmup::app {

// A chapter's name has no dot or slash in it, and a lesson's ends in .md.
bool names_a_game(const std::string& name);

// Also true for a chapter from files, which stands for its last step's program.
bool names_a_program(const course::Catalog& catalog, const std::string& name);
// Throws BadInput if that step stages a built-in scene.
studio::Game last_program_of(const course::Chapter& chapter, lesson::Language language);
studio::Game requested_program(const course::Catalog& catalog, const std::string& name,
                               const Request& request);

// The file, with its sliders as `--set` has them. Throws BadInput.
studio::Game requested_game(const std::string& file, const Request& request);
// With the course's own formulas, as in a chapter's `trace`. Throws BadCode if it does not compile.
std::shared_ptr<const studio::Build> built_game(const course::Catalog& catalog,
                                                const studio::Game& game, const std::string& file);
// Throws BadCode, as "FILE:LINE: ...".
[[noreturn]] void refuse_game(const std::string& file, const studio::Mistake& mistake);
sim::Script requested_holds(const Request& request);

ExitStatus trace_game(const course::Catalog& catalog, const Request& request, std::string& out);
ExitStatus share_game(const course::Catalog& catalog, const Request& request, std::string& out);

}  // namespace shmup::app
