// What the progress tests share.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "common/platform/files/test_support.h"
#include "common/progress/store.h"
#include "common/text/text.h"

namespace shmup::progress {

using testing::bytes_of;
using testing::put_bytes;
using testing::ScratchFolder;
using Names = std::set<std::string>;

// It searches upwards, because a compiler cache may have made __FILE__ relative.
inline std::string version_1_text() {
  for (std::filesystem::path folder = std::filesystem::absolute(__FILE__);
       folder.has_relative_path(); folder = folder.parent_path()) {
    const std::filesystem::path fixture = folder / "tests/data/progress_v1.json";
    if (std::filesystem::exists(fixture)) return bytes_of(fixture);
  }
  throw std::runtime_error("run this test from a folder inside the repository");
}

// An open copy of the app, with a clock that the test moves.
struct Copy {
  explicit Copy(const ScratchFolder& folder) : store(folder.path()) {}

  Progress* operator->() { return &store.progress(); }

  void run_for(double seconds) {
    for (const double end = now + seconds; now < end;) store.keep(now += 0.25);
  }

  // The keys of the new notices.
  std::string notices() {
    std::vector<std::string> keys;
    for (const Message& notice : store.take_notices()) keys.push_back(notice.key);
    return join(keys, " ");
  }

  Store store;
  double now = 0;
};

inline Progress reopened(const ScratchFolder& folder) {
  return Store(folder.path()).progress();
}

}  // namespace shmup::progress
