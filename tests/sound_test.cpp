// Which frames ask for sounds, and which of those reach the speaker.
#include <set>

#include "common/app/tools/sound/sound_tool.h"
#include "common/sound/test_support.h"
#include "tests/support/course.h"
#include "tests/support/screen.h"

namespace shmup {
namespace {

using platform::Key;
using sound::Effect;

// A chapter's screen without the tools, so that what it asks for stays in Ui::sounds.
struct Auditorium {
  explicit Auditorium(bool hidden = true) : window({1280, 720, hidden}) {}

  void open_game(bool fill_window) {
    const course::Chapter& game = course::find_chapter(catalog(), "game");
    screen.emplace(catalog(),
                   app::Destination{.chapter = &game,
                                    .step = game.lesson().steps.size() - 1,
                                    .changes = {{"autostart", 1}},
                                    .fill_window = fill_window},
                   store, layout);
  }

  course::Play& play() { return screen->study().play(); }

  template <class Draw>
  void lay_out(const platform::Events& events, const Draw& draw) {
    window.begin_frame();
    ui.chapter = screen ? &screen->study().chapter() : nullptr;
    ui.tr = {lesson::Language::en, screen ? ui.chapter->folder : ""};
    ui.enabled = true;
    ui.begin_frame(events, window.size(), 1, 0);
    draw();
    ui.end_frame();
    window.discard_frame();
  }

  sound::Cues frame(const platform::Events& events = {}, double seconds = 1.0 / 60) {
    lay_out(events, [&] { screen->frame(ui, events, seconds, {0, 0, 900, 32}, "bar.chapters"); });
    return std::exchange(ui.sounds, {});
  }

  sound::Cues fire_until(long long tick) {
    platform::Events firing;
    firing.held.set(Key::z);
    sound::Cues all;
    while (play().timeline().tick() < tick) {
      for (const sound::Cue& cue : frame(firing)) all.push_back(cue);
    }
    return all;
  }

  app::ToolContext context() {
    return {catalog(), window, store, ui, shelf, screen ? &*screen : nullptr};
  }

  void ask_for(const sound::Cue& cue, bool tune = false) {
    ui.sounds = {cue};
    ui.tune = tune;
    app::ToolContext now = context();
    lay_out({}, [&] { tool->draw(now); });
    CHECK(ui.sounds.empty());
    CHECK_FALSE(ui.tune);
  }

  // Sounds keep their order, so whatever was let through before it has been heard too.
  bool hears(Effect effect) {
    return listener.repeat_until([&] { ask_for(effect); }, effect);
  }

  void choose(const std::string& key) {
    app::ToolContext now = context();
    for (const app::MenuEntry& entry : tool->entries(now)) {
      if (entry.key == key) entry.act(now);
    }
  }

  platform::Window window;
  progress::Store store;
  ui::Ui ui;
  studio::Shelf shelf{store.folder()};
  app::ChapterLayout layout;
  std::optional<app::ChapterScreen> screen;
  testing::Listener listener;
  std::unique_ptr<app::Tool> tool = app::make_sound_tool_for(listener.opener());
};

std::set<Effect> effects_in(const course::Chapter& chapter) {
  std::set<Effect> heard;
  for (std::size_t step = 0; step < chapter.lesson().steps.size(); ++step) {
    for (const bool fires : {false, true}) {
      course::Play play(chapter, step);
      for (int tick = 0; tick < 1200; ++tick) {
        play.step_forward({.fire = fires && tick % 120 < 100});
        for (const sound::Cue& cue : play.world().sounds()) heard.insert(std::get<Effect>(cue));
      }
    }
  }
  return heard;
}

}  // namespace

TEST_CASE("only forward play sounds", "[sound]") {
  Auditorium room;
  room.open_game(false);
  const sound::Cues live = room.fire_until(30);
  const long long end = room.play().timeline().tick();
  REQUIRE(std::count(live.begin(), live.end(), sound::Cue(Effect::shot)) == 5);
  CHECK(room.ui.tune);

  const auto play_to_the_end = [&] {
    room.play().set_paused(false);
    sound::Cues all;
    while (room.play().timeline().tick() < end) {
      for (const sound::Cue& cue : room.frame()) all.push_back(cue);
    }
    return all;
  };
  SECTION("a step, back or forward, is silent") {
    int ticks_with_a_sound = 0;
    for (const Key key : {Key::comma, Key::period}) {
      for (int step = 0; step < 10; ++step) {
        CHECK(room.frame({.presses = {{key}}}, 0).empty());
        CHECK(room.frame().empty());
        CHECK_FALSE(room.ui.tune);
        ticks_with_a_sound += room.play().world().sounds().empty() ? 0 : 1;
      }
    }
    CHECK(ticks_with_a_sound >= 2);
  }
  SECTION("a seek is silent, and playing the past again is not") {
    room.play().set_paused(true);
    for (const long long tick : {1LL, end, 0LL}) {
      room.play().seek(tick);
      CHECK(room.frame().empty());
      CHECK(room.play().timeline().tick() == tick);
    }
    CHECK(play_to_the_end() == live);
  }
  SECTION("a ghost adds nothing") {
    room.play().what_if();
    room.play().seek(0);
    CHECK(room.frame({}, 0).empty());
    REQUIRE(room.play().timeline().ghost() != nullptr);
    CHECK(play_to_the_end() == live);
  }
}

TEST_CASE("the tune is for a run, and not for the title", "[sound]") {
  course::Play play(course::find_chapter(catalog(), "game"), 0);
  play.hand_over({{"autostart", 0}});
  CHECK_FALSE(play.world().wants_tune());
  play.step_forward({.fire = true});
  CHECK(play.world().wants_tune());
}

TEST_CASE("lessons start quiet, and the game and the other screens do not", "[sound]") {
  Auditorium room(false);
  room.open_game(false);
  room.ask_for(Effect::lose, true);
  room.open_game(true);
  CHECK(room.hears(Effect::shot));
  room.screen.reset();
  CHECK(room.hears(Effect::hit));
  room.open_game(false);
  room.choose("sound.in_lessons");
  CHECK(room.hears(Effect::ring));
  CHECK_FALSE(room.listener.has_heard(Effect::lose));
  CHECK(room.listener.heard().tunes == 0);
}

TEST_CASE("mute and the volume reach the device, and are saved", "[sound]") {
  Auditorium room(false);
  auto& preferences = room.store.progress().preferences;
  room.choose("sound.mute");
  CHECK(preferences.at("sound.mute") == "on");
  room.ask_for(Effect::lose, true);
  room.choose("sound.mute");
  preferences["sound.volume"] = "loud";
  CHECK(room.hears(Effect::shot));
  CHECK(room.listener.heard().gain == Approx(0.8 * 0.8));
  CHECK_FALSE(room.listener.has_heard(Effect::lose));

  room.choose("sound.mute");
  room.choose("sound.volume_menu");
  room.ui.set_focus("sound.volume.1");
  app::ToolContext context = room.context();
  room.lay_out({}, [&] { room.tool->draw(context); });
  room.lay_out({.presses = {{Key::enter}}}, [&] { room.tool->draw(context); });
  CHECK(preferences.at("sound.volume") == "40");
  CHECK(room.hears(Effect::hit));
  CHECK(room.listener.heard().gain == Approx(0.4 * 0.4));
}

TEST_CASE("a hidden window opens no device", "[sound]") {
  Auditorium room;
  for (int frame = 0; frame < 100; ++frame) room.ask_for(Effect::shot, true);
  room.tool.reset();
  CHECK(room.listener.heard().opened == 0);
}

TEST_CASE("the scenes sound what happens in them", "[sound]") {
  using enum Effect;
  const std::map<std::string, std::set<Effect>> expected = {
      {"zigzag", {}},
      {"charge_shot", {shot, big_shot, charge}},
      {"circle_hits", {shot, explosion, hurt}},
      {"rectangle_hits", {shot, hit, explosion}},
      {"movement", {shot}},
      {"aiming", {enemy_shot, hit}},
      {"patterns", {enemy_shot, ring, hit}},
      {"tunnelling", {shot, hit, hurt, pickup}},
      {"waves", {shot, explosion, hurt, win}},
      {"game", {shot, big_shot, enemy_shot, ring, hit, explosion, hurt, pickup, charge, win}}};
  for (const auto& [id, effects] : expected) {
    CAPTURE(id);
    CHECK(effects_in(course::find_chapter(catalog(), id)) == effects);
  }
}

TEST_CASE("chapter 12 sounds the loss of the last life once", "[sound]") {
  const course::Chapter& waves = course::find_chapter(catalog(), "waves");
  course::Play play(waves, waves.lesson().steps.size() - 1);
  play.hand_over({{"start_lives", 1}, {"top", 240}, {"bottom", 240}, {"title_first", 0}});
  sound::Cues all;
  for (int tick = 0; tick < 900; ++tick) {
    play.step_forward();
    for (const sound::Cue& cue : play.world().sounds()) all.push_back(cue);
  }
  CHECK(all == sound::Cues{Effect::hurt, Effect::lose});
}

TEST_CASE("a game warns of its boss once, and ends with one sound", "[sound]") {
  const bool wins = GENERATE(true, false);
  const course::Chapter& game = course::find_chapter(catalog(), "game");
  course::Play play(game, game.lesson().steps.size() - 1);
  play.hand_over(
      {{"autostart", 1}, {"start_s", 136}, {"full_life", 1}, {"lives", wins ? 9.0 : 1.0}});
  std::map<Effect, int> times;
  for (int tick = 0; tick < 3600; ++tick) {
    play.step_forward({.fire = wins});
    for (const sound::Cue& cue : play.world().sounds()) ++times[std::get<Effect>(cue)];
  }
  CHECK(times[Effect::warning] == 1);
  CHECK(times[Effect::win] == (wins ? 1 : 0));
  CHECK(times[Effect::lose] == (wins ? 0 : 1));
}

}  // namespace shmup
