// Own sprites, from the dropped file to the pixels on the screen.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "common/app/cli/command_line.h"
#include "common/app/shell/still.h"
#include "common/platform/files/test_support.h"
#include "common/sprites/choice.h"
#include "common/sprites/job/job.h"
#include "common/sprites/test_support.h"
#include "common/ui/wardrobe.h"
#include "tests/window/desk.h"

namespace shmup {
namespace {

using sprites::Part;
using testing::put_bytes;

struct Studio : testing::Desk {
  std::string put(const char* name, std::string_view bytes) const {
    put_bytes(folder / name, bytes);
    return (folder / name).string();
  }
  void open_sheet(const std::vector<std::string>& files) {
    drop(files);
    await_preview();
  }
  void await_preview() {
    REQUIRE(eventually([&] { return app.ui().focus() == "sprite.use.enemy"; }));
    app.settle();
  }
  void type_into(const std::string& field, const std::string& keys) {
    click(field);
    key("ctrl+a " + keys + " Return");
  }
  // The colour in the middle of the first cell, or 0 for the built-in art.
  std::uint32_t worn(const char* sprite) {
    const ui::Costume* own = app.ui().paint.wardrobe().instead_of(sprite);
    return own != nullptr
               ? own->art().strip.at(own->art().cell_size() / 2, own->art().cell_size() / 2)
               : 0;
  }
  bool told(const std::string& key) {
    const std::vector<Message> notices = app.ui().notices.waiting();
    return std::any_of(notices.begin(), notices.end(),
                       [&](const Message& notice) { return notice.key == key; });
  }
  sprites::Preferences& preferences() { return store.progress().preferences; }

  testing::ScratchFolder folder;
};

std::ptrdiff_t pixels_of(const platform::Image& image, std::uint32_t colour) {
  return std::count_if(image.pixels.begin(), image.pixels.end(), [=](std::uint32_t pixel) {
    return sprites::colour_distance(pixel, colour) < 100;
  });
}

}  // namespace

TEST_CASE("a dropped export becomes the enemy, follows its saves, and outlasts a bad one") {
  Studio studio;
  studio.open("zigzag", "play");
  studio.play().set_paused(true);
  const std::string picture = studio.put("敵.png", testing::strip_png(3));
  const std::string json =
      studio.put("敵.json", testing::aseprite_json({50, 60, 70}, R"("frameTags": [
        {"name": "%s {0}", "from": 1, "to": 2, "direction": "reverse"}])"));
  studio.open_sheet({picture, json});
  studio.click("sprite.tag.1");
  studio.click("sprite.use.enemy");
  REQUIRE(studio.eventually([&] { return studio.worn("moth") == testing::red; }));
  CHECK(studio.worn("ship") == 0);
  const auto chosen = sprites::remembered_choice(studio.preferences(), Part::enemy).value();
  CHECK(sprites::make_art(sprites::read_sheet(chosen.file), chosen).durations_ms ==
        std::vector{70, 60});
  CHECK(studio.app.ui().misfits.empty());

  std::filesystem::rename(studio.put("new", testing::strip_png(3, testing::blue)), picture);
  REQUIRE(studio.eventually([&] { return studio.worn("moth") == testing::blue; }));
  put_bytes(json, testing::aseprite_json({50, 60, 70}, R"("image": "敵.png")"));
  REQUIRE(studio.eventually([&] { return studio.told("sprite.tag_gone"); }));
  put_bytes(picture, testing::strip_png(3).substr(0, 50));
  REQUIRE(studio.eventually([&] { return studio.told("sprite.kept"); }));
  CHECK(studio.worn("moth") == testing::blue);
  CHECK(studio.app.ui().notices.waiting().back().causes.at(0).key == "sheet.cut_off");

  studio.drop({studio.put("run.json", R"({"version": 1})")});
  CHECK(studio.told("drop.unknown"));
  studio.drop({picture});
  CHECK(studio.eventually([&] { return studio.told("sheet.cut_off"); }));
  CHECK(studio.worn("moth") == testing::blue);
}

TEST_CASE("the keyboard alone changes the columns and makes a sheet the ship") {
  Studio studio;
  app::pause(studio.app);
  studio.app.ui().reduced_motion = true;
  studio.open_sheet({studio.put("ship.png", testing::strip_png(4))});
  studio.key("Tab");
  REQUIRE(studio.app.ui().focus() == "sprite.use.ship");
  studio.app.ui().set_focus("sprite.columns.less");
  studio.key("Return");
  studio.app.ui().set_focus("sprite.use.ship");
  studio.key("Return");
  REQUIRE(studio.eventually([&] { return studio.app.ui().paint.wardrobe().instead_of("ship"); }));
  CHECK(sprites::remembered_choice(studio.preferences(), Part::ship)->across.count == 3);
}

TEST_CASE("a count and a width hold together where both fit") {
  Studio studio;
  app::pause(studio.app);
  studio.open_sheet({studio.put("bat.png", testing::strip_png(4))});
  studio.type_into("sprite.columns", "2");
  studio.type_into("sprite.cell_w", "1 6");
  studio.click("sprite.use.enemy");
  REQUIRE(studio.eventually([&] { return studio.preferences().contains("sprite.enemy"); }));
  CHECK(sprites::remembered_choice(studio.preferences(), Part::enemy).value().across ==
        sprites::Slicing{.count = 2, .cell = 16});
}

TEST_CASE("the dialog takes columns, rows, margin and spacing, and refuses cells that do not fit") {
  Studio studio;
  app::pause(studio.app);
  studio.open_sheet({studio.put("bat.png", testing::strip_png(4))});
  studio.type_into("sprite.columns", "2");
  studio.type_into("sprite.rows", "2");
  studio.type_into("sprite.margin_x", "3");
  studio.type_into("sprite.spacing_x", "2");
  studio.type_into("sprite.margin_y", "9");
  REQUIRE(studio.eventually([&] { return studio.told("sheet.grid_does_not_fit"); }));
  studio.app.ui().notices.dismiss_first();
  studio.type_into("sprite.rows", "x");
  CHECK(studio.app.ui().tr(studio.app.ui().notices.waiting().at(0)) ==
        "Rows must be a whole number from 1 to 16, not \"x\".");
  studio.app.ui().notices.dismiss_first();
  studio.click("sprite.use.enemy");
  REQUIRE(studio.eventually([&] { return studio.preferences().contains("sprite.enemy"); }));
  const sprites::Choice choice =
      sprites::remembered_choice(studio.preferences(), Part::enemy).value();
  const sprites::Frame last = frames_of(sprites::read_sheet(choice.file), choice).at(3);
  CHECK(std::vector{last.x, last.y, last.w, last.h} == std::vector{33, 8, 28, 8});
  CHECK(studio.app.ui().misfits.empty());
}

TEST_CASE("a frame does not wait for a job, such as reading a large sheet") {
  std::promise<int> slow_read;
  sprites::Job<int> job;
  job.start([read = slow_read.get_future().share()](sprites::Reader&) { return read.get(); });
  CHECK_FALSE(job.take());
  CHECK(job.busy());
  slow_read.set_value(7);
  std::optional<int> result;
  while (job.busy()) result = job.take();
  CHECK(result == 7);
}

TEST_CASE("an enemy that is drawn facing right flies nose first, and not on its back") {
  const testing::ScratchFolder folder;
  const std::string file = (folder / "fish.png").string();
  const std::string out = (folder / "out.png").string();
  // A green nose at the top right of a blue body.
  put_bytes(file, platform::encode_png(platform::enlarge(testing::drawing({"bg", "bb"}), 12)));
  for (const auto& [chapter, step] :
       {std::pair{"zigzag", "6"}, {"circle_hits", "10"}, {"waves", "1"}, {"game", "10"}}) {
    CAPTURE(chapter);
    REQUIRE(app::run_command(catalog(), {"shot", chapter, "--step", step, "--tick", "150", "--fill",
                                         "--size", "1120x620", "--sheet", file, "--columns", "1",
                                         "--rows", "1", "--out", out})
                .status == 0);
    const platform::Image shot = platform::decode_image(testing::bytes_of(out));
    int leftward = 0;
    int otherwise = 0;
    const auto is = [&](int x, int y, std::uint32_t colour) {
      return sprites::colour_distance(shot.at(x, y), colour) < 30;
    };
    for (int y = 3; y < shot.height - 3; ++y) {
      for (int x = 3; x < shot.width - 3; ++x) {
        if (!is(x, y, testing::green)) continue;
        leftward += is(x + 3, y, testing::blue) && is(x, y + 3, testing::blue);
        otherwise += is(x - 3, y, testing::blue) || is(x, y - 3, testing::blue);
      }
    }
    CHECK(leftward > 0);
    CHECK(otherwise == 0);
  }
}

TEST_CASE("a remembered file that is missing falls back with a message, until it returns") {
  Studio studio;
  app::pause(studio.app);
  sprites::remember_choice(studio.preferences(), Part::ship, {{studio.folder / "usb.png"}});
  REQUIRE(studio.eventually([&] { return studio.told("sprite.fell_back.ship"); }));
  CHECK(studio.worn("ship") == 0);
  studio.put("usb.png", testing::strip_png(2));
  REQUIRE(studio.eventually([&] { return studio.worn("ship") == testing::red; }));
  CHECK(studio.app.ui().notices.waiting().empty());

  studio.app.ui().asked_for = "sprite.menu";
  studio.app.settle();
  studio.await_preview();
  studio.click("sprite.back.ship");
  REQUIRE(studio.eventually([&] { return studio.worn("ship") == 0; }));
  CHECK_FALSE(sprites::remembered_choice(studio.preferences(), Part::ship));
}

TEST_CASE("shot draws the file of --sheet as the enemy, and sheet says how it was read") {
  const testing::ScratchFolder folder;
  const std::string file = (folder / "a.GIF").string();
  const std::string out = (folder / "out.png").string();
  const auto run = [](const std::vector<std::string>& words) {
    return app::run_command(catalog(), words);
  };
  put_bytes(file, testing::strip_png(2, testing::green));
  const auto green_in_shot = [&](std::vector<std::string> words) {
    words.insert(words.end(), {"--size", "1120x620", "--out", out});
    REQUIRE(run(words).status == 0);
    return pixels_of(platform::decode_image(testing::bytes_of(out)), testing::green);
  };
  CHECK(green_in_shot({"shot", "animation"}) < 50);
  CHECK(green_in_shot({"shot", "animation", "--sheet", file}) > 1000);

  CHECK(nlohmann::json::parse(run({"sheet", file, "--json"}).out).at("frames").at(1) ==
        nlohmann::json::parse(R"({"x": 16, "y": 0, "w": 16, "h": 16, "duration_ms": 100})"));
  put_bytes(file, platform::encode_png(testing::grid_of({64, 16}, 1, 1, 1)));
  CHECK(nlohmann::json::parse(run({"sheet", file, "--json"}).out).at("sure") == false);
  const auto cut = nlohmann::json::parse(run({"sheet", file, "--json", "--columns", "2", "--rows",
                                              "1", "--margin", "2", "--spacing", "4x0"})
                                             .out);
  CHECK(cut.at("sure") == true);
  CHECK(cut.at("frames").at(1) ==
        nlohmann::json::parse(R"({"x": 34, "y": 2, "w": 28, "h": 12, "duration_ms": 100})"));
  CHECK(run({"sheet", file, "--cell", "65x16"}).status == 2);
  put_bytes(file, "GIF89a");
  const app::CommandResult refused = run({"open", "zigzag", "--sheet", file, "--lang", "en"});
  CHECK(refused.status == 2);
  CHECK(refused.error.find("a.GIF is cut off") != std::string::npos);
}

}  // namespace shmup
