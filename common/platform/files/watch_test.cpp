#include "common/platform/files/watch.h"

#include "common/platform/files/test_support.h"
#include "tests/support/catch.h"

namespace shmup::platform {
namespace {

struct Watched {
  Watched() { testing::put_bytes(file, "one"); }

  // What each of three looks says, `step_ms` apart.
  std::string looks(FileWatch& watch, int step_ms) {
    std::string said;
    for (int look = 0; look < 3; ++look)
      said += watch.saved_again(now += std::chrono::milliseconds(step_ms)) ? '!' : '-';
    return said;
  }

  testing::ScratchFolder folder;
  std::filesystem::path file = folder / "a";
  FileWatch::Clock::time_point now = FileWatch::Clock::now();
};

}  // namespace

TEST_CASE_METHOD(Watched, "a save is reported once, after it has settled") {
  FileWatch watch({file, folder / "not there"});
  CHECK(looks(watch, 20) == "---");
  testing::put_bytes(file, "longer");
  CHECK(watch.being_saved());
  CHECK(looks(watch, 20) == "-!-");
  CHECK_FALSE(watch.being_saved());
  testing::put_bytes(folder / "not there", "now it is");
  CHECK(looks(watch, 20) == "-!-");
}

TEST_CASE_METHOD(Watched, "a save that keeps the time and the size is noticed too") {
  FileWatch watch({file});
  const auto written = std::filesystem::last_write_time(file);
  testing::put_bytes(file, "two");
  std::filesystem::last_write_time(file, written);
  CHECK(looks(watch, 60'000) == "-!-");
}

TEST_CASE_METHOD(Watched, "a file that is gone or empty gets half a second to come back") {
  FileWatch watch({file});
  std::filesystem::remove(file);
  CHECK(looks(watch, 100) == "---");
  testing::put_bytes(file, "saved");
  CHECK(looks(watch, 100) == "-!-");
  testing::put_bytes(file, "");
  CHECK(looks(watch, 300) == "--!");
}

TEST_CASE_METHOD(Watched, "a save that was seen to begin is reported even if it is undone") {
  FileWatch watch({file});
  std::filesystem::rename(file, folder / "away");
  CHECK(watch.being_saved());
  std::filesystem::rename(folder / "away", file);
  CHECK(looks(watch, 20) == "!--");
}

}  // namespace shmup::platform
