// Kills, bad files and bad disks.
#include <sys/resource.h>

#include <utility>

#include "common/math/random.h"
#include "common/progress/format.h"
#include "common/progress/test_support.h"
#include "tests/support/catch.h"

namespace shmup::progress {

TEST_CASE("killing the app at any moment loses nothing that it had kept") {
  const ScratchFolder folder;
  Random random;
  for (int round = 0; round < 40; ++round) {
    CAPTURE(round);
    const testing::Child app([&](const testing::Child::Say& say) {
      Copy copy(folder);
      while (true) {
        const std::string key = std::to_string(copy->finished.size());
        copy->finished.insert(key);
        copy->formulas["f"].text = std::string(4000, 'x') + key;
        copy.run_for(0.25);
        say(key);
      }
    });
    std::string kept;
    for (int saves = random.whole(1, 3); saves > 0; --saves) kept += app.next_line();
    usleep(static_cast<useconds_t>(random.whole(0, 5000)));
    app.kill_now();
    kept += app.remaining_lines();

    Copy next(folder);
    REQUIRE(next.notices().empty());
    REQUIRE_FALSE(kept.empty());
    for (const std::string& key : split_words(kept)) REQUIRE(next->finished.contains(key));
    REQUIRE(next->formulas["f"].text.substr(4000) == std::to_string(next->finished.size() - 1));
  }

  put_bytes(folder / ".progress.json.tmp-1", "{");
  put_bytes(folder / "notes.tmp-1", "not ours");
  Copy(folder)->language = "en";
  CHECK(folder.names() == Names{"notes.tmp-1", "progress.json", "progress.lock"});
}

TEST_CASE("each damaged file is set aside under a name of its own") {
  const auto nested = [](std::size_t levels) {
    return R"({"version":1,"x":)" + std::string(levels - 1, '[') + std::string(levels - 1, ']') +
           "}";
  };
  const auto padded = [](std::size_t size) {
    return version_1_text() + std::string(size - version_1_text().size(), ' ');
  };
  const ScratchFolder folder;
  for (const std::string& at_limit : {nested(max_nesting), padded(max_file_bytes)}) {
    put_bytes(folder / "progress.json", at_limit);
    CHECK(Copy(folder).notices().empty());
  }

  struct Damage {
    std::string bytes;
    std::string cause;
  };
  const std::vector<Damage> damaged = {
      {"", "damaged 1"},
      {version_1_text().substr(0, version_1_text().find("taller")), "damaged 3"},
      {std::string(512, '\0'), "damaged 1"},
      {"{\"version\": 1,\n\"language\": \"caf\xE9\"}", "damaged 2"},
      {"[]", "bad_field version"},
      {"{}", "bad_field version"},
      {R"({"version": 0})", "bad_field version"},
      {R"({"version": "1"})", "bad_field version"},
      {R"({"version": true})", "bad_field version"},
      {R"({"version": 1, "text_scale": true})", "bad_field text_scale"},
      {R"({"version": 1, "place": "zigzag"})", "bad_field place"},
      {R"({"version": 1, "finished": {"a": "b"}})", "bad_field finished"},
      {R"({"version": 1, "finished": [1]})", "bad_field finished"},
      {R"({"version": 1, "answers": ["a"]})", "bad_field answers"},
      {R"({"version": 1, "formulas": {"f": "x"}})", "bad_field formulas"},
      {R"({"version": 1, "formulas": {"f": {"in_use": 1}}})", "bad_field formulas"},
      {R"({"version": 1, "sliders": {"a": {"b": null}}})", "bad_field sliders"},
      {R"({"version": 1, "text_scale": 1e999})", "oversized"},
      {nested(max_nesting + 1), "oversized"},
      {nested(100000), "oversized"},
      {padded(max_file_bytes + 1), "oversized"}};
  std::vector<std::string> set_aside;
  for (const Damage& damage : damaged) {
    CAPTURE(damage.bytes.substr(0, 80));
    put_bytes(folder / "progress.json", damage.bytes);
    Copy copy(folder);
    CHECK(copy.store.progress() == Progress());
    copy->finished.insert("a/one");
    copy.run_for(1);
    const std::vector<Message> notices = copy.store.take_notices();
    REQUIRE(notices.size() == 1);
    std::vector<std::string> words = notices[0].details;
    set_aside.push_back(std::exchange(words.at(0), notices[0].key));
    CHECK(join(words, " ") == "progress." + damage.cause);
    CHECK(reopened(folder).finished == Names{"a/one"});
  }
  for (std::size_t i = 0; i < damaged.size(); ++i)
    CHECK((bytes_of(set_aside[i]) == damaged[i].bytes));
}

TEST_CASE("damage while the app is open loses nothing") {
  const ScratchFolder folder;
  put_bytes(folder / "progress.json", version_1_text());
  Copy copy(folder);
  put_bytes(folder / "progress.json", "oops");
  copy.run_for(1);
  CHECK(copy.notices() == "progress.damaged");
  CHECK(bytes_of(folder / "progress.damaged-1.json") == "oops");
  CHECK(bytes_of(folder / "progress.json") == version_1_text());
}

TEST_CASE("a file from a newer version is left untouched") {
  const std::string newer = R"({"version": 2, "finished": {"in": "another shape"}})";
  const ScratchFolder folder;
  SECTION("when it is there at the start") {
    put_bytes(folder / "progress.json", newer);
  }
  SECTION("when it appears later") {
    put_bytes(folder / "progress.json", version_1_text());
  }
  {
    Copy copy(folder);
    put_bytes(folder / "progress.json", newer);
    copy->finished.insert("a/one");
    copy.run_for(5);
    CHECK(copy.notices() == "progress.newer");
    CHECK(copy->finished.contains("a/one"));
  }
  CHECK(bytes_of(folder / "progress.json") == newer);
  CHECK(folder.names() == Names{"progress.json"});
}

TEST_CASE("a full disk gives one warning, and saving resumes") {
  const ScratchFolder folder;
  put_bytes(folder / "progress.json", version_1_text());
  const testing::Child app([&](const testing::Child::Say& say) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{100, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &full);
    Copy copy(folder);
    copy->finished.insert("a/one");
    copy.run_for(5);
    say(copy.notices());
    say(bytes_of(folder / "progress.json") == version_1_text() ? "whole" : "changed");
    say(folder.names() == Names{"progress.json", "progress.lock"} ? "tidy" : "littered");
    setrlimit(RLIMIT_FSIZE, &usual);
    copy.run_for(0.5);
    say(copy.notices());
    say(reopened(folder).finished.contains("a/one") ? "saved" : "lost");
  });
  CHECK(app.remaining_lines() == "progress.disk_full\nwhole\ntidy\nprogress.saving_again\nsaved\n");
}

TEST_CASE("a lack of permission gives one warning, and saving resumes") {
  struct Case {
    std::string text;
    const char* restricted;
    unsigned permissions;
    std::string warning;
    std::string afterwards;
  };
  const std::vector<Case> cases = {
      {version_1_text(), ".", 0500, "progress.read_only", "progress.saving_again\n4"},
      {version_1_text(), "progress.json", 0400, "progress.read_only", "progress.saving_again\n4"},
      {version_1_text(), "progress.json", 0200, "progress.unreadable", "progress.saving_again\n4"},
      {"oops", ".", 0500, "progress.damaged_in_place",
       "progress.damaged progress.saving_again\n1"}};
  for (const Case& each : cases) {
    CAPTURE(each.restricted, each.permissions);
    const ScratchFolder folder;
    const testing::Child app([&](const testing::Child::Say& say) {
      testing::become_ordinary_owner_of(folder);
      put_bytes(folder / "progress.json", each.text);
      std::filesystem::permissions(folder / each.restricted,
                                   std::filesystem::perms(each.permissions));
      Copy copy(folder);
      copy->finished.insert("a/one");
      copy.run_for(5);
      say(copy.notices());
      std::filesystem::permissions(folder / each.restricted, std::filesystem::perms::owner_all);
      say(bytes_of(folder / "progress.json") == each.text ? "whole" : "changed");
      copy.run_for(0.5);
      say(copy.notices());
      say(std::to_string(reopened(folder).finished.size()));
    });
    CHECK(app.remaining_lines() == each.warning + "\nwhole\n" + each.afterwards + "\n");
  }
}

TEST_CASE("a file where the folder should be gives a warning with the cause") {
  const ScratchFolder folder;
  put_bytes(folder / "file", "mine");
  Store store(folder / "file");
  store.progress().language = "ja";
  store.keep(0);
  const std::vector<Message> notices = store.take_notices();
  REQUIRE(notices.size() == 1);
  CHECK(notices[0].key == "progress.cannot_save");
  CHECK(notices[0].details.at(1) == std::make_error_code(std::errc::not_a_directory).message());
  CHECK(bytes_of(folder / "file") == "mine");
}

}  // namespace shmup::progress
