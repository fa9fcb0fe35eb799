// The game, or one chapter's scene, as a stand-alone CMake project in memory.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "common/course/chapter.h"
#include "common/progress/progress.h"
#include "common/sprites/art.h"

namespace shmup::exporting {

// What the learner has made besides what Progress holds.
struct OwnWork {
  std::map<std::string, std::string> files;  // each C++ exercise that passes, by id
  std::map<sprites::Part, sprites::Art> art;
  std::vector<sim::Assignment> dragged;  // handles in the scene, which are not saved
  sim::Versions from_file;               // these come before the saved versions
};

struct Project {
  std::string name;                          // for its folder
  std::map<std::string, std::string> files;  // by path, with / between folders
  // What is the learner's own in it, for telling them.
  std::vector<std::string> functions;
  std::vector<std::string> settings;
  std::vector<std::string> pictures;
  std::vector<std::string> left_out;    // their answers that gave way to their versions
  std::vector<std::string> not_called;  // their versions that only a lesson uses
};

bool can_export(const course::Chapter& scene);
// Throws BadInput if it cannot.
Project make_project(const course::Catalog& catalog, const course::Chapter& scene,
                     const progress::Progress& progress, const OwnWork& own,
                     lesson::Language language);

// A line each for the learner's functions, settings and pictures, and for what is left out.
std::vector<std::string> describe(const Project& project, const lesson::Translator& tr);

// What to type in the project's folder.
constexpr const char* build_commands[] = {"cmake -S . -B build", "cmake --build build",
                                          "./build/game"};

}  // namespace shmup::exporting
