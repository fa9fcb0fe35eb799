#include <stb_image_write.h>

#include <algorithm>
#include <cmath>

#include "common/math/random.h"
#include "common/math/world.h"
#include "common/platform/files/watch.h"
#include "common/sprites/choice.h"
#include "common/sprites/job/reader.h"
#include "common/sprites/silhouette.h"
#include "common/sprites/test_support.h"
#include "common/text/text.h"
#include "tests/support/catch.h"
#include "tests/support/sheet_folder.h"

namespace shmup::sprites {
namespace {

using namespace std::string_literals;
using namespace testing;

std::vector<int> durations_of(const Sheet& sheet) {
  std::vector<int> durations;
  for (const Frame& frame : sheet.frames) durations.push_back(frame.duration_ms);
  return durations;
}

std::string jpeg_of(const platform::Image& image) {
  std::string jpeg;
  const auto append = [](void* text, void* data, int size) {
    static_cast<std::string*>(text)->append(static_cast<char*>(data),
                                            static_cast<std::size_t>(size));
  };
  stbi_write_jpg_to_func(append, &jpeg, image.width, image.height, 4, image.pixels.data(), 95);
  return jpeg;
}

// Magenta, red and blue, in the order blue, green, red, spare.
const std::string bmp_palette = "\xFF\0\xFF\0\0\0\xFF\0\xFF\0\0\0"s;

std::string keyed_bmp() {
  return bmp_of(3, 3, 8, 0, bmp_palette, "\0\2\0\0\0\1\0\0\0\0\0\0"s);
}

}  // namespace

TEST_CASE("the cell size of a strip or a grid is guessed") {
  const Folder folder;
  struct Case {
    Size cell;
    int columns;
    int rows;
    int drawn;
  };
  for (const Case grid :
       {Case{{16, 16}, 4, 1, 4}, Case{{16, 16}, 1, 5, 5}, Case{{12, 12}, 4, 4, 16},
        Case{{24, 24}, 4, 2, 7}, Case{{16, 32}, 8, 1, 8}, Case{{48, 32}, 3, 2, 6},
        Case{{16, 16}, 8, 1, 6}, Case{{30, 20}, 1, 1, 1}}) {
    CAPTURE(grid.cell.w, grid.cell.h, grid.columns, grid.rows);
    const Sheet sheet =
        folder.read(platform::encode_png(grid_of(grid.cell, grid.columns, grid.rows, grid.drawn)));
    REQUIRE(std::ssize(sheet.frames) == grid.drawn);
    CHECK(sheet.frames.back().source == grid.cell);
    CHECK(sheet.frames.back().x == (grid.drawn - 1) % grid.columns * grid.cell.w);
    CHECK(sheet.frames.back().y == (grid.drawn - 1) / grid.columns * grid.cell.h);
  }
  CHECK(folder.read(jpeg_of(grid_of({32, 32}, 3, 2, 6, green))).frames.size() == 6);

  platform::Image tiles = blank_image(24, 24);
  for (int i = 0; i < 24 * 24; ++i) {
    pixel_at(tiles, i % 24, i / 24) = (i % 24 / 8 + i / 24 / 12) % 2 == 0 ? red : blue;
  }
  CHECK(folder.read(platform::encode_png(tiles)).frames.front().source == Size{8, 12});
}

TEST_CASE("palette, grey and 16-bit PNGs give the same pixels as a plain one") {
  const Folder folder;
  const std::vector<std::uint32_t> expected = {0xFF333333, 0x00FFFFFF};
  CHECK(folder.pixels(png_of(2, 1, 8, 6, "\0\x33\x33\x33\xFF\xFF\xFF\xFF\0"s)) == expected);
  CHECK(folder.pixels(png_of(2, 1, 8, 4, "\0\x33\xFF\xFF\0"s)) == expected);
  CHECK(folder.pixels(png_of(2, 1, 16, 4, "\0\x33\x33\xFF\xFF\xFF\xFF\0\0"s)) == expected);
  CHECK(folder.pixels(png_of(2, 1, 1, 3, "\0\x40"s,
                             {{"PLTE", "\x33\x33\x33\xFF\xFF\xFF"}, {"tRNS", "\xFF\0"s}})) ==
        expected);
}

TEST_CASE("a BMP reads alike plain, top-down and run-length coded, and takes a colour key") {
  const Folder folder;
  const auto expected = drawing({"mmm", "mrm", "mbm"}).pixels;
  CHECK(folder.pixels(keyed_bmp()) == expected);
  CHECK(folder.pixels(bmp_of(3, -3, 4, 0, bmp_palette, "\0\0\0\0\1\0\0\0\2\0\0\0"s)) == expected);
  CHECK(folder.pixels(bmp_of(3, 3, 8, 1, bmp_palette, "\0\3\0\2\0\0\0\0\0\2\1\0\1\1\0\1"s)) ==
        expected);
  CHECK(folder.pixels(bmp_of(3, 3, 4, 2, bmp_palette, "\3\2\0\0\3\1\0\1"s)) == expected);

  const Sheet sheet = folder.read(keyed_bmp());
  CHECK(sheet.guessed_key() == 0xFF00FFU);
  CHECK(make_art(sheet, {}).strip.pixels == drawing({"...", ".r.", ".b."}).pixels);
  CHECK(make_art(sheet, {.keyed = false}).strip.pixels == expected);
  CHECK(make_art(sheet, {.key = 0xFF0000}).strip.pixels == drawing({"mmm", "m.m", "mbm"}).pixels);
}

TEST_CASE("a GIF's frames are laid over each other as their disposal says") {
  const Sheet sheet = Folder().read(gif_of(
      {4, 1}, {{0, "rr", 5, 1}, {1, ".g", 0, 3}, {0, "b", 1, 2}, {3, "ggg", 30, 0}, {0, ".", 2}}));
  CHECK(durations_of(sheet) == std::vector{50, 100, 100, 300, 20});
  const Words seen = {"rr..", "rrg.", "br..", ".r.g", ".r.g"};
  REQUIRE(sheet.pages.size() == seen.size());
  for (std::size_t i = 0; i < seen.size(); ++i) {
    CHECK(sheet.pages[i].pixels == drawing({seen[i]}).pixels);
  }
}

TEST_CASE("a GIF may be interlaced, padded between its records, or short of pixels") {
  // The five pixels of one row, declared as a column of that height.
  const auto column = [](char height, char flags) {
    std::string gif = gif_of({1, height}, {{0, "rgbgr"}});
    const std::size_t descriptor = gif.find(',');
    gif.replace(descriptor + 5, 5, {1, 0, height, 0, flags});
    return Folder().read(gif.insert(descriptor, 2, '\0')).pages.at(0).pixels;
  };
  CHECK(column(5, 0) == drawing({"r", "g", "b", "g", "r"}).pixels);
  CHECK(column(5, 0x40) == drawing({"r", "g", "b", "r", "g"}).pixels);
  CHECK(column(6, 0) == drawing({"r", "g", "b", "g", "r", "."}).pixels);
}

TEST_CASE("a JPEG is turned as its camera noted") {
  const std::string exif =
      "\xFF\xE1\0\x1E"s + "Exif\0\0MM\0*\0\0\0\x08\0\1"s + "\x01\x12\0\3\0\0\0\1\0\6\0\0"s;
  CHECK(Folder().read(jpeg_of(grid_of({24, 16}, 1, 1, 1)).insert(2, exif)).size() == Size{16, 24});
}

TEST_CASE("a JPEG of endless passes is refused") {
  std::string jpeg = jpeg_of(grid_of({8, 8}, 1, 1, 1));
  for (int scan = 0; scan < 100; ++scan) jpeg.insert(jpeg.size() - 2, "\xFF\xDA\0\2"s);
  CHECK(Folder().refusal(jpeg) == Words{"sheet.too_many_scans", "100"});
}

TEST_CASE("Aseprite's frames stay in file order, however the JSON was saved") {
  const Folder folder;
  folder.put("ホ\u3099ス.PNG", strip_png(12));
  const std::vector<int> durations = {10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 120};
  const std::string json = aseprite_json(durations, R"("image": "C:\\絵\\ボス.png", "scale": "1",
      "frameTags": [{"name": "a", "from": 1, "to": 4, "direction": "pingpong", "repeat": "3"}])");
  std::string windows = "\xEF\xBB\xBF";
  for (const char c : json) windows += c == '\n' ? "\r\n"s : std::string(1, c);
  std::string utf16 = "\xFF\xFE";
  for (std::size_t at = 0; at < json.size();) append_little(utf16, next_character(json, at), 2);
  for (const std::string& saved : {json, windows, utf16}) {
    const Sheet sheet = folder.read(saved);
    CHECK(durations_of(sheet) == durations);
    CHECK(sheet.frames[10].x == 160);
    CHECK(make_art(sheet, {.tag = 0, .tag_name = "a"}).durations_ms ==
          std::vector{20, 30, 40, 50, 40, 30});
    CHECK(make_art(sheet, {.tag = 0, .tag_name = "gone"}).cells() == 12);
    CHECK(is_meant_as_sheet(folder / "sheet.dat"));
  }
}

TEST_CASE("a JSON file with no image name uses the image that shares its own") {
  const Folder folder;
  CHECK(folder.refusal(aseprite_json({50}, "")) == Words{"sheet.no_picture", "sheet.png"});
  folder.put("sheet.png", strip_png(1));
  CHECK(folder.read(aseprite_json({50}, "")).picture_files == std::vector{folder / "sheet.png"});
}

TEST_CASE("a tag plays in its direction") {
  CHECK(order_of_play({"", 1, 3, Direction::forward}) == std::vector{1, 2, 3});
  CHECK(order_of_play({"", 1, 3, Direction::reverse}) == std::vector{3, 2, 1});
  CHECK(order_of_play({"", 1, 4, Direction::pingpong_reverse}) == std::vector{4, 3, 2, 1, 2, 3});
  CHECK(order_of_play({"", 1, 2, Direction::pingpong}) == std::vector{1, 2});
  CHECK(order_of_play({"", 2, 2, Direction::pingpong}) == std::vector{2});
}

TEST_CASE("TexturePacker's frames come in natural order, unturned and untrimmed") {
  const Folder folder;
  folder.put("atlas.png", platform::encode_png(drawing({"br.g", ".g.."})));
  const std::string frames = R"("frames": [
      {"filename": "a10", "frame": {"x": 3, "y": 0, "w": 1, "h": 1}, "trimmed": true,
       "spriteSourceSize": {"x": 1, "y": 1, "w": 1, "h": 1}, "sourceSize": {"w": 2, "h": 2}},
      {"filename": "a2", "frame": {"x": 1, "y": 0, "w": 2, "h": 1}, "rotated": true},
      {"filename": "a01", "frame": {"x": 0, "y": 0, "w": 2, "h": 2}, "rotated": true}])";
  for (const std::string& json : {"{" + frames + R"(, "meta": {"image": "/Users/x/atlas.png"}})",
                                  R"({"textures": [{"image": "atlas.png", )" + frames + "}]}"}) {
    const Sheet sheet = folder.read(json);
    const Art art = make_art(sheet, {.cell_ms = 40});
    CHECK(art.strip.pixels == drawing({"rgrg..", "b....g"}).pixels);
    CHECK(art.durations_ms == std::vector{40, 40, 40});
    CHECK(make_art(sheet, {.facing = Facing::up}).cell(0).pixels == drawing({"br", ".g"}).pixels);
    CHECK(make_art(sheet, {.facing = Facing::left}).cell(0).pixels == drawing({"gr", ".b"}).pixels);
  }
}

TEST_CASE("a file cut off at any byte is refused as cut off") {
  const Folder folder;
  folder.put("sheet.png", strip_png(2));
  for (const std::string& whole :
       {strip_png(2), keyed_bmp(), bmp_of(3, 3, 4, 2, bmp_palette, "\3\2\0\0\3\1\0\1"s),
        gif_of({2, 1}, {{0, "rg"}, {0, "gb"}}), jpeg_of(grid_of({8, 8}, 1, 1, 1)),
        aseprite_json({50, 60}, "")}) {
    REQUIRE(folder.refusal(whole) == Words{"accepted"});
    for (std::size_t length = 1; length < whole.size(); ++length) {
      CAPTURE(whole.substr(0, 2), length);
      REQUIRE(folder.refusal(whole.substr(0, length)) == Words{"sheet.cut_off"});
    }
  }
}

TEST_CASE("a damaged file gives a sheet that can be drawn, or a message") {
  const Folder folder;
  folder.put("sheet.png", strip_png(2));
  Random random{6};
  int refused = 0;
  for (const std::string& whole :
       {keyed_bmp(), gif_of({2, 1}, {{0, "rg"}, {0, "gb"}}),
        aseprite_json({50, 60}, R"("frameTags": [{"from": 0, "to": 1}])")}) {
    for (int trial = 0; trial < 150; ++trial) {
      std::string bytes = whole;
      bytes[random.next() % bytes.size()] = static_cast<char>(random.whole(0, 64));
      try {
        const Art art = make_art(folder.read(bytes), {});
        REQUIRE(art.strip.width == art.cells() * art.cell_size());
      } catch (const BadInput&) {
        ++refused;
      }
    }
  }
  CHECK(refused > 100);
}

TEST_CASE("a faulty sheet's message names the cause") {
  const Folder folder;
  folder.put("sheet.png", strip_png(2));
  const auto tagged = [&](const std::string& tag) {
    return folder.refusal(
        aseprite_json({50, 60}, R"("frameTags": [{"name": "run", )" + tag + "}]"));
  };
  CHECK(folder.refusal(aseprite_json({50, 60, 70}, "")) ==
        Words{"sheet.frame_outside", "2 (2)", "16×16", "32, 0", "32×16"});
  CHECK(tagged(R"("from": 0, "to": 2)") == Words{"sheet.tag_past_end", "run", "2", "1"});
  CHECK(tagged(R"("from": 1, "to": 0)") == Words{"sheet.tag_backwards", "run", "1", "0"});
  CHECK(tagged(R"("from": 0, "to": 1, "direction": "up")") ==
        Words{"sheet.tag_direction", "run", "up"});
  CHECK(folder.refusal(aseprite_json({50, -1}, "")) == Words{"sheet.bad_frame", "1", "duration"});
  CHECK(folder.refusal(R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 1e30}}]})") ==
        Words{"sheet.bad_frame", "0", "frame.w"});
  CHECK(folder.refusal("{\n\"frames\": [,]}") == Words{"sheet.bad_json", "2"});
  CHECK(folder.refusal(R"({"frames": []})") == Words{"sheet.no_frames"});
  CHECK(folder.refusal("") == Words{"sheet.empty"});
  CHECK(folder.refusal("RIFF....WEBP") == Words{"sheet.unknown_format"});
  CHECK(folder.refusal("\1\2\3\4\xE0\xA5") == Words{"sheet.aseprite_document"});
  CHECK(folder.refusal(R"({"version": 1, "set": {"frames": 4}})") == Words{"sheet.no_frame_list"});
  CHECK_FALSE(is_meant_as_sheet(folder / "sheet.dat"));
}

TEST_CASE("a sheet past a limit is refused from its header") {
  const Folder folder;
  CHECK(folder.read(png_of(8192, 1, 1, 0, std::string(1025, '\0'))).size().w == 8192);
  CHECK(folder.refusal(png_of(8193, 1, 8, 6, "")) == Words{"sheet.too_wide", "8193", "1", "8192"});
  CHECK(folder.refusal(bmp_of(1, -70000, 24, 0, "", "")).at(0) == "sheet.too_wide");
  CHECK(folder.refusal("\xFF\xD8\xFF\xC0\0\7\x08\0\1\x20\1"s).at(0) == "sheet.too_wide");
  CHECK(folder.refusal(png_of(8192, 8192, 16, 6, "")) ==
        Words{"sheet.too_large_decoded", "512", "256"});
  CHECK(folder.refusal(gif_of({1024, 1024}, std::vector<GifFrame>(65, {0, "r"}))) ==
        Words{"sheet.too_large_decoded", "260", "256"});
  CHECK(folder.read(gif_of({1, 1}, std::vector<GifFrame>(4096, {0, "r"}))).frames.size() == 4096);
  const Words too_many = {"sheet.too_many_frames", "4096"};
  CHECK(folder.refusal(gif_of({1, 1}, std::vector<GifFrame>(4097, {0, "r"}))) == too_many);
  CHECK(folder.refusal(aseprite_json(std::vector<int>(4097, 50), "")) == too_many);
  CHECK(key_thrown([&] {
          frames_of(folder.read(strip_png(17)), {.across = {.cell = 1}, .down = {.cell = 1}});
        }) == too_many[0]);

  std::filesystem::resize_file(folder.put("big.png", strip_png(1)), most_file_bytes + 1);
  CHECK(key_thrown([&] { read_sheet(folder / "big.png"); }) == "sheet.file_too_large");
  CHECK(key_thrown([&] { read_sheet(folder.path()); }) == "sheet.not_a_file");
}

TEST_CASE("art keeps time by its durations, and fits the width that it is given") {
  const Art art{{}, {100, 50, 250}};
  for (const auto& [t_ms, cell] : {std::pair{0, 0}, {99, 0}, {100, 1}, {150, 2}, {400, 0}}) {
    CHECK(art.cell_at(t_ms) == cell);
  }
  const Art narrow = make_art(Folder().read(strip_png(4)), {}, 32);
  CHECK(narrow.strip.width == 32);
  CHECK(narrow.cell(3).at(4, 4) == red);
  CHECK(narrow.cell(3).at(0, 0) == 0);
}

TEST_CASE("a choice is remembered whole, and a spoilt one is ignored") {
  const Folder folder;
  const Choice choice = {folder.put("自機 100%41 \x8E\xA9.png", strip_png(4)),
                         {2, 30, 1, 2},
                         {.cell = 16},
                         true,
                         0x123456,
                         2,
                         "走る",
                         Range{0, 1},
                         70,
                         Facing::down};
  Preferences preferences;
  remember_choice(preferences, Part::ship, choice);
  CHECK(remembered_choice(preferences, Part::ship) == choice);
  CHECK(make_art(read_sheet(choice.file), choice).durations_ms == std::vector{70, 70});
  CHECK_FALSE(remembered_choice(preferences, Part::enemy));
  std::filesystem::remove(choice.file);
  CHECK(key_thrown([&] { read_sheet(choice.file); }) == "sheet.missing");
  preferences.begin()->second = R"({"file": "a.png", "cell_w": 0, "cell_h": "x", "cell_ms": -5})";
  CHECK(remembered_choice(preferences, Part::ship) == Choice{"a.png"});
  preferences.begin()->second = "[";
  CHECK_FALSE(remembered_choice(preferences, Part::ship));
}

TEST_CASE("a choice that was stored with only a cell size opens whole, whatever is guessed now") {
  const Choice old =
      remembered_choice({{"sprite.enemy", R"({"file": "a.png", "cell_w": 33, "cell_h": 32,
      "cell_ms": 70, "quarter_turns": 1, "keyed": 1, "key": 255, "tag": 1, "tag_name": "b"})"}},
                        Part::enemy)
          .value();
  CHECK(
      old ==
      Choice{"a.png", {.cell = 33}, {.cell = 32}, true, 255, 1, "b", std::nullopt, 70, Facing::up});
  const std::vector<Frame> frames = frames_of(sample("spacing_1px.png"), old);
  REQUIRE(frames.size() == 6);
  CHECK(std::pair(frames[5].x, frames[5].y) == std::pair(66, 32));
}

TEST_CASE("a save is noticed once it has settled, even of the image alone and by a rename") {
  const Folder folder;
  const auto picture = folder.put("art.png", strip_png(2));
  platform::FileWatch watch(
      Reader().files_of(folder.put("a.json", aseprite_json({50, 60}, R"("image": "art.png")"))));
  CHECK_FALSE(watch.saved_again());
  const auto written = std::filesystem::last_write_time(picture);
  std::filesystem::rename(folder.put("new", strip_png(2, blue)), picture);
  std::filesystem::last_write_time(picture, written);
  const auto later = platform::FileWatch::Clock::now() + std::chrono::seconds(1);
  CHECK_FALSE(watch.saved_again(later));
  CHECK(watch.saved_again(later));
}

TEST_CASE("the tight box and the fitted circle hold every cell's pixels") {
  const Silhouette two_cells(
      drawing({".....r....", ".rrr......", "..........", "........r.", ".........."}));
  CHECK(two_cells.area() == 5);
  CHECK(two_cells.tight_box() == Rect{0, 0, 4, 4});
  CHECK(two_cells.centre() == Vec2{2, 2});
  CHECK(std::abs(two_cells.radius() - std::sqrt(8)) < 1e-9);
  CHECK(two_cells.area_inside({1.5, 0, 9, 2}) == 2.5);
  CHECK(Silhouette(blank_image(4, 4)).area() == 0);
  const Silhouette block(grid_of({24, 24}, 1, 1, 1));
  CHECK(std::abs(block.area_inside({12, 12}, 6) - 36 * pi) < 0.1);

  Random random{3};
  for (int trial = 0; trial < 40; ++trial) {
    platform::Image image = blank_image(12, 12);
    for (int dot = 0; dot <= trial % 9; ++dot) image.pixels[random.next() % 144] = red;
    const Silhouette dots(image);
    const auto reach_from = [&](Vec2 centre) {
      double reach = 0;
      for (const Rect run : dots.runs()) {
        const Vec2 way = run.centre() - centre;
        reach = std::max(reach, std::hypot(std::abs(way.x) + run.w / 2, std::abs(way.y) + 0.5));
      }
      return reach;
    };
    REQUIRE(std::abs(reach_from(dots.centre()) - dots.radius()) < 1e-6);
    for (int turn = 0; turn < 24; ++turn) {
      const Vec2 nudge = Vec2{std::cos(turn * pi / 12), std::sin(turn * pi / 12)} * 0.01;
      REQUIRE(reach_from(dots.centre() + nudge) > dots.radius());
    }
  }
}

TEST_CASE("a doubtful grid points to the atlas beside it") {
  const Folder folder;
  const auto picture =
      folder.put("pack.bmp", bytes_of(sample("magenta_strip_194x22.bmp").picture_files[0]));
  CHECK(read_sheet(picture).notes.empty());
  folder.put("pack.xml", "<TextureAtlas/>");
  CHECK(read_sheet(picture).notes ==
        std::vector<Message>{{"sheet.note.atlas_beside", {"pack.xml"}}});
}

TEST_CASE("art that is shrunk remembers by how much") {
  const Sheet sheet = {.pages = {blank_image(640, 640)},
                       .frames = {{.w = 640, .h = 640, .source = {640, 640}}}};
  const Art art = make_art(sheet, {});
  CHECK(art.cell_size() == 256);
  CHECK(art.shrunk_by == 2.5);
}

}  // namespace shmup::sprites
