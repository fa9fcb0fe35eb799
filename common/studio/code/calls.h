// What a game can call, read from shmup.h and the course: for the Studio's list and for the manual.
#pragma once

#include <string>
#include <vector>

#include "common/course/chapter.h"

namespace shmup::studio {

struct CallHelp {
  std::string name;
  std::string declaration;
  std::string help;
  std::string example;  // one statement
  const course::Formula* formula = nullptr;
  std::string belongs_in;  // "draw" or "update", if it works only there
};

struct CallGroup {
  std::string title;
  std::vector<CallHelp> calls;
};

std::vector<CallGroup> calls_of_header(lesson::Language language);
// A group for each chapter. The examples have the numbers that its scene starts with.
std::vector<CallGroup> calls_of_course(const course::Catalog& catalog, lesson::Language language);

// The caret, if a line of that kind can go below it; or else the last line of its function.
std::size_t place_for_line(std::string_view source, std::size_t caret, std::string_view belongs_in);

struct NamedColour {
  std::string name;
  std::uint32_t rgb = 0;
};

std::vector<NamedColour> colours_of_header();

}  // namespace shmup::studio
