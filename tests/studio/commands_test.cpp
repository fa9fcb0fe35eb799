// The commands, given a game.
#include "chapters/catalog.h"
#include "common/app/cli/command_line.h"
#include "common/platform/files/test_support.h"
#include "common/sprites/sheet.h"
#include "tests/support/catch.h"

namespace shmup {
namespace {

struct GameOnDisk {
  explicit GameOnDisk(const std::string& source) { testing::put_bytes(path, source); }

  app::CommandResult run(const char* command, std::vector<std::string> options) const {
    options.insert(options.begin(), {command, path, "--lang", "en"});
    return app::run_command(catalog(), options);
  }

  testing::ScratchFolder folder;
  std::string path = folder / "dot.cpp";
};

constexpr const char* moving_dot = R"(#include "shmup.h"
double speed = 3;  // slider 0 to 10
double x = 100;
void update() {
  if (held(Key::right)) x += speed;
  watch("x", x);
}
void draw() { fill_circle({x, 240}, 8, {0, 255, 0}); }
)";

TEST_CASE("trace sets a game's sliders and holds its keys") {
  const GameOnDisk game(moving_dot);
  CHECK(game.run("trace", {"--ticks", "3", "--set", "speed=0.5", "--hold", "right:1-3"}).out ==
        "tick,x\n0,\n1,100\n2,100.5\n3,101\n");
  CHECK(game.run("trace", {"--ticks", "3", "--set", "sped=1"}).status == 2);
  CHECK(game.run("trace", {"--ticks", "3", "--set", "speed=11"}).status == 2);
  CHECK(game.run("trace", {"--ticks", "3", "--code", game.path}).status == 2);
  CHECK(app::run_command(catalog(), {"trace", game.path + "p", "--ticks", "1"}).status == 2);
}

TEST_CASE("a game's mistake or fault exits with 1 and its line") {
  const GameOnDisk faulty("int v[2];\nvoid update() {\n  v[tick()] = 1;\n}\n");
  const GameOnDisk mistaken("void update() {\n  nothing();\n}\n");
  const std::string out = faulty.folder / "out.gif";
  for (const auto& [game, start] : {std::pair(&faulty, ":3: on tick 2: "), {&mistaken, ":2: "}}) {
    for (const app::CommandResult& result :
         {game->run("trace", {"--ticks", "9"}), game->run("shot", {"--tick", "9", "--out", out}),
          game->run("share", {"--out", out})}) {
      CHECK(result.status == 1);
      CHECK(result.error.find("dot.cpp" + std::string(start)) != std::string::npos);
    }
  }
}

TEST_CASE("a GIF shows the game moving, in its own colours") {
  const GameOnDisk game(moving_dot);
  const std::string out = game.folder / "clip.GIF";
  REQUIRE(game.run("share", {"--out", out, "--ticks", "30", "--hold", "right:0-30"}).status == 0);
  const sprites::Sheet clip = sprites::read_sheet(out);
  REQUIRE(clip.pages.size() == 10);
  CHECK(clip.frames[0].duration_ms == 50);
  constexpr std::uint32_t green = 0xFF00FF00;
  CHECK(clip.pages.front().at(109, 240) == green);
  CHECK(clip.pages.back().at(109, 240) != green);
  CHECK(clip.pages.back().at(190, 240) == green);
  CHECK(game.run("share", {"--out", game.folder / "clip.png"}).status == 2);
}

TEST_CASE("a shot of a game leaves its file and its folder alone") {
  const GameOnDisk game(moving_dot);
  const std::string out = game.folder / "a.png";
  REQUIRE(game.run("shot", {"--out", out, "--fill", "--size", "1000x700", "--set", "speed=10",
                            "--tick", "22", "--hold", "right:0-22"})
              .status == 0);
  CHECK(platform::decode_image(testing::bytes_of(out)).at(500, 370) == 0xFF00FF00);
  CHECK(testing::bytes_of(game.path) == moving_dot);
  CHECK(game.folder.names() == std::set<std::string>{"a.png", "dot.cpp"});
}

}  // namespace
}  // namespace shmup
