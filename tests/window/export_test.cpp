// From the menu to a game that runs by itself.
#include "common/app/cli/command_line.h"
#include "common/exercise/folder.h"
#include "common/platform/files/test_support.h"
#include "common/text/text.h"
#include "tests/support/own_files.h"
#include "tests/support/programs.h"
#include "tests/support/with_variable.h"
#include "tests/window/desk.h"
#include "tests/window/keyboard_layout.h"

namespace shmup {

TEST_CASE("an exported game builds outside the checkout, and runs the learner's functions",
          "[builds]") {
  const testing::ScratchFolder scratch;
  const std::filesystem::path folder = scratch / "私の game's";
  {
    progress::Store store(scratch / "data");
    store.progress().formulas["circles_hit"] = {"hypot(x1 - x0, y1 - y0) <= r0 + r1"};
    store.progress().sliders["game/play"] = {{"start_s", 43}};  // a spinner comes, and fires rings
    exercise::watch_folder(store.progress(), scratch.path());
  }
  for (const auto& [id, text] : testing::own_files()) {
    testing::put_bytes(scratch.path() / exercise::find_exercise(catalog(), id).file_name, text);
  }
  const testing::WithVariable data_dir("SHMUPLAB_DATA_DIR", scratch / "data");
  const app::CommandResult result =
      app::run_command(catalog(), {"export", folder.string(), "--lang", "ja"});
  CAPTURE(result.out, result.error);
  REQUIRE(result.status == 0);
  CHECK(result.out.find("circles_hit") != std::string::npos);

  testing::output_of("cmake", split_words("-S . -B build -G Ninja -DCMAKE_BUILD_TYPE=None"),
                     folder);
  const std::string log = testing::output_of("cmake", {"--build", "build"}, folder);
  CAPTURE(log);
  CHECK(log.find("warning") == std::string::npos);

  const testing::KeyboardLayout french("fr");  // where Z is not in its US place
  testing::Running game(folder / "build/game", {}, "/");
  const auto press = [&](const std::string& key) {
    testing::output_of(
        "xdotool",
        {"search", "--sync", "--name", "^MY SHMUP$", "windowfocus", "--sync", "key", key}, folder);
  };
  REQUIRE(game.prints("my zigzag_y runs"));
  CHECK(game.output.find("waves_due") == std::string::npos);  // the title waits for a key
  press("z");
  REQUIRE(game.prints("my waves_due runs"));
  press("z");
  CHECK(game.prints("my find_free_slot runs"));
  CHECK(game.prints("my test_all_pairs runs"));
  CHECK(game.prints("my make_ring runs"));
  testing::output_of("xdotool", {"key", "Escape"}, folder);
  CHECK(game.succeeds());
}

TEST_CASE("the menu exports the scene on screen, after refusing a folder that is in use") {
  const testing::ScratchFolder scratch;
  testing::put_bytes(scratch / "notes", "mine");
  testing::Desk desk;
  desk.open("paths", "play");
  desk.play().set({"c_x", 33});
  desk.play().set({"enemies", 3});
  desk.choose("export.menu.scene");
  const auto choose = [&](const std::filesystem::path& folder) {
    desk.over("export.go");
    desk.key("Return");
    desk.click("picker.name");
    desk.key("ctrl+a");
    desk.xdotool("type --delay 0 " + folder.string());
    desk.key("Return");
  };
  choose(scratch.path());
  CHECK(scratch.names() == std::set<std::string>{"notes"});
  choose(scratch / "scene");
  REQUIRE(
      desk.eventually([&] { return std::filesystem::exists(scratch / "scene/src/settings.h"); }));
  const std::string settings = testing::bytes_of(scratch / "scene/src/settings.h");
  CHECK(settings.find("c_x = 33;") != std::string::npos);
  CHECK(settings.find("enemies = 3;") != std::string::npos);
}

}  // namespace shmup
