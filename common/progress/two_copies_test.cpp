#include <list>

#include "common/platform/files/lock.h"
#include "common/progress/test_support.h"
#include "tests/support/catch.h"

namespace shmup::progress {

TEST_CASE("a copy takes up the other's work, but not what is on its screen") {
  const ScratchFolder folder;
  Copy first(folder);
  Copy second(folder);
  first->finished.insert("a/one");
  first->answers["a/one/predict"] = "left";
  first->formulas["f"] = {"x + 1", true};
  first->language = "ja";
  first->text_scale = 2;
  first->place = {"a", "one"};
  second->finished.insert("b/one");
  const std::string& shown_text = second->formulas["f"].text;
  first.run_for(0.5);
  second.run_for(0.5);
  first.run_for(0.5);

  CHECK(shown_text == "x + 1");
  CHECK(second.store.progress() == Progress{.finished = {"a/one", "b/one"},
                                            .answers = {{"a/one/predict", "left"}},
                                            .formulas = {{"f", {"x + 1", true}}}});
  CHECK(first->finished == Names{"a/one", "b/one"});
  CHECK(reopened(folder) == first.store.progress());
  CHECK((first.notices() + second.notices()).empty());
}

TEST_CASE("each copy saves only what it changed") {
  const ScratchFolder folder;
  put_bytes(folder / "progress.json", version_1_text());
  Copy first(folder);
  Copy second(folder);
  first->formulas["frame_index"].text = "typed";
  second->formulas["frame_index"].in_use = true;
  first->formulas["zigzag_y"].text = "edited";
  second->formulas.erase("zigzag_y");
  first->sliders["zigzag/amplitude"]["phase"] = 90;
  second->sliders.erase("zigzag/amplitude");
  first->sliders["other"]["x"] = 1;
  second->sliders["other"]["x"] = 0;
  first->answers.clear();
  first->place = {"a", "one"};
  second->place = {"b", "two"};
  for (Copy* copy : {&first, &second, &first}) copy->run_for(0.5);

  const Progress saved = reopened(folder);
  CHECK(saved.formulas.at("frame_index") == TypedFormula{"typed", true});
  CHECK(saved.formulas.at("zigzag_y").text == "edited");
  CHECK(saved.sliders.at("zigzag/amplitude") == std::map<std::string, double>{{"phase", 90}});
  CHECK(saved.sliders.at("other").at("x") == 0);
  CHECK(saved.answers.empty());
  CHECK(second->answers.empty());
  CHECK(saved.place == Place{"b", "two"});
  CHECK(first->place == Place{"a", "one"});
}

TEST_CASE("a copy takes up the other's sliders and sprites, but not its view") {
  const ScratchFolder folder;
  Copy first(folder);
  Copy second(folder);
  second->sliders["zigzag/free"]["amplitude"] = 120;
  second->preferences = {{"sprite.ship", "mine"}, {"presenter", "on"}};
  for (Copy* copy : {&second, &first, &second}) copy->run_for(0.5);
  CHECK(first->sliders == second->sliders);
  CHECK(first->preferences == std::map<std::string, std::string>{{"sprite.ship", "mine"}});
  CHECK(reopened(folder).preferences.size() == 2);
}

TEST_CASE("a held lock delays saving without holding up the app") {
  const ScratchFolder folder;
  put_bytes(folder / "progress.json", version_1_text());
  Copy copy(folder);
  {
    const platform::FileLock other_copy(folder / "progress.lock");
    CHECK(reopened(folder).language == "ja");
    copy->finished.insert("a/one");
    copy.run_for(1);
    CHECK(copy.notices().empty());
    copy.run_for(10);
    CHECK(copy.notices() == "progress.locked");
    CHECK(bytes_of(folder / "progress.json") == version_1_text());
  }
  copy.run_for(0.25);
  CHECK(copy.notices() == "progress.saving_again");
  CHECK(reopened(folder).finished.contains("a/one"));
}

TEST_CASE("a file that is deleted or started afresh gets an open copy's work back") {
  const ScratchFolder folder;
  put_bytes(folder / "progress.json", version_1_text());
  Copy copy(folder);
  std::filesystem::remove(folder / "progress.json");
  copy.run_for(0.5);
  CHECK(bytes_of(folder / "progress.json") == version_1_text());

  std::filesystem::remove(folder / "progress.json");
  Copy(folder)->finished.insert("a/one");
  copy.run_for(0.5);
  CHECK(reopened(folder).finished.size() == 4);
  CHECK(reopened(folder).formulas.size() == 2);
}

TEST_CASE("processes that save at the same time lose nothing") {
  constexpr int writers = 3;
  constexpr int saves = 40;
  const ScratchFolder folder;
  std::list<testing::Child> children;
  for (int writer = 0; writer < writers; ++writer) {
    children.emplace_back([&](const testing::Child::Say& say) {
      Copy copy(folder);
      for (int save = 0; save < saves; ++save) {
        const std::string key = std::to_string(writer) + "/" + std::to_string(save);
        copy->answers[key] = "yes";
        // An answer that another process erased is gone from this copy too, so waiting ends.
        while (copy->answers.contains(key) && !reopened(folder).answers.contains(key)) {
          copy.run_for(0.25);
        }
      }
      say("done");
    });
  }
  for (const testing::Child& child : children) CHECK(child.remaining_lines() == "done\n");
  CHECK(reopened(folder).answers.size() == std::size_t{writers} * saves);
}

TEST_CASE("of two copies' high scores the higher is kept") {
  const testing::ScratchFolder folder;
  {
    Store closed_last(folder.path());
    Store closed_first(folder.path());
    closed_first.progress().best_scores["game"] = 900;
    closed_last.progress().best_scores["game"] = 300;
  }
  CHECK(Store(folder.path()).progress().best_scores.at("game") == 900);
}

}  // namespace shmup::progress
