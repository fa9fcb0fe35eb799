// Copy scene and Paste scene.
#include <algorithm>

#include "common/app/tools/scene_link/scene_link.h"
#include "common/app/tools/scene_link/scene_moment.h"
#include "common/app/tools/tool.h"
#include "common/platform/window/host.h"
#include "common/ui/editor/editor.h"
#include "common/ui/layout/split.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::app {
namespace {

class SceneTool : public Tool {
 public:
  ui::Topic topic() const override { return ui::Topic::place; }

  std::vector<MenuEntry> entries(const ToolContext& context) override {
    return {{copy_key(), copy, context.screen != nullptr, {}, "Ctrl+C"},
            {"scene.paste", [this](ToolContext& now) { paste_or_ask(now); }, true, {}, "Ctrl+V"}};
  }

  void draw(ToolContext& context) override {
    ui::Ui& ui = context.ui;
    if (asking_) return draw_box(context);
    if (context.screen != nullptr && ui.take(ui::Key::c, true)) ui.asked_for = copy_key();
    if (ui.take(ui::Key::v, true)) open(context, ui.clipboard());
  }

  bool modal() const override { return asking_; }

 private:
  static const char* copy_key() {
    return platform::in_browser() ? "scene.copy_link" : "scene.copy";
  }

  static void copy(ToolContext& context) {
    const course::Play& play = context.screen->study().play();
    auto [scene, whole] = scene_to_share(play);
    if (scene.chapter->workbook != nullptr) scene = without_worksheet(context.catalog, scene);
    const std::string line =
        platform::in_browser() ? scene_link(scene, platform::page_address(), context.ui.tr.language)
                               : scene_command(scene);
    context.ui.copy_to_clipboard(line);
    constexpr std::size_t most_shown = 160;
    const std::string shown = line.size() > most_shown ? line.substr(0, most_shown) + "…" : line;
    const bool has_answers = !play.code().texts.empty() || !play.code().overrides.files.empty();
    context.ui.news = {"scene.copied",
                       {shown},
                       {{!whole          ? "scene.past_too_long"
                         : has_answers   ? "scene.without_code"
                         : play.paused() ? "scene.this_moment"
                                         : "scene.from_start"}}};
  }

  void open(ToolContext& context, const std::string& text) {
    ui::Ui& ui = context.ui;
    ui.notices.try_again(topic());
    try {
      const Destination where = read_pasted_scene(context.catalog, text);
      context.destination = where;
      asking_ = false;
      if (where.chapter == nullptr) return;
      ui.news = {"scene.opened",
                 {where.chapter->number > 0 ? std::to_string(where.chapter->number)
                                            : where.chapter->lesson().title,
                  std::to_string(where.step + 1)}};
    } catch (const BadInput& cause) {
      throw BadInput({"scene.cannot_open", {}, {cause.message}});
    }
  }

  // A page may read the clipboard only as it is pasted, so there it always takes the box.
  void paste_or_ask(ToolContext& context) {
    const std::string text = platform::in_browser() ? "" : context.ui.clipboard();
    if (mentions_a_scene(text)) return open(context, text);
    asking_ = true;
    box_.model().reset("");
    context.ui.set_typing_in("scene.text");
  }

  void draw_box(ToolContext& context) {
    ui::Ui& ui = context.ui;
    const ui::Dialog dialog(ui, {620, 270}, ui.tr("scene.paste"));
    constexpr double tallest_box = 160;
    Rect page = dialog.page();
    ui::cut_bottom(page, 6);
    // On its side, a phone has little height left over its keyboard.
    const bool low = ui.size_class() == ui::SizeClass::sideways;
    if (!(low && ui.keyboard_is_up())) {
      const ui::Paragraph words(ui, ui.tr("scene.paste_here"), ui::fonts::control, page.w);
      words.draw(ui::cut_top(page, words.height(), 8).top_left(), ui.theme.text);
    }
    const double height = ui.target(ui::button_height);
    page.h = std::min(page.h, tallest_box + height);
    Rect row = low ? ui::cut_right(page, 96, 10) : ui::cut_bottom(page, height, 10);
    row.h = height;
    const Rect button = ui::cut_right(row, 96);
    const bool entered = ui.take_even_if_typing(ui::Key::enter);
    const bool pasted = ui.take_even_if_typing(ui::Key::v, true);
    if (pasted) box_.model().reset(ui.clipboard());
    asking_ = !dialog.closed() && !ui.take_even_if_typing(ui::Key::escape);
    box_.take_keys(ui, page.w);
    box_.draw(ui, page);
    const bool pressed =
        ui::button(ui, "scene.open", button, ui.tr("picker.open"), ui::Look::primary);
    if (pressed || entered || pasted) open(context, box_.model().text());
  }

  bool asking_ = false;
  ui::Editor box_{"scene.text", ui::Editor::Colours::none};
};

}  // namespace

std::unique_ptr<Tool> make_scene_tool() {
  return std::make_unique<SceneTool>();
}

}  // namespace shmup::app
