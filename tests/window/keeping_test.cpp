// Nothing that a learner typed or chose is lost or changed, whatever else they do.
#include "common/math/random.h"
#include "common/platform/files/test_support.h"
#include "common/progress/transfer.h"
#include "common/progress/versions.h"
#include "tests/window/desk.h"

namespace shmup {
namespace {

constexpr std::size_t box_step = 7;
constexpr const char* formula_id = "circles_hit";

const course::Chapter& circles_chapter() {
  return course::find_chapter(catalog(), "circle_hits");
}

// A real window, and beside it a second copy with no window, on one data folder.
class TwoCopies {
 public:
  TwoCopies() { reload(); }

  void reload() {
    app_.reset();
    window_.emplace(platform::WindowOptions{1120, 630, true});
    store_.emplace(folder.path());
    app_.emplace(catalog(), *window_, *store_, lesson::Language::en);
    come_back();
  }
  void come_back() {
    app_->go_to({&circles_chapter(), box_step});
    app_->chapter_screen()->open_formula_box();
    app_->ui().set_typing_in("write.text");
    settle();
  }
  void settle() {
    for (progress::Store* copy : {&other, &*store_, &other}) copy->keep(clock_ += 1);
    app_->settle();
    for (progress::Store* copy : {&*store_, &other}) copy->keep(clock_ += 1);
  }

  app::App& app() { return *app_; }
  course::Study& study() { return app_->chapter_screen()->study(); }
  course::Study other_study() { return {catalog(), circles_chapter(), box_step, other.progress()}; }

  testing::ScratchFolder folder;
  progress::Store other{folder.path()};

 private:
  std::optional<platform::Window> window_;
  std::optional<progress::Store> store_;
  std::optional<app::App> app_;
  double clock_ = 0;
};

}  // namespace

TEST_CASE("a box that has the caret never writes over what another window typed") {
  TwoCopies copies;
  copies.study().type("r0 <");
  copies.settle();
  REQUIRE(copies.app().ui().typing_in() == "write.text");
  const std::string right = "hypot(x1 - x0, y1 - y0) <= r0 + r1";
  copies.other_study().type(right);
  copies.settle();
  CHECK(copies.study().typed() == right);
  CHECK(copies.study().attempt().verdict.passed);
  CHECK(copies.app().ui().typing_in() == "write.text");
  CHECK(progress::has_version(copies.study().progress(), formula_id, "r0 <"));
}

TEST_CASE("typing, two windows, reloads, imports and bugs lose nothing, in any order") {
  TwoCopies copies;
  Random random{3};
  std::vector<std::string> versions;
  std::string in_the_box;
  double radius = 50;
  const auto new_version = [&] {
    return versions.emplace_back(fmt::format("r0 < {}.5", 100 + versions.size()));
  };
  for (int turn = 0; turn < 60; ++turn) {
    const int action = random.whole(0, 7);
    CAPTURE(turn, action);
    if (action <= 1) {
      copies.come_back();
      copies.study().type(in_the_box = new_version());
    }
    if (action == 1) copies.other_study().type(new_version());  // before either has saved
    if (action == 2) copies.other_study().type(in_the_box = new_version());
    if (action == 3) copies.reload();
    if (action == 4) {
      testing::put_bytes(
          copies.folder / "home.json",
          progress::export_text({.formulas = {{formula_id, {new_version(), true}}}}));
      copies.app().draw({.dropped_files = {copies.folder / "home.json"}}, 0);
      copies.app().draw({.presses = {{platform::Key::escape}}}, 0);
      if (in_the_box.empty()) in_the_box = versions.back();
      copies.come_back();
    }
    if (action == 5) {
      course::Play& play = copies.study().play();
      play.show_bug(play.bug() != nullptr ? nullptr : &circles_chapter().bugs.front());
    }
    if (action == 6) copies.study().show_counterexample();
    if (action == 7) copies.study().play().set({"ship_radius", radius = random.whole(5, 40)});
    copies.settle();

    CHECK(copies.study().typed() == in_the_box);
    const std::vector<sim::Assignment> own = copies.study().play().own_values();
    CHECK(own == (radius == 50 ? decltype(own){} : decltype(own){{"ship_radius", radius}}));
    for (const std::string& version : versions) {
      CAPTURE(version);
      REQUIRE(progress::has_version(copies.other.progress(), formula_id, version));
    }
  }
}

}  // namespace shmup
