// The learner's files that pass, for an exported project or a Studio game.
#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <map>
#include <optional>
#include <string>

#include "common/course/chapter.h"
#include "common/progress/progress.h"

namespace shmup::exercise {

// Reads an exercise's file in the watched folder, by its id. One that is not there is empty.
std::function<std::string(const std::string&)> reader_of_files(const course::Catalog& catalog,
                                                               const progress::Progress& progress);

struct OwnSources {
  std::map<std::string, std::string> passing;  // by exercise; UTF-8 with LF
  std::optional<Message> trouble;              // why the rest could not be judged
};

// Checks every edited file in the watched folder, each alone, without headers of its own. It has a
// thread of its own, and gives up when it is destroyed.
class SourceCheck {
 public:
  SourceCheck(const course::Catalog& catalog, const progress::Progress& progress);
  ~SourceCheck() { stopping_ = true; }
  SourceCheck(const SourceCheck&) = delete;

  bool finished() const;
  // Waits, if need be. Call it once.
  OwnSources take();

 private:
  std::atomic<bool> stopping_ = false;
  std::future<OwnSources> found_;  // none if there is nothing to check
};

}  // namespace shmup::exercise
