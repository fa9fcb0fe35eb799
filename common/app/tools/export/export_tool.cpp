// The menu's way to export: what will go in, where to put it, and what to type next.
#include <iterator>
#include <utility>

#include "common/app/dialogs/file_picker.h"
#include "common/app/tools/export/export_work.h"
#include "common/app/tools/tool.h"
#include "common/export/game_project.h"
#include "common/export/output.h"
#include "common/export/settings.h"
#include "common/platform/window/host.h"
#include "common/sprites/job/job.h"
#include "common/text/text.h"
#include "common/ui/layout/split.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::app {
namespace {

// Handles are not saved, so they count only while free play is on the screen.
std::vector<sim::Assignment> dragged_in(ChapterScreen* screen, const course::Chapter& scene) {
  if (screen == nullptr || scene.can.be_the_main_game) return {};
  const course::Play& play = screen->study().play();
  if (&play.chapter() != &scene || !exporting::is_free_play(scene, play.step_index())) return {};
  std::vector<sim::Assignment> dragged = play.own_values();
  std::erase_if(dragged, [&](const sim::Assignment& change) {
    return scene.parameters[sim::index_of(scene.parameters, change.key)].control !=
           sim::Control::handle;
  });
  return dragged;
}

class ExportTool final : public Tool {
 public:
  std::vector<MenuEntry> entries(const ToolContext& context) override {
    if (context.game() != nullptr)
      return {{"export.menu.studio", [this](ToolContext& now) { open_for_studio(now); }}};
    const course::Chapter* game = course::main_game(context.catalog);
    const course::Chapter* scene =
        context.screen != nullptr ? &context.screen->study().chapter() : nullptr;
    MenuEntry this_scene = entry("export.menu.scene", scene != game ? scene : nullptr);
    if (scene == game) this_scene.why_not = "export.is_the_game";
    if (scene == nullptr) this_scene.why_not = "menu.needs_chapter";
    return {entry("export.menu.game", game), this_scene};
  }

  bool modal() const override { return is_open_; }

  bool keep(ToolContext& context) override {
    if (gathering_.busy()) return finish_gathering(context);
    if (!is_open_ || project_) {
      checking_.reset();
      return false;
    }
    if (!checking_) checking_.emplace(context.catalog, context.store.progress());
    if (!checking_->finished()) return false;
    gathering_.start([sources = checking_->take(),
                      progress = context.store.progress()](sprites::Reader& reader) {
      Gathered gathered;
      gathered.own = gather_own_work(sources, progress, reader, gathered.warnings);
      return gathered;
    });
    return finish_gathering(context);
  }

  void draw(ToolContext& context) override {
    if (picker_) {
      const auto folder = draw_picker(context.ui, picker_);
      if (!picker_) context.ui.set_focus("export.go");
      if (folder) write_to(*folder);
    } else if (is_open_) {
      draw_dialog(context.ui);
    }
  }

 private:
  struct Gathered {
    exporting::OwnWork own;
    std::vector<Message> warnings;
  };

  MenuEntry entry(const char* key, const course::Chapter* chapter) {
    return {.key = key,
            .act = [this, chapter](ToolContext&) { open(chapter); },
            .enabled = chapter != nullptr && exporting::can_export(*chapter),
            .why_not = "export.not_offered"};
  }

  void open_for_studio(ToolContext& context) {
    open(nullptr);
    GameScreen& game = *context.game();
    project_ = exporting::make_game_project(game.game(), game.formulas(), context.ui.tr.language);
    if (const auto mistake = game.play().mistake()) warnings_ = {mistake->described()};
    context.ui.set_focus("export.go");
  }

  void open(const course::Chapter* scene) {
    is_open_ = true;
    scene_ = scene;
    checking_.reset();
    project_.reset();
    warnings_.clear();
    refusal_.reset();
    outcome_.reset();
  }

  bool finish_gathering(ToolContext& context) {
    std::optional<Gathered> gathered = gathering_.take();
    // The dialog may have been closed, or opened anew, since.
    if (!gathered || !is_open_ || !checking_) return false;
    warnings_ = std::move(gathered->warnings);
    gathered->own.dragged = dragged_in(context.screen, *scene_);
    project_ = exporting::make_project(context.catalog, *scene_, context.store.progress(),
                                       gathered->own, context.ui.tr.language);
    context.ui.set_focus("export.go");
    return true;
  }

  void write_to(const std::filesystem::path& folder) {
    if (!project_) return;
    try {
      exporting::write_folder(*project_, folder);
      outcome_ = {"export.written", {folder.string()}};
    } catch (const BadInput& refused) {
      refusal_ = refused.message;
    }
  }

  void go(ui::Ui& ui, const exporting::Project& made) {
    refusal_.reset();
    if (outcome_) {
      ui.copy_to_clipboard(
          join({std::begin(exporting::build_commands), std::end(exporting::build_commands)}, "\n"));
      ui.news = Message{"export.copied"};
    } else if (platform::in_browser()) {
      platform::offer_zipped_folder(made.name, made.files);
      outcome_ = {"export.downloaded", {made.name + ".zip"}};
    } else {
      picker_.emplace(PickRequest{PickRequest::Kind::folder, "export.title.folder", {}, made.name});
    }
  }

  static void say(ui::Ui& ui, const std::string& text, Vec2& at, double room, ui::Colour colour) {
    at.y = ui::Paragraph(ui, text, ui::fonts::control, room).draw(at, colour) + 10;
  }

  void draw_contents(ui::Ui& ui, const exporting::Project& made, Vec2& at, double room) const {
    if (refusal_) say(ui, ui.tr(*refusal_), at, room, ui.theme.bad);
    say(ui, ui.tr(scene_ != nullptr ? "export.about" : "share.project.about"), at, room,
        ui.theme.muted);
    at.x += 18;
    for (const std::string& line :
         (scene_ != nullptr ? exporting::describe : exporting::describe_game)(made, ui.tr)) {
      ui.paint.disc({at.x - 11, at.y + 11}, 2.5, ui.theme.accent);
      say(ui, line, at, room - 18, ui.theme.text);
    }
    at.x -= 18;
    for (const Message& warning : warnings_) say(ui, ui.tr(warning), at, room, ui.theme.bad);
  }

  static void draw_next_steps(ui::Ui& ui, const Message& outcome, Vec2& at, double room) {
    constexpr double pitch = 24;
    say(ui, ui.tr(outcome), at, room, ui.theme.good);
    say(ui, ui.tr("export.then"), at, room, ui.theme.text);
    ui.paint.fill({at.x, at.y, room, 16 + pitch * std::size(exporting::build_commands)},
                  ui.theme.card, 6);
    at.y += 8;
    for (const char* command : exporting::build_commands) {
      ui.paint.text({at.x + 12, at.y + pitch / 2}, command, ui::fonts::code, ui.theme.text);
      at.y += pitch;
    }
    at.y += 8;
  }

  void draw_dialog(ui::Ui& ui) {
    const char* title = outcome_                       ? "export.title.done"
                        : scene_ == nullptr            ? "share.project"
                        : scene_->can.be_the_main_game ? "export.title.game"
                                                       : "export.title.scene";
    const ui::Dialog dialog(ui, {660, 400}, ui.tr(title));
    Rect body = dialog.body();
    is_open_ = !dialog.closed();
    if (!project_) {
      ui.paint.text(body.centre(), ui.tr("export.checking"), ui::fonts::control, ui.theme.muted,
                    ui::Align::centre);
      return;
    }
    const Rect page = dialog.page();
    ui::cut_bottom(body, 8);
    const Rect foot = ui::cut_bottom(body, ui.target(ui::button_height), 8);
    {
      ui::ScrollArea scroll(ui, "export", body);
      Vec2 at = {page.x, scroll.origin().y + 4};
      const double room = page.w;
      if (outcome_) {
        draw_next_steps(ui, *outcome_, at, room);
      } else {
        draw_contents(ui, *project_, at, room);
      }
      scroll.reach(at);
      scroll.hint_at_more(ui.theme.pane);
    }
    const std::string label = ui.tr(outcome_                 ? "export.copy"
                                    : platform::in_browser() ? "export.download"
                                                             : "export.choose");
    const double width =
        ui.size_class() == ui::SizeClass::upright ? page.w : ui::button_width(ui, label);
    if (ui::button(ui, "export.go", {page.right() - width, foot.y, width, foot.h}, label,
                   ui::Look::primary)) {
      go(ui, *project_);
    }
  }

  bool is_open_ = false;
  const course::Chapter* scene_ = nullptr;  // null for a Studio game
  std::optional<exercise::SourceCheck> checking_;
  sprites::Job<Gathered> gathering_;  // a large sprite sheet takes seconds to read
  std::optional<exporting::Project> project_;
  std::vector<Message> warnings_;
  std::optional<FilePicker> picker_;
  std::optional<Message> refusal_;
  std::optional<Message> outcome_;
};

}  // namespace

std::unique_ptr<Tool> make_export_tool() {
  return std::make_unique<ExportTool>();
}

}  // namespace shmup::app
