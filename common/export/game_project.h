// A Studio game as a stand-alone CMake project in memory.
#pragma once

#include <string>
#include <vector>

#include "common/export/project.h"
#include "common/studio/code/headers.h"
#include "common/studio/game.h"

namespace shmup::exporting {

// Its game.cpp is the game's source, byte for byte. That need not compile in the machine.
Project make_game_project(const studio::Game& game, studio::Formulas& formulas,
                          lesson::Language language);

// A line each for the learner's formulas that the game names, and for their pictures.
std::vector<std::string> describe_game(const Project& project, const lesson::Translator& tr);

}  // namespace shmup::exporting
