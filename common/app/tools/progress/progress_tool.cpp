// Export and import of progress, and the formulas that have been set aside.
#include <algorithm>

#include "common/app/dialogs/file_saver.h"
#include "common/app/tools/tool.h"
#include "common/course/answer/own_loop.h"
#include "common/progress/transfer.h"
#include "common/progress/versions.h"
#include "common/text/text.h"
#include "common/ui/editor/editor.h"
#include "common/ui/layout/split.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"
#include "common/workbook/library.h"

namespace shmup::app {
namespace {

bool answer_passes(const course::Catalog& catalog, const std::string& id, const std::string& text) {
  for (const auto& chapter : catalog) {
    const course::Formula* taught = chapter->formula(id);
    if (taught != nullptr && taught->challenge) return course::judge(*taught, text).verdict.passed;
    for (const course::Loop& loop : chapter->loops) {
      if (loop.id == id) return course::judge(*chapter, loop, text).passed;
    }
  }
  return false;
}

// One task done at school and the other at home finish the step.
void finish_completed_steps(const course::Catalog& catalog, progress::Progress& progress) {
  for (const auto& chapter : catalog) {
    const std::vector<lesson::Step>& steps = chapter->lesson().steps;
    for (std::size_t step = 0; step < steps.size(); ++step) {
      const std::string key = course::step_key(*chapter, step);
      const std::vector<lesson::Task>& tasks = steps[step].tasks;
      const auto done = [&](const lesson::Task& task) {
        return progress.finished.contains(key + "/" + std::string(lesson::name_of(task.kind)));
      };
      if (!tasks.empty() && std::all_of(tasks.begin(), tasks.end(), done))
        progress.finished.insert(key);
    }
  }
}

std::string count_of_finished_steps(const course::Catalog& catalog,
                                    const progress::Progress& progress) {
  int count = 0;
  for (const auto& chapter : catalog) {
    for (std::size_t step = 0; step < chapter->lesson().steps.size(); ++step) {
      count += course::step_finished(progress, *chapter, step) ? 1 : 0;
    }
  }
  return std::to_string(count);
}

// At once, since a formula that passes may finish the open step.
void follow_formulas(ToolContext& context) {
  if (context.screen == nullptr) return;
  context.screen->study().follow_progress();
  context.screen->study().read_parts();
}

// Returns the y below it.
double draw_formula_text(ui::Ui& ui, const std::string& text, Vec2 at, double room) {
  constexpr std::size_t most_characters = 600;
  std::size_t end = 0;
  for (std::size_t n = 0; n < most_characters && end < text.size(); ++n) next_character(text, end);
  const std::string shown = text.substr(0, end) + (end < text.size() ? "…" : "");
  const ui::Paragraph lines(ui, shown, ui::editor_font(ui), room - 16);
  const double height = std::max(lines.height() + 10, ui.target(ui::button_height));
  ui.paint.fill({at.x, at.y, room, height}, ui.theme.scene, 6);
  lines.draw(at + Vec2{8, 5}, ui.theme.text);
  return at.y + height + 6;
}

class ProgressTool : public Tool {
 public:
  std::vector<MenuEntry> entries(const ToolContext& context) override {
    std::vector<MenuEntry> all = {
        {"transfer.export",
         [this](ToolContext& now) {
           saver_.start(now.ui, "transfer.export_title", "shmuplab-progress.json",
                        progress::export_text(now.store.progress()));
         }},
        {"transfer.import", [this](ToolContext&) {
           picker_.emplace(
               PickRequest{PickRequest::Kind::open_file, "transfer.import_title", {".json"}});
         }}};
    if (!progress::spare_formulas(context.store.progress()).empty()) {
      all.push_back({"transfer.spares", [this](ToolContext&) { comparing_ = true; }});
    }
    return all;
  }

  bool take_file(ToolContext& context, const std::filesystem::path& path) override {
    if (!progress::looks_like_progress(path)) return false;
    picker_.reset();
    import_file(context, path);
    return true;
  }

  void draw(ToolContext& context) override {
    if (saver_.asking()) return saver_.draw(context.ui);
    if (comparing_) return draw_spares(context);
    if (const auto path = draw_picker(context.ui, picker_)) import_file(context, *path);
  }

  bool modal() const override { return saver_.asking() || picker_ || comparing_; }

 private:
  void import_file(ToolContext& context, const std::filesystem::path& path) {
    context.ui.notices.try_again(topic());
    const progress::Progress brought = progress::read_export(path);
    progress::Progress& mine = context.store.progress();
    const progress::Progress before = mine;
    progress::take_in(mine, brought, [&](const std::string& id, const std::string& text) {
      return answer_passes(context.catalog, id, text);
    });
    follow_formulas(context);
    const course::Catalog course = workbook::whole_course(context.catalog);
    finish_completed_steps(course, mine);
    comparing_ = progress::spare_formulas(mine).size() > progress::spare_formulas(before).size();
    context.ui.news = {mine == before ? "transfer.nothing_new" : "transfer.imported",
                       {path.filename().string(), count_of_finished_steps(course, before),
                        count_of_finished_steps(course, mine)}};
  }

  void draw_spares(ToolContext& context) {
    ui::Ui& ui = context.ui;
    progress::Progress& mine = context.store.progress();
    const ui::Dialog dialog(ui, {720, 480}, ui.tr("transfer.spares_title"));
    comparing_ = !dialog.closed();
    ui::ScrollArea scroll(ui, "spares", dialog.body());
    const Rect page = dialog.page();
    const bool stacked = ui.size_class() == ui::SizeClass::upright;
    const double height = ui.target(ui::button_height);
    const double button = std::max(ui::button_width(ui, ui.tr("transfer.use")),
                                   ui::button_width(ui, ui.tr("transfer.in_use")));
    const double text_room = stacked ? page.w : page.w - button - height - 14;
    Vec2 at = {page.x, scroll.origin().y};
    at.y = ui::Paragraph(ui, ui.tr("transfer.spares_why"), ui::fonts::control, page.w)
               .draw(at, ui.theme.muted);
    std::string last_id;
    for (const progress::SpareFormula& spare : progress::spare_formulas(mine)) {
      if (std::exchange(last_id, spare.id) != spare.id) {
        at.y += 12;
        ui::caption(ui, at, spare.id, false);
        ui.paint.text({page.right() - button / 2, stacked ? at.y - 15 : at.y + height / 2},
                      ui.tr("transfer.in_use"), ui::fonts::control, ui.theme.good,
                      ui::Align::centre);
        at.y = draw_formula_text(ui, mine.formulas[spare.id].text, at, text_room);
      }
      const double below = draw_formula_text(ui, mine.formulas[spare.key].text, at, text_room);
      Rect row = {page.x, stacked ? below : at.y, page.w, height};
      at.y = std::max(below, row.bottom() + 6);
      const Rect area = ui::cut_right(row, button, 6);
      if (ui::icon_button(ui, "forget." + spare.key, ui::cut_right(row, height), ui::Icon::cross,
                          "transfer.forget")) {
        mine.formulas.erase(spare.key);
      }
      if (ui::button(ui, "spare." + spare.key, area, ui.tr("transfer.use"))) {
        progress::swap_in(mine, spare);
        follow_formulas(context);
      }
    }
    scroll.reach(at);
    scroll.hint_at_more(ui.theme.pane);
  }

  FileSaver saver_;
  std::optional<FilePicker> picker_;
  bool comparing_ = false;
};

}  // namespace

std::unique_ptr<Tool> make_progress_tool() {
  return std::make_unique<ProgressTool>();
}

}  // namespace shmup::app
