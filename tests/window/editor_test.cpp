// The formula box, under real keys and a real mouse.
#include <imgui.h>

#include "tests/support/screen.h"
#include "tests/window/desk.h"

namespace shmup {
namespace {

class BoxDesk : public testing::Desk {
 public:
  explicit BoxDesk(const std::string& text) {
    open("zigzag", "write");
    play().set_paused(true);
    study().type(text);
    click("task.0.write");
  }

  std::string typed() { return study().typed(); }
  Rect box() { return app.ui().controls.at("write.text"); }
  Rect caret() {
    app.settle();
    return app.ui().caret.value_or(Rect());
  }
  bool caret_in_view() {
    return app.ui().screen().contains(caret().centre()) && box().contains(caret().centre());
  }
  std::string over_caret() { return over_point(caret().centre()); }
};

std::string repeated(const std::string& piece, int times) {
  std::string text;
  for (int i = 0; i < times; ++i) text += piece;
  return text;
}

}  // namespace

TEST_CASE("the box selects, cuts, pastes, undoes and is left and opened by keys") {
  BoxDesk desk("base_y + 10");
  desk.key("ctrl+shift+Left ctrl+x Home ctrl+v Delete");
  CHECK(desk.typed() == "10ase_y + ");
  desk.key("ctrl+z ctrl+z ctrl+z");
  CHECK(desk.typed() == "base_y + 10");
  desk.key("ctrl+y ctrl+BackSpace Return shift+Insert");
  CHECK(desk.typed() == "base_y \n10");
  desk.key("ctrl+Home shift+End ctrl+c");
  CHECK(desk.app.ui().clipboard() == "base_y ");

  desk.key("Tab");
  CHECK(desk.app.ui().typing_in().empty());
  desk.tab_to("write.text");
  desk.key("Return n");
  CHECK(desk.typed() == "base_y \n10n");
  desk.key("Escape");
  CHECK(desk.app.ui().typing_in().empty());
  CHECK(desk.app.chapter_screen() != nullptr);
}

TEST_CASE("a loop's box opens from its code, has its own switch, and closes again") {
  testing::Desk desk;
  desk.open("charge_shot", "slots");
  desk.click("code.write_loop");
  desk.key("minus 1");
  CHECK(desk.study().typed() == "-1");
  CHECK(desk.study().runs_mine("find_free_slot"));
  desk.key("Escape");
  desk.click("file.reference");
  CHECK_FALSE(desk.study().runs_mine("find_free_slot"));
  desk.click("write.close");
  CHECK(desk.app.ui().controls.contains("code.write_loop"));
}

TEST_CASE("the box takes keys in the frame in which it opens") {
  testing::Desk desk;
  desk.open("zigzag", "write");
  desk.study().type("base_y");
  desk.xdotool(desk.over("task.0.write") + "click 1 key --delay 0 ctrl+a 7");
  CHECK(desk.study().typed() == "7");
}

TEST_CASE("a long line wraps, and the arrows and the mouse follow its rows") {
  const std::string text = repeated("base_y + ", 30) + "1";
  BoxDesk desk(text);
  const Rect end = desk.caret();
  CHECK(desk.caret_in_view());
  desk.key("Up");
  CHECK(desk.caret().y == end.y - 20);
  CHECK(desk.caret().x == Approx(end.x).margin(5));
  desk.key("Down x BackSpace");
  CHECK(desk.caret() == end);

  const std::string at_end = desk.over_caret();
  desk.key("Home Right Right");
  CHECK(desk.caret().y <= end.y - 40);
  const std::string in_first_word = desk.over_caret();
  desk.xdotool(at_end + "mousedown 1 " + in_first_word + "mouseup 1 key ctrl+c");
  CHECK(desk.app.ui().clipboard() == text.substr(2));
  desk.xdotool(in_first_word + "click --repeat 2 --delay 1 1 key 5");
  CHECK(desk.typed() == "5" + text.substr(6));
  desk.click("time.pause");
  CHECK(desk.app.ui().typing_in().empty());
}

TEST_CASE("a megabyte in the box costs a frame little, and a waiting box draws nothing") {
  BoxDesk desk("");
  const auto vertices = [&] {
    desk.app.draw({}, 0);
    return ImGui::GetDrawData()->TotalVtxCount;
  };
  const int when_empty = vertices();
  desk.app.ui().copy_to_clipboard(repeated("1+", 500'000));
  desk.key("ctrl+v 2");
  CHECK(desk.typed().size() == 1'000'001);
  CHECK(desk.caret_in_view());
  CHECK(vertices() < when_empty + 10'000);
  CHECK(desk.eventually([&] { return !desk.app.frame(); }));
  CHECK(desk.app.ui().typing_in() == "write.text");
}

TEST_CASE("the box for a scene opens what is typed in it") {
  testing::Desk desk;
  desk.app.ui().copy_to_clipboard("no scene");
  desk.choose("scene.paste");
  desk.xdotool("type '?chapter=zigzag&step=3'");
  desk.key("Return");
  CHECK(desk.study().chapter().id == "zigzag");
  CHECK(desk.play().step_index() == 2);
}

TEST_CASE("on a phone the caret, the keys and the verdict stay above the keyboard") {
  const auto [width, height, keyboard] =
      GENERATE(std::array{390, 664, 350}, std::array{360, 640, 330}, std::array{844, 340, 220});
  CAPTURE(width);
  testing::Screen phone(width, height, 1, lesson::Language::ja);
  app::App& app = phone.app;
  app.go_to({&course::find_chapter(catalog(), "circle_hits"), 7});
  app.chapter_screen()->open_formula_box();
  app.chapter_screen()->show_tab(app::Tab::code);
  app.chapter_screen()->study().type(repeated("x1 - x0 + ", 40) + "r0 < r1");
  app.settle();
  phone.window.pretend({.in_use = true, .keyboard_height = 1.0 * keyboard});
  ui::Ui& ui = app.ui();
  ui.set_typing_in("write.text");
  app.settle();

  const Rect keys = ui.controls.at("keys.names");
  const Rect box = ui.controls.at("write.text");
  CHECK(box.y >= 0);
  CHECK(box.contains(ui.caret.value_or(Rect()).centre()));
  CHECK((box.bottom() <= keys.y - 40 || (box.bottom() <= keys.y && box.w < width * 0.6)));
  for (const char* id : {"key x0", "key (", "keys.undo", "keys.redo", "keys.left", "keys.right"}) {
    const Rect key = ui.controls.at(id);
    CHECK(std::min(key.w, key.h) >= ui::finger_size);
    CHECK(ui.screen().contains(key.bottom_right()));
  }

  // The verdict is long and short by turns.
  course::Study& study = app.chapter_screen()->study();
  const auto top_of_box_with = [&](const std::string& text) {
    study.type(text);
    app.settle();
    return ui.controls.at("write.text").y;
  };
  const double top = top_of_box_with("x1 < r0");
  CHECK(top_of_box_with("x1 < ") == top);
}

}  // namespace shmup
