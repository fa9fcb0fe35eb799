// The command line, which teachers' scripts rely on.
#include <nlohmann/json.hpp>

#include "common/app/cli/command_line.h"
#include "common/platform/files/files.h"
#include "common/platform/files/test_support.h"
#include "common/text/text.h"
#include "tests/support/course.h"
#include "tests/support/with_variable.h"

namespace shmup {
namespace {

using nlohmann::json;

app::CommandResult shmuplab(const std::string& words, const std::string& last = "") {
  std::vector<std::string> arguments = split_words("--lang en " + words);
  if (!last.empty()) arguments.push_back(last);
  return app::run_command(catalog(), arguments);
}

json value_of(const std::string& words) {
  const app::CommandResult result = shmuplab("eval " + words + " --json");
  CAPTURE(words, result.error);
  REQUIRE(result.status == 0);
  return json::parse(result.out).at("value");
}

std::vector<std::string> cells_of(std::string_view line) {
  std::string spaced(line);
  std::replace(spaced.begin(), spaced.end(), ',', ' ');
  return split_words(spaced);
}

std::string traced(const std::string& words, std::size_t tick, const std::string& column) {
  const std::string csv = shmuplab("trace " + words).out;
  const std::vector<std::string> header = cells_of(split_lines(csv).at(0));
  const auto index = std::find(header.begin(), header.end(), column) - header.begin();
  return cells_of(split_lines(csv).at(tick + 1)).at(static_cast<std::size_t>(index));
}

void check_refused(const std::string& words, const std::string& cause) {
  const app::CommandResult result = shmuplab(words);
  CAPTURE(words, result.error, cause);
  CHECK(result.status == 2);
  CHECK(result.out.empty());
  CHECK(result.error.find(cause) != std::string::npos);
}

}  // namespace

TEST_CASE("a trace is printed as it is made, in small pieces, and stops when it cannot be") {
  const std::vector<std::string> words = split_words("trace zigzag --ticks 3000");
  std::vector<std::string> pieces;
  const app::CommandResult rest = app::run_command(catalog(), words, [&](std::string_view piece) {
    pieces.emplace_back(piece);
    return true;
  });
  CHECK(join(pieces, "") + rest.out == app::run_command(catalog(), words).out);
  CHECK(split_lines(pieces.at(0)).size() == 2);
  pieces.push_back(rest.out);
  for (const std::string& piece : pieces) CHECK(piece.size() < 20000);

  int tries = 0;
  CHECK(app::run_command(catalog(), words, [&](std::string_view) { return ++tries < 2; }).status ==
        3);
  CHECK(tries == 2);
}

TEST_CASE("list --json describes every chapter") {
  const json chapters = json::parse(shmuplab("list --json").out);
  REQUIRE(chapters.size() == catalog().size() + 4);
  const auto listed = std::find_if(chapters.begin(), chapters.end(), [](const json& chapter) {
    return chapter.at("id") == "zigzag";
  });
  REQUIRE(listed != chapters.end());
  const json& zigzag = *listed;
  CHECK(zigzag.at("title") == "Zigzag");
  CHECK(zigzag.at("steps") == 10);
  CHECK(zigzag.at("parameters").at(0) ==
        json{{"key", "amplitude"}, {"min", 0}, {"max", 200}, {"default", 50}, {"unit", "px"}});
  CHECK(zigzag.at("formulas").at(2) == "zigzag_y");
}

TEST_CASE("eval gives each formula's value, beyond the sliders' ranges too") {
  CHECK(value_of("frame_index t_ms=15545 fps=10 frames=4") == 3);
  CHECK(value_of("frame_index t_ms=500 fps=30 frames=16") == 15);
  CHECK(value_of("frame_index t_ms=1e12 fps=1000 frames=7") == 1);
  CHECK(value_of("zigzag_y base_y=240 amplitude=50 angle_deg=270") == 190);
  CHECK(value_of("zigzag_y base_y=−5 amplitude＝１０００ angle_deg=-90") == -1005);
  CHECK(value_of("charge_level held_ms=2147483647 charge_ms=1500 levels=5") == 5);
  CHECK(value_of("circles_hit x0=0 y0=0 r0=2 x1=3 y1=4 r1=3") == true);
  CHECK(value_of("circles_hit x0=0 y0=0 r0=1 x1=46341 y1=0 r1=1") == false);
  CHECK(value_of("rects_hit ax=0 ay=0 aw=10 ah=10 bx=10 by=0 bw=10 bh=10") == false);
  CHECK(shmuplab("eval circles_hit x0=0 y0=0 r0=2 x1=3 y1=4 r1=2.999").out.find("25 ≤ 24.99") !=
        std::string::npos);
}

TEST_CASE("trace counts rows and holds from whole ticks") {
  const std::string charge = "charge_shot --ticks 100 --hold fire:0-90";
  CHECK(split_lines(shmuplab("trace " + charge).out).size() == 102);
  CHECK(traced(charge, 90, "held_ms") == "1500");
  CHECK(traced(charge, 90, "level") == "5");
  CHECK(traced(charge, 90, "active_shots") == "0");
  CHECK(traced(charge, 91, "active_shots") == "1");
  CHECK(traced("2 --ticks 18 --set amplitude=100", 18, "y") == "340");
  CHECK(traced("zigzag --ticks 36", 36, "y") == "240");
  CHECK(traced("animation --ticks 30 --set fps=30 --set frames=16", 30, "frame") == "15");
}

TEST_CASE("check judges an answer, and says why") {
  CHECK(
      shmuplab("check zigzag_y --expr", "base_y + amplitude * sin(angle_deg * pi / 180)").status ==
      0);
  const app::CommandResult wrong =
      shmuplab("check frame_index --json --expr", "(int)(t_ms / (1000.0 / fps)) % frames");
  CHECK(wrong.status == 1);
  const json verdict = json::parse(wrong.out);
  CHECK(verdict.at("passed") == false);
  CHECK(verdict.at("counterexample") ==
        json{{"inputs", {{"t_ms", 500}, {"fps", 30}, {"frames", 16}}},
             {"expected", 15},
             {"got", 14}});
  CHECK_FALSE(verdict.at("hint").get<std::string>().empty());

  const app::CommandResult slip = shmuplab("check zigzag_y --expr", "-base_y + amplitud");
  CHECK(slip.status == 1);
  CHECK(slip.out.starts_with("  -base_y + amplitud\n            ^^^^^^^^\n"));
  CHECK(shmuplab("check circles_hit --expr", "dx * dx <= r0").out.find("const double dx") !=
        std::string::npos);
  CHECK(shmuplab("check rects_hit --expr", "bx<ax+aw かつ by<ay+ah かつ ax<bx+bw かつ ay<by+bh")
            .status == 0);
  CHECK(shmuplab("check zigzag_y --expr", std::string(5000, '1')).status == 2);
  CHECK(json::parse(shmuplab("check zigzag_y --json --expr", "{0} %s \xFF").out).at("passed") ==
        false);
}

TEST_CASE("bad input exits with 2, and names the nearest name or the range") {
  check_refused("open zigzg", "Did you mean zigzag?");
  check_refused("open 99", "from 1 to");
  check_refused("opn zigzag", "Did you mean open?");
  check_refused("open", "CHAPTER");
  check_refused("open zigzag --stp 2", "Did you mean --step?");
  check_refused("open zigzag --step 0", "from 1 to 10");
  check_refused("open zigzag --set amplitud=3", "Did you mean amplitude?");
  check_refused("open zigzag --set amplitude=201", "from 0 to 200");
  check_refused("open zigzag --set enemies=1.5", "whole number");
  check_refused("open zigzag --set amplitude={}", "\"{}\"");
  check_refused("open zigzag --set amplitude", "KEY=VALUE");
  check_refused("open zigzag extra", "\"extra\"");
  check_refused("shot zigzag", "--out");
  check_refused("shot zigzag --out x.png --size big", "WIDTHxHEIGHT");
  check_refused("shot zigzag --out x.png --size 99999x720", "from 360 to 7680");
  check_refused("shot zigzag --out x.png --bug degrees", "Did you mean degrees_to_sin?");
  check_refused("shot launcher --out x.png --step 2", "launcher");
  check_refused("trace zigzag --ticks -1", "from 0 to 216000");
  check_refused("trace zigzag --ticks 1 --hold fier:0-1", "Did you mean fire?");
  check_refused("trace zigzag --ticks 1 --hold fire:9-1", "ACTION:FROM-TO");
  check_refused("eval circle_hit", "Did you mean circles_hit?");
  check_refused("eval zigzag_y base_y=1", "amplitude=… angle_deg=…");
  check_refused("eval zigzag_y base_y=nan amplitude=1 angle_deg=1", "finite");
  check_refused("eval frame_index t_ms=-1 fps=1 frames=1", "0 or more");
  check_refused("eval frame_index t_ms=1000000000001 fps=1 frames=1", "from 0 to 1000000000000");
  check_refused("eval frame_index t_ms=1 fps=0 frames=1", "greater than 0");
  check_refused("eval circles_hit x0=0 y0=0 r0=-1 x1=0 y1=0 r1=1", "r0 must be 0 or more");
  check_refused("eval rects_hit ax=0 ay=0 aw=0 ah=1 bx=0 by=0 bw=1 bh=1", "greater than 0");
  check_refused("check period --expr 1", "can be checked");
  CHECK(app::run_command(catalog(), {"list", "--lang", "zz"}).status == 2);
}

TEST_CASE("every command has help, and there is a version") {
  for (const std::string command : {"", "open", "shot", "list", "eval", "trace", "check"}) {
    const app::CommandResult help = shmuplab(command + " --help");
    CHECK(help.status == 0);
    CHECK(help.out.find("shmuplab " + command) != std::string::npos);
  }
  CHECK(shmuplab("--version").out.starts_with("shmuplab 0."));
}

TEST_CASE("with no display the app says so, and names what still works") {
  unsetenv("DISPLAY");
  unsetenv("WAYLAND_DISPLAY");
  const app::CommandResult result = shmuplab("open zigzag");
  CHECK(result.status == 3);
  CHECK(result.error.find("no display") != std::string::npos);
  CHECK(result.error.find("list, eval, trace") != std::string::npos);
}

TEST_CASE("commands take only the language from saved progress, and never change it") {
  const testing::ScratchFolder folder;
  const std::string saved =
      R"({"version": 1, "language": "ja", "sliders": {"zigzag/play": {"amplitude": 7}}})";
  REQUIRE_FALSE(platform::write_atomically(folder.path() / "progress.json", saved));
  const testing::WithVariable data_dir("SHMUPLAB_DATA_DIR", folder.path());
  CHECK(app::run_command(catalog(), {"list"}).out.find("ジグザグ") != std::string::npos);
  CHECK(traced("zigzag --ticks 18", 18, "y") == "290");
  CHECK(platform::read_text_file(folder.path() / "progress.json", 999).text == saved);
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

}  // namespace shmup
