// The chapters' logic with nothing unused.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "common/course/chapter.h"
#include "common/export/source_file.h"

namespace shmup::exporting {

// One of the learner's functions, and the file that makes the logic call it.
struct StandIn {
  std::string id;
  std::string own_code;  // in the namespace my_<id>; empty when `bridge` is the function itself
  SourceFile bridge;     // its last piece takes the place of the logic's function of that name
  bool used = false;
  bool is_typed = false;  // in the box, and not in a file

  std::string path() const { return "mine/" + id + ".cpp"; }
};

class Logic {
 public:
  // Reads the taught source of every chapter.
  Logic(const course::Catalog& catalog, const course::Chapter& scene,
        std::vector<StandIn> stand_ins, const sim::Versions& versions);

  // Keeps all that this code, written inside the namespace `space`, needs.
  void keep_for(std::string_view code, const std::string& space);

  std::vector<SourceFile>& files() { return files_; }
  const std::vector<StandIn>& stand_ins() const { return stand_ins_; }
  // The answers that would hide a version.
  const std::vector<std::string>& left_out() const { return left_out_; }
  // The members of Settings that the kept code reads.
  const std::set<std::string>& settings_read() const { return settings_read_; }

 private:
  void keep(const std::string& space, std::string_view name, bool as_function);
  void keep_for_version(std::string_view code, const std::string& space);
  StandIn* stand_in_for(const std::string& space, const Piece& piece);

  std::vector<SourceFile> files_;
  std::vector<StandIn> stand_ins_;
  std::vector<std::string> left_out_;
  std::set<std::string> settings_read_;
};

}  // namespace shmup::exporting
