// The file of `--code`, whose functions replace the chapter's functions of the same names.
#pragma once

#include <string>
#include <string_view>

#include "common/course/code/versions.h"

namespace shmup::course {

// A mistake in the C++ itself, as against a file that is no use.
struct BadCode : BadInput {
  using BadInput::BadInput;
};

class CodeFile {
 public:
  // Throws BadInput if it replaces nothing, and BadCode if it does not compile.
  CodeFile(const Chapter& chapter, std::string name, std::string text);

  // Each with the file's other definitions that it needs.
  const sim::Versions& versions() const { return versions_; }
  // Throws BadCode, with the file's own line, if a fault has stopped the world.
  void refuse_fault(const sim::World& world) const;

 private:
  struct Piece;

  void add_version(const Piece& replacing, std::vector<Piece>& pieces);
  [[noreturn]] void refuse(const Trouble& trouble) const;

  const Chapter* chapter_;
  std::string name_;
  std::string text_;
  sim::Versions versions_;
  std::map<std::string, std::vector<int>> file_lines_;  // of each version's lines
};

}  // namespace shmup::course
