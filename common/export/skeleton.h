// What every exported project has: the engine, a font, a build file and a README.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/export/project.h"

namespace shmup::exporting {

constexpr std::string_view skeleton_folder = "templates/export/project/";

// The string `key` with the items in it, or `key`.none.
std::string listed(const lesson::Translator& tr, const std::string& key,
                   const std::vector<std::string>& items);

// Fills in the templates for one project.
class Skeleton {
 public:
  explicit Skeleton(lesson::Translator tr) : tr_(std::move(tr)) {}

  // Each @name@ becomes that blank, or else the string with that key.
  std::string filled(std::string_view text, bool in_quotes) const;

  // The templates in `folder`, which go to src/<place>.
  void take_sources(std::string_view folder, std::string_view place = "");
  // src/engine/, with the headers that it shares with the app.
  void take_engine();
  // Writes `sources` into the project, filled in and with their includes at `new_paths`.
  void add_sources(Project& project) const;

  void add_font(Project& project, std::string_view font);
  // For the sources that the project has by now. `more` is a template that goes at its end.
  void add_build_file(Project& project, std::string_view more = "");
  // From the README.<language>.md in `folder`.
  void add_readme(Project& project, std::string_view folder) const;

  std::map<std::string, std::string> blanks;
  std::map<std::string, std::string> sources;    // by their path in src/
  std::map<std::string, std::string> new_paths;  // in src/, by the path in this repository

 private:
  std::string filled_file(std::string_view path) const;

  lesson::Translator tr_;
};

}  // namespace shmup::exporting
