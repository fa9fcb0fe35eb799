// The launcher, the menu, every dialog and the notices, on a phone. With SHMUP_PICTURES naming a
// folder, each screen is also saved there.
#include <fmt/core.h>

#include <array>
#include <cstdlib>

#include "common/app/shell/still.h"
#include "common/app/tools/replays/replay_files.h"
#include "common/exercise/folder.h"
#include "common/platform/files/test_support.h"
#include "common/progress/versions.h"
#include "tests/support/course.h"
#include "tests/support/screen.h"
#include "tests/support/with_variable.h"

namespace shmup {
namespace {

using platform::Key;

struct Device {
  int width;
  int height;
  double text_scale = 1;
};

constexpr std::array<Device, 5> phones = {
    {{390, 664}, {360, 640}, {844, 340}, {360, 640, 1.25}, {844, 340, 1.25}}};

bool share_room(Rect a, Rect b) {
  return a.x + 0.5 < b.right() && b.x + 0.5 < a.right() && a.y + 0.5 < b.bottom() &&
         b.y + 0.5 < a.bottom();
}

bool lies_within(Rect outer, Rect inner) {
  return outer.grown(1).contains(inner.top_left()) && outer.grown(1).contains(inner.bottom_right());
}

// The rest belong to the top bar, or only hold other controls.
bool is_own_target(const std::string& id) {
  return !id.starts_with("bar.") && !id.ends_with(".scroll") && id != "menu.away" &&
         id != "picker.list" && id != "news";
}

// These are cut off at their list's edge, wherever that falls.
bool is_in_a_file_list(const std::string& id) {
  return id.starts_with("picker.entry.") || id.starts_with("picker.shortcut.");
}

struct Handset : testing::Screen {
  Handset(Device device, lesson::Language language)
      : Screen(device.width, device.height, device.text_scale, language),
        name(fmt::format("{}x{}-{}-{}", device.width, device.height, device.text_scale * 100,
                         language.code)) {
    app.settle();
  }

  void open_last_step(const char* chapter_id) {
    const course::Chapter& chapter = course::find_chapter(catalog(), chapter_id);
    app::draw_still(app, {&chapter, chapter.lesson().steps.size() - 1}, 0);
  }

  void choose(const char* entry, const char* expected) {
    app.ui().asked_for = entry;
    wait_for(expected);
  }

  void activate(const char* control) {
    app.ui().set_typing_in("");
    app.ui().set_focus(control);
    app.settle();
    press(Key::enter);
  }

  void wait_for(const std::string& control) {
    CAPTURE(control);
    const double give_up = window.now() + 60;
    while (!app.ui().controls.contains(control) && window.now() < give_up) app.settle();
    REQUIRE(app.ui().controls.contains(control));
    app.settle();
  }

  void save_picture(const std::string& what) {
    const char* folder = std::getenv("SHMUP_PICTURES");
    if (folder == nullptr) return;
    app.draw({}, 0);
    testing::put_bytes(std::filesystem::path(folder) / (what + "-" + name + ".png"),
                       platform::encode_png(window.capture()));
  }

  void check(const std::string& what) {
    ui::Ui& ui = app.ui();
    CAPTURE(what, name, ui.misfits);
    save_picture(what);
    // The screen beneath a dialog has tests of its own.
    for (const std::string& misfit : ui.misfits) CHECK(misfits_beneath.contains(misfit));
    std::map<std::string, Rect> targets = ui.controls;
    std::erase_if(targets, [](const auto& entry) { return !is_own_target(entry.first); });
    CHECK_FALSE(targets.empty());
    std::string lowest = targets.begin()->first;
    for (const auto& [id, area] : targets) {
      check_target(id, targets);
      if (!is_in_a_file_list(id) && area.bottom() > targets.at(lowest).bottom()) lowest = id;
    }
    if (lies_within(ui.screen(), targets.at(lowest))) return;
    CAPTURE(lowest);
    ui.set_focus(lowest);
    app.settle();
    CHECK(lies_within(ui.screen(), ui.controls.at(lowest)));
    save_picture(what + "-end");
  }

  void check_target(const std::string& id, const std::map<std::string, Rect>& targets) {
    ui::Ui& ui = app.ui();
    const Rect area = targets.at(id);
    CAPTURE(id, area.x, area.y, area.w, area.h);
    CHECK(std::min(area.w, area.h) >= ui.target(0) - 0.01);
    if (is_in_a_file_list(id)) return;
    for (const auto& other : targets) {
      if (other.first <= id || is_in_a_file_list(other.first)) continue;
      CAPTURE(other.first);
      CHECK_FALSE(share_room(area, other.second));
    }
    CHECK((area.x >= 0 && area.right() <= ui.screen().w));
  }

  void check_and_close(const std::string& what) {
    check(what);
    activate("dialog.close");
    CHECK_FALSE(app.ui().controls.contains("dialog.close"));
  }

  std::string name;
  std::set<std::string> misfits_beneath;
};

template <class Visit>
void on_every_device(const Visit& visit) {
  std::vector<Device> devices(phones.begin(), phones.end());
  devices.push_back({1366, 650});
  for (const Device& device : devices) {
    for (const lesson::Language language : {lesson::Language::en, lesson::Language::ja}) {
      Handset handset(device, language);
      visit(handset);
    }
  }
  CHECK(lesson::missing_strings().empty());
}

}  // namespace

TEST_CASE("the launcher fits a phone, with Start and more than one chapter in view") {
  on_every_device([](Handset& phone) {
    CAPTURE(phone.name);
    // Its button has the longest label.
    if (phone.store.progress().text_scale > 1) phone.open_last_step("rectangle_hits");
    app::draw_still(phone.app, {}, 0);
    const ui::Ui& ui = phone.app.ui();
    CHECK(lies_within(ui.screen(), ui.controls.at("launcher.continue")));
    CHECK(lies_within(ui.screen(), ui.controls.at("launcher.play")));
    CHECK(ui.controls.at("card.zigzag").y + ui::finger_size < ui.screen().h);
    phone.check("launcher");
  });
}

TEST_CASE("the Studio and its dialogs fit a phone") {
  on_every_device([](Handset& phone) {
    using Kind = app::StudioPlace::Kind;
    // As in a chapter, six tabs do not fit beside large text on a phone's side.
    if (phone.app.ui().screen().h < 300) return;
    phone.app.go_to({.studio = app::StudioPlace()});
    phone.app.settle();
    phone.check("games");
    app::draw_still(phone.app,
                    {.paused = true, .studio = app::StudioPlace{Kind::example, "target"}}, 200);
    phone.check("game");
    for (const char* page : {"calls.page.0", "calls.page.1", "calls.page.2"}) {
      phone.activate("studio.calls");
      phone.activate(page);
      phone.check_and_close(page);
    }
    for (const char* dialog : {"studio.history", "studio.share", "studio.rename"}) {
      phone.activate(dialog);
      phone.check_and_close(dialog);
    }
    phone.activate("code.step");
    phone.check("game-stepping");
    phone.press(Key::escape);
    phone.press(Key::f);
    phone.check("game-large");
    CHECK(phone.app.ui().paint.font_store().missing().empty());
  });
}

TEST_CASE("the menu and the dialogs fit a phone") {
  const testing::ScratchFolder data;
  const testing::WithVariable data_dir("SHMUPLAB_DATA_DIR", data.path());
  on_every_device([](Handset& phone) {
    phone.press(Key::m);
    if (!phone.app.ui().on_phone()) {
      for (const auto& control : phone.app.ui().controls) {
        CAPTURE(control.first);
        if (control.first.starts_with("menu:"))
          CHECK(lies_within(phone.app.ui().screen(), control.second));
      }
    }
    phone.check("menu");
    phone.press(Key::escape);
    phone.press(Key::f1);
    phone.check_and_close("help");
    phone.choose("sound.volume_menu", "dialog.close");
    phone.check_and_close("volume");
    phone.choose("scene.paste", "scene.open");
    phone.check_and_close("paste");
    phone.choose("transfer.import", "picker.accept");
    phone.check_and_close("import");
    phone.choose("transfer.export", "picker.accept");
    phone.check_and_close("save");
    phone.choose("export.menu.game", "export.go");
    phone.check_and_close("export");
    phone.choose("menu.exercises", "exercises.folder");
    phone.check_and_close("exercises");

    progress::Progress& mine = phone.store.progress();
    mine.formulas["zigzag_y"] = {"base_y + amplitude * sin(angle_deg * pi / 180)"};
    progress::keep_as_spare(mine, "zigzag_y", "base_y + amplitude * sin(angle_deg)");
    progress::keep_as_spare(mine, "zigzag_y", "base_y");
    phone.choose("transfer.spares", "dialog.close");
    phone.check_and_close("versions");

    const testing::ScratchFolder exercises;
    exercise::watch_folder(mine, exercises.path());
    phone.choose("menu.exercises", "exercise.frame_index");
    phone.check_and_close("exercise-list");

    phone.open_last_step("game");
    phone.misfits_beneath = phone.app.ui().misfits;
    app::save_replay(phone.app.chapter_screen()->study().play());
    phone.press(Key::o, true);
    phone.wait_for("replay.0");
    phone.check_and_close("replays");
  });
}

TEST_CASE("the sprite dialog fits a phone") {
  on_every_device([](Handset& phone) {
    phone.choose("sprite.menu", "sprite.pick");
    phone.check_and_close("sprites");
    for (const std::string file : {"magenta_strip_194x22.bmp", "pad.json"}) {
      phone.app.draw({.dropped_files = {SHMUP_ROOT "/tests/data/sprites/" + file}}, 0);
      phone.wait_for("sprite.sheet");
      phone.check("sheet-" + file.substr(0, 3));
      phone.activate("sprite.use.enemy");
    }
  });
}

TEST_CASE("the box for a pasted scene stays above the keyboard") {
  for (const Device& device : phones) {
    Handset phone(device, lesson::Language::ja);
    phone.window.pretend({.in_use = true, .keyboard_height = 0.55 * device.height});
    phone.choose("scene.paste", "scene.open");
    phone.check("paste-keyboard");
  }
}

TEST_CASE("a notice and long news push the screen aside, and short news stays in the top bar") {
  on_every_device([](Handset& phone) {
    CAPTURE(phone.name);
    ui::Ui& ui = phone.app.ui();
    phone.open_last_step("charge_shot");
    const Rect whole = ui.screen();
    const Rect scene = ui.controls.at("scene");
    const auto check_strip = [&](const std::string& id) {
      phone.wait_for(id + ".close");
      phone.save_picture(id);
      const Rect button = ui.controls.at(id + ".close");
      CHECK(lies_within(whole, button));
      CHECK(button.h >= ui.target(0));
      CHECK(button.y >= ui.screen().bottom());
      CHECK(lies_within(ui.screen(), ui.controls.at("scene")));
      for (const char* tab : {"tab.lesson", "tab.code", "time.pause", "bar.fill"}) {
        if (!ui.on_phone()) break;
        CAPTURE(id, tab);
        const Rect area = ui.controls.at(tab);
        CHECK(std::min(area.w, area.h) * ui.paint.scale() >= ui::finger_size);
        CHECK(lies_within(ui.screen(), area));
      }
      phone.activate((id + ".close").c_str());
      CHECK(ui.screen() == whole);
    };
    ui.notices.tell(ui::Topic::progress, {"progress.disk_full", {"progress.json"}});
    check_strip("notice");
    ui.news = {"save.done", {std::string(400, 'x')}};
    check_strip("news");

    ui.news = {"save.done", {"a.png"}};
    phone.app.settle();
    phone.save_picture("short-news");
    CHECK(ui.screen() == whole);
    if (ui.by_finger()) CHECK(ui.controls.at("news").bottom() <= scene.y);
  });
}

}  // namespace shmup
