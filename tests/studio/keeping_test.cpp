// Games on disk: kills, full disks, two windows, another editor and another computer.
#include <sys/resource.h>

#include <csignal>
#include <thread>

#include "common/embedded/files.h"
#include "common/platform/files/test_support.h"
#include "common/studio/work/shelf.h"
#include "tests/support/catch.h"

namespace shmup {
namespace {

using studio::Shelf;
using testing::ScratchFolder;

std::set<std::string> past_texts(const studio::GameFile& file) {
  std::set<std::string> texts;
  for (const studio::PastVersion& version : file.past().list()) texts.insert(version.text());
  return texts;
}

std::shared_ptr<const sprites::Art> moth_art() {
  return studio::art_from(embedded::read("assets/sprites/moth.png"), {10, 20, 30, 40});
}

std::string notice_keys(Shelf& shelf) {
  std::string keys;
  for (const Message& notice : shelf.take_notices()) keys += notice.key + " ";
  return keys;
}

TEST_CASE("games and their pictures are there after a restart, each under its own name") {
  const ScratchFolder data;
  {
    Shelf shelf(data.path());
    shelf.add({"弾幕", "one", {{"bat", moth_art()}}})->edit("two");
    shelf.add({"弾幕", "three"});
    shelf.add({"../up", "four"});
  }
  Shelf shelf(data.path());
  const std::vector<std::string> names = shelf.names();
  CHECK(std::set(names.begin(), names.end()) == std::set<std::string>{"弾幕", "弾幕 2", "___up"});
  const studio::Game game = shelf.open("弾幕")->game();
  CHECK(game.source == "two");
  CHECK(game.art.at("bat")->durations_ms == std::vector{10, 20, 30, 40});
  CHECK(game.art.at("bat")->strip.pixels == moth_art()->strip.pixels);
  CHECK(testing::bytes_of(data / "games/弾幕 2/game.cpp") == "three");
  CHECK_THROWS_WITH(shelf.open("../games/弾幕"), "games.unknown");
}

TEST_CASE("a game keeps its past when it is renamed, removed and brought back") {
  const ScratchFolder data;
  Shelf shelf(data.path());
  shelf.add({"a", std::string(500, 'x')});
  shelf.add({"b", "other"});
  shelf.save_now();
  shelf.open("a")->edit("");
  CHECK(shelf.rename("a", "b") == "b 2");
  shelf.remove("b 2");
  CHECK(shelf.names() == std::vector<std::string>{"b"});
  CHECK(shelf.bring_back(shelf.removed_names().at(0)) == "b 2");
  CHECK(past_texts(*shelf.open("b 2")).contains(std::string(500, 'x')));
}

TEST_CASE("typing makes a version every two minutes, and old ones thin out") {
  const ScratchFolder data;
  studio::PastVersions past(data.path());
  std::string text;
  for (std::int64_t second = 1000; second < 1300; second += 10)
    REQUIRE(!past.follow(text += "x", second));
  REQUIRE(past.list().size() == 3);
  CHECK(past.list().front().text() == text);
  for (std::int64_t hour = 1; hour <= 220; ++hour) REQUIRE(!past.follow(text += "x", 3600 * hour));
  CHECK(past.list().size() == studio::PastVersions::most_kept);
  CHECK(past.list().back().unix_seconds == 1000);
}

TEST_CASE("when two windows type at once, one text wins and the other is in the past") {
  const ScratchFolder data;
  Shelf(data.path()).add({"g", "start"});
  Shelf first(data.path());
  Shelf second(data.path());
  const auto one = first.open("g");
  const auto two = second.open("g");
  one->edit("from one");
  two->edit("from two");
  first.save_now();
  second.save_now();
  CHECK(notice_keys(second) == "games.changed_meanwhile ");
  for (int look = 0; look < 3; ++look) first.save_now();
  CHECK(one->game().source == "from two");
  one->edit("from two, and more");
  first.save_now();
  CHECK(past_texts(*one).contains("start"));
  CHECK(past_texts(*one).contains("from one"));
}

TEST_CASE("another editor's save is taken up, and an open game never writes unasked") {
  const ScratchFolder data;
  const std::filesystem::path path = data / "mine.cpp";
  testing::put_bytes(path, "\xEF\xBB\xBFone\r\n");
  Shelf shelf(data / "data");
  const auto file = shelf.open_file(path);
  shelf.save_now();
  CHECK(file->game().source == "one\n");
  CHECK(testing::bytes_of(path) == "\xEF\xBB\xBFone\r\n");
  testing::put_bytes(path, "// \x92\x65\x96\x8B\r\n");
  for (int look = 0; look < 3; ++look) shelf.save_now();
  CHECK(file->game().source == "// 弾幕\n");
  CHECK(past_texts(*file).contains("one\n"));

  testing::put_bytes(path, std::string(studio::max_game_bytes + 1, ' '));
  file->edit("typed");
  shelf.save_now();
  CHECK(notice_keys(shelf) == "games.in_file ");
  CHECK(std::filesystem::file_size(path) == studio::max_game_bytes + 1);
  std::filesystem::remove(path);
  shelf.save_now();
  CHECK(testing::bytes_of(path) == "typed");
}

TEST_CASE("a picture that is replaced or taken out is kept, whatever its file was called") {
  const ScratchFolder data;
  std::filesystem::create_directory(data / "art");
  testing::put_bytes(data / "mine.cpp", "text");
  testing::put_bytes(data / "art/hero.png", "a sheet of the learner's");
  testing::put_bytes(data / "art/My Bat.png", embedded::read("assets/sprites/moth.png"));
  Shelf shelf(data / "data");
  const auto file = shelf.open_file(data / "mine.cpp");
  file->set_art("hero", moth_art());
  file->set_art("my_bat", nullptr);
  shelf.save_now();
  std::vector<Message> warnings;
  const studio::OwnArt art = studio::read_game(data / "mine.cpp", warnings).art;
  CHECK((art.size() == 1 && art.contains("hero")));
  std::set<std::string> kept;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(data / "data")) {
    if (entry.is_regular_file()) kept.insert(testing::bytes_of(entry.path()));
  }
  CHECK(kept.contains("a sheet of the learner's"));
  CHECK(kept.contains(std::string(embedded::read("assets/sprites/moth.png"))));
}

TEST_CASE("a picture that was taken out can be put back after a restart, with its times") {
  const ScratchFolder data;
  const studio::Game whole = {"g", "one", {{"bat", moth_art()}}};
  {
    Shelf shelf(data.path());
    const auto file = shelf.add(whole);
    shelf.save_now();
    CHECK(file->removed_art().empty());
    file->set_art("bat", nullptr);
  }
  CHECK(studio::are_alike({"g", "one", Shelf(data.path()).open("g")->removed_art()}, whole));
}

TEST_CASE("a game that another window has removed comes back whole when it is changed") {
  const ScratchFolder data;
  Shelf shelf(data.path());
  const auto file = shelf.add({"g", "one", {{"bat", moth_art()}}});
  shelf.save_now();
  Shelf(data.path()).remove("g");
  file->edit("two");
  shelf.save_now();
  CHECK(
      studio::are_alike(Shelf(data.path()).open("g")->game(), {"", "two", {{"bat", moth_art()}}}));
}

TEST_CASE("one game that cannot be read leaves the others to be exported") {
  const ScratchFolder data;
  Shelf(data.path()).add({"good", "text"});
  Shelf(data.path()).add({"bad", std::string(studio::max_game_bytes + 1, ' ')});
  Shelf shelf(data.path());
  CHECK(shelf.games().size() == 1);
  CHECK(notice_keys(shelf) == "games.in_file ");
}

TEST_CASE("a full disk gives one warning, and a game that was closed meanwhile is saved later") {
  const ScratchFolder data;
  const testing::Child app([&](const auto& say) {
    Shelf shelf(data.path());
    shelf.add({"g", "short"});
    shelf.save_now();
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full = {100, usual.rlim_max};
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    setrlimit(RLIMIT_FSIZE, &full);
    shelf.open("g")->edit(std::string(300, 'x'));
    for (int look = 0; look < 3; ++look) shelf.save_now();
    say(notice_keys(shelf) + testing::bytes_of(data / "games/g/game.cpp"));
    setrlimit(RLIMIT_FSIZE, &usual);
    shelf.save_now();
    say(notice_keys(shelf) + std::to_string(testing::bytes_of(data / "games/g/game.cpp").size()));
  });
  CHECK(app.remaining_lines() == "games.disk_full short\ngames.saving_again 300\n");
}

TEST_CASE("a kill in mid-save leaves a whole text, at least as new as the last that was saved") {
  const ScratchFolder data;
  const auto text = [](std::size_t number) { return std::string(20'000 + number, 'x') + ";"; };
  Shelf(data.path()).add({"g", text(0)});
  for (int round = 0; round < 8; ++round) {
    std::size_t saved = 0;
    {
      const testing::Child app([&](const auto& say) {
        Shelf shelf(data.path());
        for (std::size_t number = 1;; ++number) {
          shelf.open("g")->edit(text(number));
          shelf.save_now();
          say(std::to_string(number));
        }
      });
      saved = std::stoul(app.next_line());
      std::this_thread::sleep_for(std::chrono::microseconds(300 * round));
    }
    const std::string found = Shelf(data.path()).open("g")->game().source;
    REQUIRE(found.size() >= text(saved).size());
    REQUIRE(found.ends_with("x;"));
  }
}

TEST_CASE("a later release's games are played but not written") {
  const ScratchFolder data;
  Shelf(data.path()).add({"g", "kept"});
  REQUIRE(testing::bytes_of(data / "games/version.txt") == "1\n");
  testing::put_bytes(data / "games/version.txt", "2\n");
  Shelf shelf(data.path());
  const auto file = shelf.open("g");
  file->edit("changed");
  shelf.save_now();
  CHECK(notice_keys(shelf) == "games.newer_folder ");
  CHECK(file->is_in_trouble());
  CHECK(testing::bytes_of(data / "games/g/game.cpp") == "kept");
}

TEST_CASE("a parcel carries games whole, and can stand inside a page") {
  const std::string source = "// </script><!-- 弾 \"\\\n";
  const std::string text = studio::parcel_of({{"<b>", source, {{"bat", moth_art()}}}, {"two", ""}});
  CHECK(text.find('<') == std::string::npos);
  const std::vector<studio::Game> games = studio::read_parcel(text);
  REQUIRE(games.size() == 2);
  CHECK(games[0].source == source);
  CHECK(games[0].art.at("bat")->strip.pixels == moth_art()->strip.pixels);
  CHECK_THROWS_WITH(studio::read_parcel(text, 96 * 24 - 1), "games.too_many_pixels");
  for (std::size_t cut = 0; cut < text.size(); cut += 97)
    CHECK_THROWS_WITH(studio::read_parcel(text.substr(0, cut)), "games.damaged");
}

TEST_CASE("format 1 of a parcel opens, and others are refused with the cause") {
  CHECK(studio::read_parcel(R"({"shmuplab_games":1,"games":[{"name":"con","source":"a"}]})")
            .at(0)
            .name == "con_");
  CHECK_THROWS_WITH(studio::read_parcel(R"({"shmuplab_games":2,"games":7})"), "games.newer");
  CHECK_THROWS_WITH(studio::read_parcel(R"({"shmuplab_games":1,"games":[]})"), "games.none");
  CHECK_THROWS_WITH(
      studio::read_parcel(
          R"({"shmuplab_games":1,"games":[{"name":"","source":"","art":{"a":{"png":"zz","durations_ms":[]}}}]})"),
      "games.bad_art");
}

TEST_CASE("any file's name gives a sprite a name that compiles") {
  CHECK(studio::as_sprite_name("Enemy Red (2)") == "enemy_red_2");
  CHECK(studio::as_sprite_name("8-bit") == "my_8_bit");
  CHECK(studio::as_sprite_name("new") == "my_new");
  CHECK(studio::as_sprite_name("assert") == "my_assert");
  CHECK(studio::as_sprite_name("りゅう") == "picture");
  CHECK(studio::as_sprite_name("__x") == "x");
}

}  // namespace
}  // namespace shmup
