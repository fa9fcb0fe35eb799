// The light theme, the presenter view and reduced motion. The preferences are their only state.
#include "common/app/tools/tool.h"
#include "common/platform/window/host.h"
#include "common/progress/switches.h"

namespace shmup::app {
namespace {

using progress::Switch;

class ViewTool : public Tool {
 public:
  std::vector<MenuEntry> entries(const ToolContext& context) override {
    const auto entry = [&](const char* key, Switch which, const char* shortcut) {
      return MenuEntry{key, [which](ToolContext& now) { flip(now, which); }, true,
                       progress::is_on(context.store.progress(), which), shortcut};
    };
    return {entry("view.presenter", Switch::presenter, platform::in_browser() ? "V" : "F5"),
            entry("view.light", Switch::light_theme, ""),
            entry("view.reduced_motion", Switch::reduced_motion, "")};
  }

  bool keep(ToolContext& context) override {
    ui::Ui& ui = context.ui;
    const progress::Progress& saved = context.store.progress();
    const bool light = progress::is_on(saved, Switch::light_theme);
    const bool reduced = progress::is_on(saved, Switch::reduced_motion);
    const ui::View view =
        progress::is_on(saved, Switch::presenter) ? ui::View::presenter : ui::View::study;
    if (light == ui.theme.is_light() && reduced == ui.reduced_motion && view == ui.view)
      return false;
    if (reduced && !ui.reduced_motion && context.screen != nullptr) {
      context.screen->study().play().set_paused(true);
    }
    ui.theme = light ? ui::light_theme() : ui::Theme();
    ui.reduced_motion = reduced;
    ui.view = view;
    context.window.redraw_everything();
    return true;
  }

  // A browser keeps F5 for itself, so V does the same.
  void draw(ToolContext& context) override {
    ui::Ui& ui = context.ui;
    if (ui.take_once(ui::Key::f5) || ui.take_even_if_typing(ui::Key::f5) ||
        ui.take_once(ui::Key::v)) {
      flip(context, Switch::presenter);
    }
  }

 private:
  static void flip(ToolContext& context, Switch which) {
    progress::Progress& saved = context.store.progress();
    const bool on = !progress::is_on(saved, which);
    progress::turn(saved, which, on);
    if (which != Switch::presenter) return;
    context.ui.set_focus("");
    if (context.screen == nullptr)
      context.ui.news = {on ? "view.presenter_on" : "view.presenter_off"};
  }
};

}  // namespace

std::unique_ptr<Tool> make_view_tool() {
  return std::make_unique<ViewTool>();
}

}  // namespace shmup::app
