// One copy, on a healthy disk.
#include "common/progress/store.h"

#include <cmath>

#include "common/progress/format.h"
#include "common/progress/test_support.h"
#include "tests/support/catch.h"

namespace shmup::progress {
namespace {

Progress version_1_progress() {
  return {
      .language = "ja",
      .text_scale = 1.25,
      .place = {"zigzag", "amplitude"},
      .last_steps = {{"animation", "frames"}, {"zigzag", "amplitude"}},
      .finished = {"animation/frames", "zigzag/amplitude", "zigzag/amplitude/predict"},
      .answers = {{"zigzag/amplitude/predict", "taller"}},
      .formulas = {{"frame_index", {"t_ms * fps", false}},
                   {"zigzag_y",
                    {"// 度をラジアンに 🚀\nreturn base_y + amplitude * sin(angle_deg * pi / 180);",
                     true}}},
      .sliders = {{"zigzag/amplitude", {{"amplitude", 120}, {"speed", -0.1}}}}};
}

}  // namespace

// Learners have files like this one: never edit the fixture to make this pass.
TEST_CASE("a version 1 file opens whole") {
  const ScratchFolder folder;
  put_bytes(folder / "progress.json", version_1_text());
  Copy copy(folder);
  CHECK(copy.store.progress() == version_1_progress());
  CHECK(copy.notices().empty());
}

TEST_CASE("closing saves everything, into a folder that is created for it") {
  const ScratchFolder folder;
  Store(folder / "new/学習").progress() = version_1_progress();
  CHECK(bytes_of(folder / "new/学習/progress.json") == version_1_text());
}

TEST_CASE("a file that an editor saved again reads like a clean one") {
  const std::string text = version_1_text();
  std::string windows = "\xEF\xBB\xBF";
  for (const char letter : text) windows += letter == '\n' ? "\r\n" : std::string(1, letter);
  std::string utf16 = "\xFF\xFE";
  const auto append_unit = [&](char32_t unit) {
    utf16 += {static_cast<char>(unit & 0xFFU), static_cast<char>(unit >> 8U)};
  };
  for (std::size_t offset = 0; offset < text.size();) {
    const char32_t character = next_character(text, offset);
    if (character > 0xFFFF) append_unit(0xD800 + ((character - 0x10000) >> 10U));
    append_unit(character > 0xFFFF ? 0xDC00 + (character & 0x3FFU) : character);
  }
  for (const std::string& bytes : {windows, utf16}) {
    const ScratchFolder folder;
    put_bytes(folder / "progress.json", bytes);
    CHECK(saved_language(folder.path()) == "ja");
    CHECK(reopened(folder) == version_1_progress());
  }
}

TEST_CASE("a change is saved within half a second, even while changes keep coming") {
  for (const double calls_per_second : {4.0, 4.1, 60.0, 144.0}) {
    CAPTURE(calls_per_second);
    const ScratchFolder folder;
    Store store(folder.path());
    for (int call = 0; call < 2 * calls_per_second; ++call) {
      const double now = call / calls_per_second;
      store.progress().sliders["step"]["changed_at"] = now;
      store.keep(now);
      REQUIRE(now - reopened(folder).sliders.at("step").at("changed_at") <= 0.25);
    }
  }
}

TEST_CASE("nothing is written while nothing changes") {
  const ScratchFolder folder;
  Copy(folder).run_for(2);
  CHECK(folder.names().empty());

  const std::string compact = R"({"version":1,"text_scale":9,"language":"fr"})";
  put_bytes(folder / "progress.json", compact);
  Copy(folder).run_for(2);
  CHECK(folder.names() == Names{"progress.json"});
  CHECK(bytes_of(folder / "progress.json") == compact);
}

TEST_CASE("asking for the language leaves even a damaged file alone") {
  const ScratchFolder folder;
  CHECK(saved_language(folder / "none").empty());
  put_bytes(folder / "progress.json", R"({"version":1,"language":"ja")");
  CHECK(saved_language(folder.path()).empty());
  CHECK(folder.names() == Names{"progress.json"});
}

TEST_CASE("unknown chapters and fields survive a save") {
  const ScratchFolder folder;
  put_bytes(folder / "progress.json", R"({"version": 1, "badges": ["gold"], "language": "fr",
      "finished": ["warp/one"], "sliders": {"warp/one": {"factor": 9}}})");
  Copy(folder)->finished.insert("zigzag/one");
  const std::string text = bytes_of(folder / "progress.json");
  const Progress saved = decode(text).progress;
  CHECK(saved.finished == Names{"warp/one", "zigzag/one"});
  CHECK(saved.sliders.at("warp/one").at("factor") == 9);
  CHECK(saved.language == "fr");
  CHECK(text.find("gold") != std::string::npos);
}

TEST_CASE("the text scale is clamped, from the file and from the app") {
  const ScratchFolder folder;
  put_bytes(folder / "progress.json", R"({"version": 1, "text_scale": 1e300})");
  CHECK(reopened(folder).text_scale == 2);
  Copy(folder)->text_scale = -3;
  CHECK(decode(bytes_of(folder / "progress.json")).progress.text_scale == 0.75);

  Store without_file;
  without_file.progress().text_scale = NAN;
  without_file.keep(0);
  CHECK(without_file.progress().text_scale == 1);
}

TEST_CASE("nothing that a learner types or pastes spoils the file") {
  const ScratchFolder folder;
  Copy copy(folder);
  copy->formulas["invalid"].text = "x \xFF y \xE3\x81";
  copy->formulas["huge"].text = std::string(2 * max_file_bytes, 'x');
  copy->sliders["step"] = {{"nan", NAN}, {"infinite", INFINITY}, {"fine", 1}};
  copy.run_for(1);
  CHECK(copy.notices().empty());
  CHECK(copy->formulas["huge"].text.size() == 2 * max_file_bytes);

  const Progress saved = reopened(folder);
  CHECK(saved.formulas.at("invalid").text == "x \uFFFD y \uFFFD");
  CHECK(saved.formulas.at("huge").text.size() == max_formula_bytes);
  CHECK(saved.sliders.at("step") == std::map<std::string, double>{{"fine", 1}});
}

TEST_CASE("a file too large to read back is not written") {
  const ScratchFolder folder;
  put_bytes(folder / "progress.json", version_1_text());
  Copy copy(folder);
  copy->answers["task"] = std::string(max_file_bytes, 'x');
  copy.run_for(0.5);
  CHECK(copy.notices() == "progress.cannot_save");
  CHECK(bytes_of(folder / "progress.json") == version_1_text());
}

}  // namespace shmup::progress
