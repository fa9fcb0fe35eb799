// The games that a learner starts from, played in the machine.
#include <fmt/core.h>

#include <set>

#include "chapters/02_zigzag/logic.h"
#include "chapters/09_paths/logic_scene.h"
#include "common/cpp/scan/lexer.h"
#include "common/embedded/files.h"
#include "common/lesson/code_words.h"
#include "common/studio/code/sliders.h"
#include "common/text/text.h"
#include "tests/support/games.h"

namespace shmup {
namespace {

using studio::GameWorld;
using testing::built;

studio::Game english_example(const char* id) {
  return studio::example(id, lesson::Language::en);
}

double watched(const GameWorld& world, std::string_view name) {
  for (const studio::Watch& watch : world.watches()) {
    if (watch.name == name) return watch.value;
  }
  FAIL("nothing watches " << name);
  return 0;
}

bool says(const GameWorld& world, std::string_view words) {
  const std::vector<std::string> texts = world.draw().texts;
  return std::any_of(texts.begin(), texts.end(), [&](const std::string& text) {
    return text.find(words) != std::string::npos;
  });
}

// False if a minute and a half goes by first.
bool play_until_it_says(GameWorld& world, std::string_view words, Input input) {
  for (int tick = 0; tick < 5400; ++tick) {
    world.update(input);
    if (tick % 30 == 0 && says(world, words)) return true;
  }
  return false;
}

std::vector<Vec2> places_drawn(const GameWorld& world, std::string_view sprite) {
  std::vector<Vec2> places;
  for (const studio::Shape& shape : world.draw().shapes) {
    if (shape.kind == studio::Shape::Kind::sprite &&
        world.build().sprites()[static_cast<std::size_t>(shape.item)].name == sprite)
      places.push_back(shape.a);
  }
  return places;
}

// A game's own `held` hides shmup.h's, so this flies it with the keys that a player has. Every
// tenth of a second it takes the way that is safest for the next third of one.
studio::Game with_pilot(studio::Game game, std::string_view senses) {
  game.source = fmt::format("bool held(Key key);\n{}\n{}\n{}", game.source, senses, R"(
Vec2 way;
int chosen_at = -1;
double cost_of(Vec2 step) {
  double cost = distance(ship + step * 24, goal());
  for (int ahead = 2; ahead <= 20; ahead += 3) {
    Vec2 at = ship + step * 4 * std::min(ahead, 12);
    if (!on_screen(at, -24)) cost += 100;
    for (auto& bullet : bullets)
      if (distance(bullet.at + bullet.velocity * ahead, at) < 18) cost += 9000.0 / ahead;
    if (is_near_an_enemy(at)) cost += 4000.0 / ahead;
  }
  return cost;
}
bool held(Key key) {
  if (tick() % 6 == 0 && chosen_at != tick()) {
    chosen_at = tick();
    double least = 1e9;
    for (double x : {0.0, -1.0, 1.0}) {
      for (double y : {0.0, -1.0, 1.0}) {
        double cost = cost_of({x, y});
        if (cost < least) way = {x, y};
        least = std::min(least, cost);
      }
    }
  }
  if (key == Key::left) return way.x < 0;
  if (key == Key::right) return way.x > 0;
  if (key == Key::up) return way.y < 0;
  return key == Key::fire || way.y > 0;
}
)");
  return game;
}

// With the sliders that only change what the chapter shows left alone.
std::unique_ptr<sim::World> scene_with_any_sliders(const course::Chapter& chapter, Random& random) {
  const std::set<std::string> only_shown = {"picked", "by_hand", "hand_u"};
  std::unique_ptr<sim::World> world = chapter.make_world();
  for (std::size_t i = 0; i < chapter.parameters.size(); ++i) {
    if (!only_shown.contains(chapter.parameters[i].key))
      world->set(i, testing::any_value(chapter.parameters[i], random));
  }
  world->restart();
  return world;
}

// Plays a chapter's scene and what it sends to the Studio side by side, until `agree` says false.
void compare_with_chapter(
    const char* id,
    const std::function<bool(const GameWorld&, const std::function<double(const char*)>&)>& agree) {
  const course::Chapter& chapter = course::find_chapter(catalog(), id);
  Random random{3};
  for (int round = 0; round < 12; ++round) {
    const auto scene = round == 0 ? chapter.make_world() : scene_with_any_sliders(chapter, random);
    const studio::Game game = studio::sent_to_studio(chapter, *scene, lesson::Language::en);
    CAPTURE(game.source);
    GameWorld world(built(game));
    const auto reading = [&](const char* name) { return chapter.measure(*scene, name).value(); };
    Input input;
    for (int tick = 1; tick <= 400; ++tick) {
      CAPTURE(tick);
      input = testing::vary(input, random);
      scene->update(input);
      world.update(input);
      if (!agree(world, reading)) break;
    }
  }
}

}  // namespace

TEST_CASE("every example takes 3000 ticks of any keys, and does not keep growing", "[studio]") {
  for (const char* id : studio::example_ids) {
    CAPTURE(id);
    GameWorld world(built(english_example(id)));
    std::size_t size_at_half = 0;
    Random random{11};
    Input input;
    bool has_sounded = false;
    for (int tick = 0; tick < 3000 && !world.fault(); ++tick) {
      input = testing::vary(input, random);
      world.update(input);
      if (tick < 1500) size_at_half = std::max(size_at_half, world.size_in_bytes());
      has_sounded = has_sounded || !world.sounds().empty();
      if (tick % 5 == 0 && world.draw().fault) FAIL("draw faults at tick " << tick);
    }
    CHECK_FALSE(world.fault());
    CHECK(has_sounded);
    CHECK(world.size_in_bytes() < size_at_half * 3 / 2);
  }
}

TEST_CASE("a game that is lost starts again at a new press of fire, and not before", "[studio]") {
  for (const char* id : {"rocks", "target", "flower", "duel", "shooter"}) {
    CAPTURE(id);
    GameWorld world(built(english_example(id)));
    for (int tick = 0; tick < 200; ++tick) world.update({});
    CHECK_FALSE(says(world, "again"));  // this moment is its thumbnail
    REQUIRE(play_until_it_says(world, "again", {.fire = true}));
    CHECK_FALSE(says(world, "You win"));
    for (int tick = 0; tick < 60; ++tick) world.update({.fire = tick < 59});
    CHECK(says(world, "again"));
    for (int tick = 0; tick < 30; ++tick) world.update({.fire = true});
    CHECK_FALSE(says(world, "again"));
  }
}

TEST_CASE("the shooter and the duel can be won", "[studio]") {
  GameWorld shooter(built(with_pilot(english_example("shooter"), R"(
Vec2 goal() {
  if (!powers.empty()) return powers[0].at;
  if (!hearts.empty()) return hearts[0].at;
  for (Enemy enemy : enemies)
    if (enemy.at.x > ship.x + 60) return {120, enemy.at.y};
  return {120, 240};
}
bool is_near_an_enemy(Vec2 at) {
  for (Enemy& enemy : enemies)
    if (distance(enemy.at, at) < enemy.radius + 40) return true;
  return false;
})")));
  CHECK(play_until_it_says(shooter, "You win", {.fire = true}));

  GameWorld duel(built(with_pilot(english_example("duel"), R"(
Vec2 goal() { return {200, boss.y}; }
bool is_near_an_enemy(Vec2 at) { return distance(boss, at) < 100; })")));
  CHECK(play_until_it_says(duel, "You win", {.fire = true}));
}

TEST_CASE("a scene that is sent to the Studio moves as it did in its chapter", "[studio]") {
  const auto leaders_agree = [](const GameWorld& world, const auto& reading) {
    REQUIRE(watched(world, "x") == Approx(reading("x")).margin(1e-6));
    REQUIRE(watched(world, "y") == Approx(reading("y")).margin(1e-6));
    return true;
  };
  // The chapter's moths fly on for ever, and the game's come round again.
  compare_with_chapter("zigzag", [&](const GameWorld& world, const auto& reading) {
    return reading("x") > -39 && leaders_agree(world, reading);
  });
  compare_with_chapter("paths", leaders_agree);
  compare_with_chapter("patterns", [](const GameWorld& world, const auto& reading) {
    REQUIRE(static_cast<double>(places_drawn(world, "bullet").size()) == reading("bullets"));
    REQUIRE(watched(world, "hits") == reading("hits"));
    return true;
  });
}

TEST_CASE("the enemies behind the leader are where their chapter has them too", "[studio]") {
  const auto check_line = [](const char* id, const char* sprite, const auto& settings,
                             const auto& place_of) {
    studio::Game game = testing::scene_game(id);
    game.source = studio::with_sliders_at(game.source, {{"enemies", 8}});
    GameWorld world(built(game));
    auto state = start(settings);
    for (int tick = 0; tick < 130; ++tick) {
      world.update({});
      update(state, settings, {});
    }
    const std::vector<Vec2> places = places_drawn(world, sprite);
    REQUIRE(places.size() == 8);
    for (std::size_t i = 0; i < places.size(); ++i) {
      CHECK(places[i].x == Approx(place_of(state.enemies[i]).x));
      CHECK(places[i].y == Approx(place_of(state.enemies[i]).y));
    }
  };
  check_line("zigzag", "moth", zigzag::Settings{.enemies = 8}, [](const zigzag::Enemy& enemy) {
    return Vec2{enemy.x, enemy.y};
  });
  check_line("paths", "raider", paths::Settings{.enemies = 8}, [](const paths::Enemy& enemy) {
    return enemy.position + Vec2{0, 100};  // its field is centred
  });
}

TEST_CASE("a scene's sliders have their chapter's ranges", "[studio]") {
  for (const char* id : testing::scene_ids) {
    const sim::Parameters& parameters = course::find_chapter(catalog(), id).parameters;
    for (const studio::Slider& slider : studio::sliders_in(testing::scene_game(id).source).sound) {
      CAPTURE(id, slider.parameter.key);
      const sim::Parameter& taught = parameters[sim::index_of(parameters, slider.parameter.key)];
      CHECK(slider.parameter.min == taught.min);
      CHECK(slider.parameter.max == taught.max);
      CHECK((taught.whole || !slider.parameter.whole));
    }
  }
}

TEST_CASE("the Studio's comments and titles are in Japanese too, and its lines are narrow",
          "[studio]") {
  const auto stays_english = [](std::string_view comment) {
    return comment == "//" || comment.starts_with("// slider ") ||
           comment.starts_with("// For example: ") || comment.starts_with("// namespace ");
  };
  int comments = 0;
  for (const embedded::File& file : embedded::content_files()) {
    if (!file.path.starts_with("templates/studio/") || file.path.ends_with(".json")) continue;
    CAPTURE(file.path);
    const cpp::Tokens english = cpp::scan(file.bytes);
    const cpp::Tokens japanese = cpp::scan(lesson::source_in(lesson::Language::ja, file.path));
    REQUIRE(english.size() == japanese.size());
    for (std::size_t i = 0; i < english.size(); ++i) {
      const std::string_view text = english[i].text;
      if (english[i].kind != cpp::Token::Kind::comment) continue;
      CAPTURE(text);
      CHECK((japanese[i].text == text) == stays_english(text));
      CHECK(japanese[i].text.starts_with("// ---- ") == text.starts_with("// ---- "));
      comments += 1;
    }
    if (file.path == studio::calls_header) continue;
    CHECK(studio::sliders_in(file.bytes).bad_lines.empty());
    for (const std::string_view line : split_lines(file.bytes)) CHECK(line.size() <= 64);
  }
  CHECK(comments > 100);
  for (const lesson::Language language : {lesson::Language::en, lesson::Language::ja}) {
    const lesson::Strings& strings = lesson::strings_of(language, "");
    for (const std::string id : studio::example_ids) {
      CHECK(strings.contains("example." + id));
      CHECK(count_characters(strings.at("example." + id + ".about")) < 60);
    }
  }
}

}  // namespace shmup
