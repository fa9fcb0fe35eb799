// Keeps progress on disk as it happens.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "common/progress/progress.h"
#include "common/text/message.h"

namespace shmup::progress {

// The saved language, or empty. It never writes, moves or creates anything.
std::string saved_language(const std::filesystem::path& folder);

class Store {
 public:
  // Loads the folder's progress. It never throws: trouble becomes a notice.
  explicit Store(const std::filesystem::path& folder);
  // A store with no file behind it, for `shot` and for tests.
  Store();
  ~Store();  // saves what is unsaved

  // Change it freely; `keep` notices.
  Progress& progress();
  // Empty when there is no file behind it.
  const std::filesystem::path& folder() const;

  // Call at least four times a second with a steady clock. It saves changes within half a second,
  // merged with whatever another open copy has saved.
  void keep(double now_seconds);

  // Whether work from the file has changed `progress()` since the last call.
  bool take_arrival();
  // Warnings for the learner since the last call.
  std::vector<Message> take_notices();

 private:
  struct Data;
  std::unique_ptr<Data> data_;
};

}  // namespace shmup::progress
