#include "common/progress/transfer.h"

#include "common/progress/format.h"
#include "common/progress/test_support.h"
#include "common/progress/versions.h"
#include "tests/support/catch.h"

namespace shmup::progress {
namespace {

void carry(const Progress& from, Progress& to) {
  const ScratchFolder stick;
  put_bytes(stick / "記録.JSON", export_text(from));
  REQUIRE(looks_like_progress(stick / "記録.JSON"));
  take_in(to, read_export(stick / "記録.JSON"),
          [](const std::string&, const std::string& text) { return text.starts_with("right"); });
}

Names versions_in(const Progress& progress) {
  Names texts;
  for (const auto& [key, formula] : progress.formulas) texts.insert(formula.text);
  return texts;
}

std::string refusal_of(const std::string& bytes) try {
  const ScratchFolder stick;
  put_bytes(stick / "p.json", bytes);
  read_export(stick / "p.json");
  return "";
} catch (const BadInput& refused) {
  return refused.message.key;
}

}  // namespace

TEST_CASE("an export brings all of a learner's work to an empty computer") {
  const Progress school = decode(version_1_text()).progress;
  Progress home;
  home.language = school.language;
  home.text_scale = school.text_scale;
  carry(school, home);
  CHECK(home == school);
}

TEST_CASE("an import keeps the work of both sides, and a second one changes nothing") {
  Progress school = {
      .place = {"b", "two"},
      .last_steps = {{"a", "one"}, {"b", "two"}},
      .finished = {"b/one", "b/one/predict"},
      .answers = {{"b/one/predict", "right"}, {"a/one/predict", "wrong"}},
      .formulas = {{"f", {"right at school", true}}, {"g", {"right too", true}}, {"h", {"draft"}}},
      .sliders = {{"a/one", {{"r", 1}, {"s", 2}}}},
      .best_scores = {{"game", 900}}};
  Progress home = {.place = {"a", "three"},
                   .last_steps = {{"a", "three"}, {"b", "one"}},
                   .finished = {"a/one", "a/one/predict"},
                   .answers = {{"b/one/predict", "wrong"}, {"a/one/predict", "right"}},
                   .formulas = {{"f", {"half done"}}, {"g", {"right at home", true}}, {"h", {" "}}},
                   .sliders = {{"a/one", {{"r", 5}}}},
                   .best_scores = {{"game", 100}}};
  const Names all = {"right at school", "right too", "draft", "half done", "right at home"};
  carry(school, home);
  CHECK(home.finished == Names{"a/one", "a/one/predict", "b/one", "b/one/predict"});
  CHECK(home.answers.at("a/one/predict") == "right");
  CHECK(home.answers.at("b/one/predict") == "right");
  CHECK(home.place == school.place);
  CHECK(home.last_steps.at("a") == "three");
  CHECK(home.last_steps.at("b") == "two");
  CHECK(home.sliders.at("a/one") == std::map<std::string, double>{{"r", 5}, {"s", 2}});
  CHECK(home.best_scores.at("game") == 900);
  CHECK(home.formulas.at("f") == TypedFormula{"right at school", true});
  CHECK(home.formulas.at("g").text == "right at home");
  CHECK(home.formulas.at("h").text == "draft");
  CHECK(versions_in(home) == all);

  swap_in(home, spare_formulas(home).at(0));
  CHECK(home.formulas.at("f").text == "half done");
  const Progress chosen = home;
  carry(school, home);
  CHECK(home == chosen);
  carry(home, school);
  CHECK(versions_in(school) == all);
  CHECK(spare_formulas(school).size() == 2);
}

TEST_CASE("only the theme and reduced motion travel, and never over a choice made here") {
  const Progress school = {.preferences = {{"light_theme", "on"},
                                           {"reduced_motion", "on"},
                                           {"presenter", "on"},
                                           {"sheet", "/home/kei/ship.png"}}};
  CHECK(export_text(school).find("kei") == std::string::npos);
  Progress home = {.preferences = {{"light_theme", "off"}}};
  take_in(home, school, nullptr);
  CHECK(home.preferences ==
        std::map<std::string, std::string>{{"light_theme", "off"}, {"reduced_motion", "on"}});
}

TEST_CASE("a file that cannot be imported is refused with its cause") {
  const std::string sound = version_1_text();
  CHECK(refusal_of("\xEF\xBB\xBF" + sound).empty());
  CHECK(refusal_of("") == "transfer.empty");
  CHECK(refusal_of(export_text({}).substr(0, 40)) == "transfer.damaged");
  CHECK(refusal_of(R"({"version": 2, "finished": []})") == "transfer.newer");
  CHECK(refusal_of(R"({"version": 1, "finished": 3})") == "transfer.bad_field");
  CHECK(refusal_of(R"({"version": 1, "chapter": "game", "formulas": {}})") ==
        "transfer.not_progress");
  CHECK(refusal_of(R"({"frames": {"finished": {"frame": {"x": 0}}}})") == "transfer.not_progress");
  CHECK(refusal_of(sound + std::string(max_file_bytes, ' ')) == "transfer.too_large");

  Progress mine = {.finished = {std::string(max_file_bytes / 2, 'a')}};
  const Progress before = mine;
  CHECK_THROWS_AS(take_in(mine, {.finished = {std::string(max_file_bytes / 2, 'b')}}, nullptr),
                  BadInput);
  CHECK(mine == before);
}

}  // namespace shmup::progress
