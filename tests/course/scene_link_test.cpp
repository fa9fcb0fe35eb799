#include "common/app/tools/scene_link/scene_link.h"

#include "common/app/cli/command_line.h"
#include "common/app/tools/scene_link/scene_moment.h"
#include "common/course/study.h"
#include "common/math/random.h"
#include "common/text/text.h"
#include "tests/support/course.h"

namespace shmup {
namespace {

using lesson::Language;

std::vector<double> values_of(const sim::World& world) {
  std::vector<double> values(world.parameters().size());
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = world.value(i);
  return values;
}

double any_value(const sim::Parameter& parameter, Random& random) {
  const double value = random.real(parameter.min, parameter.max);
  return parameter.whole ? parameter.snap(value) : value;
}

// The chapter, the step and the values that differ from the step's own.
std::string scene_read_from(const std::string& text) try {
  const app::Destination where = app::read_pasted_scene(catalog(), text);
  const course::Play play(*where.chapter, where.step, where.changes);
  std::string scene = where.chapter->id + " " + std::to_string(where.step + 1);
  for (const auto& [key, value] : play.changed_values())
    scene += " " + key + "=" + exact_number(value);
  return scene;
} catch (const BadInput& refused) {
  return refused.message.key;
}

constexpr const char* shared_command =
    "shmuplab open rectangle_hits --step 3 --set ax=-12.5 --set by=1e-07 --fresh";
constexpr const char* shared_link =
    "https://example.org/lab/?chapter=rectangle_hits&step=3&set=ax=-12.5&set=by%3D1e-07&lang=ja";
constexpr const char* shared_scene = "rectangle_hits 3 ax=-12.5 by=1e-07";

}  // namespace

TEST_CASE("a copied scene comes back exactly at every step, whatever the receiver has saved") {
  Random random{6};
  for (const auto& chapter : testing::chapters_under_test()) {
    for (std::size_t step = 0; step < chapter->lesson().steps.size(); ++step) {
      course::Play sent(*chapter, step);
      progress::Progress receiver;
      for (const sim::Parameter& parameter : chapter->parameters) {
        // Tens of thousands of bullets would only slow the test.
        if (parameter.key == "bullets") continue;
        if (random.next() % 3 == 0) sent.set({parameter.key, any_value(parameter, random)});
        receiver.sliders[course::step_key(*chapter, step)][parameter.key] =
            any_value(parameter, random);
      }
      const std::string command = app::scene_command(app::scene_of(sent));
      CAPTURE(command);
      // No shell gives a meaning to any of these.
      CHECK(command.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789 _=.-") ==
            std::string::npos);
      for (const std::string& text :
           {command, app::scene_link(app::scene_of(sent), "https://example.org/", Language::ja)}) {
        const app::Destination where = app::read_pasted_scene(catalog(), text);
        REQUIRE(where.chapter == chapter.get());
        REQUIRE(where.step == step);
        const course::Study opened(catalog(), *chapter, step, receiver, where.changes);
        CHECK(values_of(opened.play().world()) == values_of(sent.world()));
      }
    }
  }
}

TEST_CASE("a scene keeps a value that setting another one resets") {
  const course::Chapter& chapter = course::find_chapter(catalog(), "many_bullets");
  course::Play sent(chapter, 0);
  const double few = chapter.measure(sent.world(), "few").value();
  REQUIRE(few > 0);
  sent.set({"bullets", 300});
  sent.set({"few", few});
  const app::Destination where =
      app::read_pasted_scene(catalog(), app::scene_command(app::scene_of(sent)));
  CHECK(values_of(*course::starting_world(chapter, 0, where.changes)) == values_of(sent.world()));
}

TEST_CASE("a scene's two forms are as the manual shows them") {
  course::Play play(course::find_chapter(catalog(), "zigzag"), 3, {{"amplitude", 120}});
  CHECK(app::scene_command(app::scene_of(play)) ==
        "shmuplab open zigzag --step 4 --set amplitude=120 --fresh");
  play.set_paused(true);
  const std::string link =
      app::scene_link(app::scene_of(play), "https://example.org/", Language::ja);
  CHECK(link == "https://example.org/?chapter=zigzag&step=4&set=amplitude=120&paused=1&lang=ja");
  CHECK(app::read_scene_link(catalog(), link).language == Language::ja);
  CHECK(app::read_scene_link(catalog(), link).where.paused);
  CHECK(app::read_pasted_scene(catalog(), app::scene_command(app::scene_of(play))).paused);
  CHECK(app::read_scene_link(catalog(), "").where.chapter == nullptr);
  CHECK(app::read_scene_link(catalog(), "?lang=en").language == Language::en);
  // The command line knows the same options: it gets as far as the value.
  const app::CommandResult result =
      app::run_command(catalog(), {"open", "zigzag", "--set", "amplitude=-1", "--tick", "9",
                                   "--paused", "--fresh", "--lang", "en"});
  CHECK(result.error.find("amplitude must be") != std::string::npos);
}

TEST_CASE("a scene survives what chats, mail and word processors do to it") {
  const std::string command = shared_command;
  const std::string link = shared_link;
  const std::string options = " rectangle_hits --step 3 --set ax=-12.5 --set by=1e-07";
  for (const std::string& text : std::vector<std::string>{
           "./run open" + options,
           "$ ./run open" + options + "\n",
           "open" + options,
           "PS C:\\Users\\花子> .\\shmuplab.exe open" + options + "\r\n",
           "C:\\Lab>shmuplab open" + options,
           "me@pc:~/lab$ build/shmuplab open" + options,
           "“" + command + "”",
           "```sh\n" + command + "\n```",
           "\xEF\xBB\xBF" + command + "\u200B",
           "Please open this: " + command + " and tell me - quickly - what you see.",
           "「shmuplab open" + options + "」を開いてください。",
           "shmuplab open" + options + ".\n3 things to try:",
           "shmuplab open" + options + "\n3 things to try:",
           command + "\nshmuplab open zigzag --step 2",
           "Shmuplab open rectangle_hits –step 3 —set ‘ax=–12.5’ --set=by=1e-07",
           "ｓｈｍｕｐｌａｂ　ｏｐｅｎ　５　－－ｓｔｅｐ　３　ーーｓｅｔ　ａｘ＝−１２．５ "
           "--set\u00A0by = 1e-07",
           "> shmuplab open rectangle_hits \\\n>   --step 3 ^\r\n --set ax=-12.5 `\n "
           "--set\nby=1e-07",
           "Open <" + link + ">.",
           "[scene](" + link + ")",
           link + "&fbclid=AbC-1#top",
           link + "\nThanks",
           link + "を見て",
           "?chapter=5&amp;step=3&amp;set=ax=-12.5&amp;set=by=1e-07.\nThanks"}) {
    CAPTURE(text);
    CHECK(scene_read_from(text) == shared_scene);
  }
}

TEST_CASE("a scene can be wrapped at any width") {
  for (const std::string line : {shared_command, shared_link}) {
    for (std::size_t width = 3; width < line.size(); ++width) {
      std::string wrapped;
      for (std::size_t at = 0; at < line.size(); at += width)
        wrapped += line.substr(at, width) + "\r\n";
      CAPTURE(wrapped);
      CHECK(scene_read_from(wrapped) == shared_scene);
    }
  }
}

TEST_CASE("a moment's history is as the manual shows it, however it is wrapped") {
  course::Play play(course::find_chapter(catalog(), "zigzag"), 4);
  play.run_to(40);
  play.set({"angular_speed", 6});
  play.run_to(60);
  play.set_paused(true);
  const app::Destination scene = app::scene_to_share(play).scene;
  const std::string command = app::scene_command(scene);
  CHECK(command ==
        "shmuplab open zigzag --step 5 --history angular_speed..t40v6t20z --paused --fresh");
  const std::string link = app::scene_link(scene, "https://example.org/", Language::en);
  for (const std::string& line : {command, link}) {
    for (std::size_t width = 3; width < line.size(); ++width) {
      std::string wrapped;
      for (std::size_t at = 0; at < line.size(); at += width)
        wrapped += line.substr(at, width) + "\n";
      CAPTURE(wrapped);
      CHECK(app::read_pasted_scene(catalog(), wrapped + "Thanks").history == scene.history);
    }
  }
  for (std::size_t cut = link.find("history=") + 8; cut < link.size(); ++cut)
    CHECK(scene_read_from(link.substr(0, cut)) == "scene.garbled");
  for (const std::string word : {"..v1z", "..t99999999z", "..t1.5z", "..k64z", "speed..p1z",
                                 "..x1z", "..tz", "speed..s1z", "..t5g0t6z", "..g0g0z"}) {
    CAPTURE(word);
    CHECK(scene_read_from("?chapter=zigzag#history=" + word) == "scene.garbled");
  }
  CHECK(scene_read_from("?chapter=zigzag#history=speed..v999z") == "error.range");
  CHECK(scene_read_from("?chapter=zigzag#history=sped..v1z") == "error.unknown_key");
}

TEST_CASE("a moment whose start is forgotten says that it is not whole") {
  course::Play play(course::find_chapter(catalog(), "zigzag"), 4);
  play.run_to(sim::longest_recording);
  play.set_paused(true);
  CHECK(app::scene_to_share(play).scene.tick == sim::longest_recording);
  play.set({"speed", 3});
  CHECK_FALSE(app::scene_to_share(play).whole);
}

TEST_CASE("a reload comes back to the learner's scene, and to the game's title") {
  course::Play play(course::find_chapter(catalog(), "zigzag"), 8, {{"amplitude", 77}});
  play.stage({{"amplitude", 1}});
  CHECK(app::scene_to_return_to(play).changes == std::vector<sim::Assignment>{{"amplitude", 77}});
  course::Play game(course::find_chapter(catalog(), "game"), 9);
  game.step_forward({.fire = true});
  REQUIRE_FALSE(game.changed_values().empty());
  CHECK(app::scene_to_return_to(game).changes.empty());
}

TEST_CASE("a text that is no sound scene is refused with its cause") {
  CHECK(scene_read_from("") == "scene.not_a_scene");
  CHECK(scene_read_from("\xFF\xFE the window is open") == "scene.not_a_scene");
  CHECK(scene_read_from(std::string(app::longest_scene_text + 1, 'a')) == "scene.too_long");
  CHECK(scene_read_from("shmuplab open") == "error.missing_option");
  CHECK(scene_read_from("shmuplab open zigzog") == "error.unknown_chapter");
  CHECK(scene_read_from("shmuplab open zigzag --stop 2") == "error.unknown_option");
  CHECK(scene_read_from("shmuplab open zigzag --set amplitude=1 2 --step 2") == "error.extra_word");
  CHECK(scene_read_from("shmuplab open zigzag --set amplitude=1,5") == "error.extra_word");
  CHECK(scene_read_from("shmuplab open zigzag --set amplitude=") == "error.not_a_number");
  CHECK(scene_read_from("?chapter=zigzag&set=amplitude=9999") == "error.range");
  CHECK(scene_read_from("?chapter=zigzag&set=size=1") == "error.unknown_key");
  CHECK(scene_read_from("?chapter=zigzag&set=amplitude=%") == "error.not_a_number");
  CHECK_THROWS_AS(app::read_scene_link(catalog(), "?chapter=zigzag&step=99"), BadInput);
}

}  // namespace shmup
