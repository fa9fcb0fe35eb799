#include "common/sprites/choice.h"
#include "common/sprites/test_support.h"
#include "common/text/text.h"
#include "tests/support/catch.h"
#include "tests/support/sheet_folder.h"

namespace shmup::sprites {
namespace {

using namespace testing;

Words tags_as_text(const Sheet& sheet) {
  Words words;
  for (const Tag& tag : sheet.tags) {
    words.push_back(tag.name);
    for (const int frame : order_of_play(tag)) words.back() += " " + std::to_string(frame);
  }
  return words;
}

std::vector<int> left_edges(const Sheet& sheet) {
  std::vector<int> edges;
  edges.reserve(sheet.frames.size());
  for (const Frame& frame : sheet.frames) edges.push_back(frame.x);
  return edges;
}

// Each frame is one pixel of a row.
std::string aseprite_named(const Words& names, const std::string& meta) {
  Words frames;
  for (const std::string& name : names) {
    frames.push_back(
        fmt::format(R"({{"filename": "{}", "frame": {{"x": {}, "y": 0, "w": 1, "h": 1}}}})", name,
                    frames.size()));
  }
  return R"({"frames": [)" + join(frames, ",") + R"(], "meta": {"app": "aseprite.org", )" + meta +
         "}}";
}

}  // namespace

TEST_CASE("Starling's XML and libGDX's text give their frames, however they were saved") {
  const Folder folder;
  folder.put("atlas.png", strip_png(4));
  for (const std::string name : {"kenney_style.xml", "libgdx_style.atlas"}) {
    const std::string plain = bytes_of(SHMUP_ROOT "/tests/data/sprites/" + name);
    std::string windows = "\xEF\xBB\xBF" + plain;
    replace_all(windows, "\n", "\r\n");
    std::string utf16 = "\xFF\xFE";
    for (const char c : plain) utf16 += {c, '\0'};
    for (const std::string& saved : {plain, windows, utf16}) {
      const Sheet sheet = folder.read(saved);
      CHECK(left_edges(sheet) == std::vector{0, 16, 32, 48});
      CHECK(sheet.frames.back().source == Size{16, 16});
      CHECK(sheet.tags.empty());
      CHECK(is_meant_as_sheet(folder / "sheet.dat"));
    }
  }
}

TEST_CASE("their turned and trimmed frames are put back, from any page") {
  const Folder folder;
  folder.put("sheet.png", platform::encode_png(drawing({"r", "g"})));
  folder.put("second.png", platform::encode_png(drawing({"b"})));
  // Starling turns clockwise and counts down from the top; libGDX does the opposite of both.
  CHECK(
      make_art(folder.read(R"(<TextureAtlas imagePath="renamed.png"><SubTexture name="a" x="0" y="0"
      width="1" height="2" rotated="true" frameX="0" frameY="-1" frameWidth="2" frameHeight="2"/>
      </TextureAtlas>)"),
               {})
          .strip.pixels == drawing({"..", "rg"}).pixels);
  CHECK(
      make_art(folder.read(
                   "sheet.png\nsize:1,2\na\nindex:1\nbounds:0,0,2,1\noffsets:0,1,2,2\nrotate:90\n\n"
                   "second.png\nsize:1,1\na\nindex:0\nbounds:0,0,1,1\noffsets:1,0,2,2\n"),
               {})
          .strip.pixels == drawing({"..gr", ".b.."}).pixels);
}

TEST_CASE("a faulty XML or libGDX atlas's message names the cause") {
  const Folder folder;
  CHECK(folder.refusal("<TextureAtlas>\n<SubTexture x=0/></TextureAtlas>") ==
        Words{"sheet.bad_xml", "2"});
  CHECK(folder.refusal("<TextureAtlas><SubTex") == Words{"sheet.cut_off"});
  CHECK(folder.refusal("<TextureAtlas/>") == Words{"sheet.no_subtextures"});
  CHECK(folder.refusal(R"(<TextureAtlas><SubTexture x="0" y="0" width="wide"/></TextureAtlas>)") ==
        Words{"sheet.bad_frame", "0", "width"});
  CHECK(folder.refusal("p.png\na\nxy: 0, 0\n") == Words{"sheet.bad_frame", "0", "width"});
  CHECK(folder.refusal("p.png\na\nbounds: 8, 0, 16, 16\n") == Words{"sheet.no_picture", "p.png"});
  folder.put("p.png", strip_png(1));
  CHECK(folder.refusal("p.png\na\nbounds: 8, 0, 16, 16\n").at(0) == "sheet.frame_outside");
}

TEST_CASE("an atlas of many sprites has a tag for each, and starts on an animation") {
  const Sheet sheet = sample("mixed_atlas.json");
  CHECK(tags_as_text(sheet) == Words{"bat/fly 1 2", "orb/spin 3 4", "backdrop 0"});
  Choice choice;
  choose_first_sprite(sheet, choice);
  CHECK(choice.tag_name == "bat/fly");
  CHECK(make_art(sheet, choice).strip.width == 32);

  const Folder folder;
  folder.put("sheet.png", strip_png(1));
  std::string xml = "<TextureAtlas>";
  for (const char* name : {"fire10.png", "wing.png", "fire2.png", "run (2).png", "run (1).png"}) {
    xml += fmt::format(R"(<SubTexture name="{}" x="0" y="0" width="4" height="4"/>)", name);
  }
  CHECK(tags_as_text(folder.read(xml + "</TextureAtlas>")) ==
        Words{"fire 0 1", "run 2 3", "wing 4"});

  const Sheet listed = folder.read(R"({"animations": {"blink": ["b", "a", "lost", "b"]}, "frames": {
      "a": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}, "b": {"frame": {"x": 1, "y": 0, "w": 1, "h": 1}}}})");
  CHECK(tags_as_text(listed) == Words{"blink 1 0 1"});
  CHECK(listed.notes == std::vector<Message>{{"sheet.note.frames_lacking", {"blink"}}});
}

TEST_CASE("Aseprite's tags follow the frames that were exported") {
  CHECK(tags_as_text(sample("onetag.json")) == Words{"fly 0 1 2 3"});
  const Sheet short_of_one = sample("ignore_empty.json");
  CHECK(tags_as_text(short_of_one) == Words{"die 0 1 2 3"});
  CHECK(short_of_one.notes == std::vector<Message>{{"sheet.note.tag_past_end", {"die"}}});

  const Folder folder;
  folder.put("sheet.png", strip_png(1));
  CHECK(
      tags_as_text(folder.read(aseprite_named(
          {"bat 0.ase", "bat 2.ase", "bat 3.ase", "bat 4.ase"},
          R"("frameTags": [{"name": "a", "from": 0, "to": 2}, {"name": "b", "from": 3, "to": 4}])"))) ==
      Words{"a 0 1", "b 2 3"});
}

TEST_CASE("Aseprite's split layers are stacked, and its inner padding is left out") {
  CHECK(left_edges(sample("layers.json")) == std::vector{0, 16});
  const Folder folder;
  folder.put("sheet.png", platform::encode_png(drawing({"rg.b"})));
  const Sheet layered = folder.read(aseprite_named(
      {"bat (body) 0", "bat (body) 1", "bat (wings) 0", "bat (wings) 1"}, R"("scale": "1")"));
  CHECK(make_art(layered, {}).strip.pixels == drawing({"rb"}).pixels);
  CHECK(make_art(sample("pad.json"), {}).strip.pixels ==
        make_art(sample("nopad.json"), {}).strip.pixels);
}

TEST_CASE("a part of a multipack says so, and JSON may have comments") {
  CHECK(sample("multipack_part.json").notes == std::vector<Message>{{"sheet.note.multipack"}});
  CHECK(sample("comment_first.json").frames.size() == 1);
}

}  // namespace shmup::sprites
