// The lessons with their generated parts, which the app skips: figures, formulas and listings.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "common/lesson/lesson.h"
#include "common/lesson/strings.h"

namespace shmup::site {

struct Figure {
  std::string path;  // from the docs folder
  std::string description;
  int width = 0;
  int height = 0;

  std::string address() const;  // in the site, as "figures/en/zigzag-sine.png"
};

// What stands in a page for the app's scene, formula and code panes.
struct Exhibit {
  Figure figure;
  std::vector<std::pair<std::string, std::string>> formula;  // each row's name and text
  std::vector<std::string> listings;
};

// The name of the hue in which a quantity's names, symbol and labels are shown.
using Hues = std::map<std::string, std::string, std::less<>>;

struct Chapter {
  std::string id;
  int number = 0;
  std::string part;
  Hues hues;
  lesson::Lesson lesson;
  std::vector<Exhibit> exhibits;  // one for each step
  int place = 0;                  // in the course
};

struct Book {
  lesson::Language language = lesson::Language::en;
  std::vector<Chapter> chapters;
};

// Throws std::runtime_error, naming the file, if a lesson is malformed or lacks a figure.
Book read_book(const std::filesystem::path& docs_folder, lesson::Language language);

}  // namespace shmup::site
