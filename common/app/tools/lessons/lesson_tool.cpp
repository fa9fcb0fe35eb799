// Opens a lesson from files, and follows each save of them.
#include <algorithm>

#include "common/app/dialogs/file_picker.h"
#include "common/app/tools/tool.h"
#include "common/platform/files/folders.h"
#include "common/platform/files/watch.h"
#include "common/platform/window/host.h"
#include "common/workbook/library.h"

namespace shmup::app {
namespace {

class LessonTool final : public Tool {
 public:
  ui::Topic topic() const override { return ui::Topic::lesson; }

  std::vector<MenuEntry> entries(const ToolContext& /*context*/) override {
    return {{"lesson.open", [this](ToolContext&) {
               // A browser can read only the files that are chosen, so the programs must come too.
               picker_.emplace(PickRequest{PickRequest::Kind::open_file, "lesson.open_title",
                                           platform::in_browser()
                                               ? std::vector<std::string>{".md", ".cpp"}
                                               : std::vector<std::string>{".md"}});
             }}};
  }

  bool keep(ToolContext& context) override {
    const course::StepWork* const work = context.step();
    const bool is_opened = work != nullptr && work->chapter().part == course::Part::opened;
    if (!is_opened) return false;
    const workbook::Workbook& shown = *work->chapter().workbook;
    if (watched_.lock().get() != &shown) {
      watched_ = shown.weak_from_this();
      watch_.emplace(shown.files());
    }
    if (!watch_.value().saved_again() && !(is_in_error_ && folder_has_changed(shown))) return false;
    reload(context, shown, shown.chapter().lesson().steps[work->step_index()].id,
           work->step_index());
    return true;
  }

  bool take_file(ToolContext& context, const std::filesystem::path& path) override {
    if (!workbook::names_a_lesson(path)) return false;
    picker_.reset();
    open(context, path);
    return true;
  }

  void draw(ToolContext& context) override {
    if (const auto path = draw_picker(context.ui, picker_)) open(context, *path);
  }

  bool modal() const override { return picker_.has_value(); }

 private:
  void open(ToolContext& context, const std::filesystem::path& path) const {
    context.ui.notices.try_again(topic());
    const auto chapter = workbook::chapter_named(context.catalog, path.string());
    context.destination =
        Destination{.chapter = chapter.get(),
                    .step = course::resume_step(context.store.progress(), *chapter),
                    .kept = chapter};
  }

  // After a mistake, the last sound lesson stays on the screen.
  void reload(ToolContext& context, const workbook::Workbook& shown, const std::string& id,
              std::size_t index) {
    context.ui.notices.try_again(topic());
    context.ui.stay_awake(0.1);
    is_in_error_ = true;
    watch_.emplace(files_beside(shown));
    const auto chapter = workbook::chapter_named(context.catalog, shown.location());
    is_in_error_ = false;
    const std::vector<lesson::Step>& steps = chapter->lesson().steps;
    const auto same = std::find_if(steps.begin(), steps.end(),
                                   [&](const lesson::Step& step) { return step.id == id; });
    context.destination =
        Destination{.chapter = chapter.get(),
                    .step = same != steps.end() ? static_cast<std::size_t>(same - steps.begin())
                                                : std::min(index, steps.size() - 1),
                    .kept = chapter};
    const bool runs_other_code =
        context.program() != nullptr && context.program()->lesson()->step().has_changed_code();
    context.ui.news = Message{runs_other_code ? "lesson.reloaded_under_yours" : "lesson.reloaded"};
  }

  // The mistake may lie in a program that the sound lesson did not name, or that is still missing.
  static std::vector<std::filesystem::path> files_beside(const workbook::Workbook& shown) {
    std::vector<std::filesystem::path> files = shown.files();
    const std::filesystem::path folder = std::filesystem::absolute(files.front()).parent_path();
    for (const platform::FolderEntry& entry : platform::list_folder(folder, {".cpp"}).entries) {
      if (!entry.folder) files.push_back(folder / entry.name);
    }
    return files;
  }

  bool folder_has_changed(const workbook::Workbook& shown) {
    const std::size_t count = files_beside(shown).size();
    return std::exchange(file_count_, count) != count;
  }

  std::optional<FilePicker> picker_;
  std::weak_ptr<const workbook::Workbook> watched_;
  std::optional<platform::FileWatch> watch_;
  bool is_in_error_ = false;
  std::size_t file_count_ = 0;
};

}  // namespace

std::unique_ptr<Tool> make_lesson_tool() {
  return std::make_unique<LessonTool>();
}

}  // namespace shmup::app
