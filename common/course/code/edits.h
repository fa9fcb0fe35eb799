// A chapter's taught source with some of its definitions replaced.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/course/code/taught_source.h"
#include "common/cpp/host/module.h"
#include "common/sim/world.h"

namespace shmup::course {

// A classic bug, a learner's answer and a version of theirs are each one of these.
struct Edit {
  std::string key;     // of the Editable that it replaces
  std::string code;    // stands in its place
  std::string at_end;  // follows all the files, in `namespace shmup`
  bool is_version = false;
};

// The machine knows an edit as a file, whose path is one of these and then its key.
constexpr std::string_view edits_path = "edits/";
constexpr std::string_view versions_path = "edits/versions/";

// What may be edited in one chapter. All its worlds share it.
struct TaughtCode {
  std::string folder;
  std::vector<std::string> exercises;
  std::map<std::string, std::string> bugs;  // the function that each replaces
  std::vector<cpp::HostVector> vectors;

  const TaughtSource& source() const { return taught_source(folder); }
  // Of two edits to one definition, the later stands.
  std::shared_ptr<cpp::Module> compiled_with(const std::vector<Edit>& edits) const;

  // The latest few, by their edits.
  mutable std::vector<std::pair<std::string, std::shared_ptr<cpp::Module>>> modules;
};

Edit bug_edit(const TaughtCode& taught, const std::string& bug);
// It sends its arguments to the host, with `number` last, and gives the host's answer.
Edit relayed_edit(const TaughtCode& taught, const std::string& exercise, std::size_t number);
std::vector<Edit> version_edits(const sim::Versions& versions);
// A version's macros must not rewrite the code that follows it, in the machine or in an export.
std::string with_macros_ended(std::string_view code);

}  // namespace shmup::course
