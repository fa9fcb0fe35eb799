// A chapter's taught source with some of its functions replaced.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace shmup::course {

struct Edit {
  std::string space;  // of the function that it replaces, without `shmup::`
  std::string function;
  std::string code;  // the new definition and its helpers, as they would stand in `namespace shmup`
};

// The folder of the files that hold the edits.
constexpr std::string_view edits_path = "edits/";

bool is_loop(const std::string& exercise);

// Each of these is for a scene of the chapter in `folder`.
Edit bug_edit(const std::string& folder, const std::string& bug, const std::string& function);
// It sends its arguments to the host, with `number` last, and gives the host's answer.
Edit relayed_edit(const std::string& folder, const std::string& exercise, std::size_t number);

struct EditedSource {
  std::string text;                                       // it includes all that the chapter needs
  std::map<std::string, std::string, std::less<>> files;  // those that are not as embedded
};

// Of two edits to one function, the later stands.
EditedSource edited_source(const std::string& folder, const std::vector<Edit>& edits);

}  // namespace shmup::course
