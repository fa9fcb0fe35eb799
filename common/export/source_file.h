// One of the course's source files as a list of definitions, so that some can be left out.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace shmup::exporting {

// A struct, constant or function, or its declaration.
struct Piece {
  std::string name;
  std::string comment;  // the lines above it
  std::string code;
  bool is_function = false;
  bool is_private = false;  // in an unnamed namespace
  bool after_gap = false;
  bool kept = false;
  bool is_own = false;  // a learner's version, which is written as they typed it
  std::set<std::string, std::less<>> helpers;  // the other names that it defines

  bool has_name(std::string_view wanted) const {
    return name == wanted || helpers.contains(wanted);
  }
  bool defines_function() const { return is_function && code.ends_with("}\n"); }
};

struct SourceFile {
  std::string path;
  std::string space;  // its one namespace, without `shmup::`
  std::string heading;
  std::set<std::string> system_includes;
  std::set<std::string> includes;
  std::vector<Piece> pieces;
  std::string prelude;  // between its includes and its namespace

  bool is_header() const { return path.ends_with(".h"); }
  bool is_used() const;
  bool has_name(std::string_view name) const;
};

SourceFile read_source(std::string_view path, std::string_view text);

// These write only the pieces that are kept.
std::string write_includes(const SourceFile& file);
std::string write_namespace(const SourceFile& file);
std::string write_source(const SourceFile& file);

}  // namespace shmup::exporting
