// Ties the learner's folder of C++ files to the window.
#include <utility>

#include "common/app/dialogs/file_picker.h"
#include "common/app/tools/exercises/exercise_list.h"
#include "common/app/tools/exercises/file_pane.h"
#include "common/app/tools/tool.h"
#include "common/exercise/folder.h"
#include "common/platform/window/host.h"
#include "common/platform/window/wake.h"

namespace shmup::app {
namespace {

class ExerciseTool final : public Tool {
 public:
  std::vector<MenuEntry> entries(const ToolContext& /*context*/) override {
    return {{"menu.exercises", [this](ToolContext&) { open_list(); }}};
  }

  bool keep(ToolContext& context) override {
    follow_folder(context);
    const sim::Versions versions = context.screen != nullptr && workshop_
                                       ? context.screen->study().play().versions_in_play()
                                       : sim::Versions();
    const exercise::Workshop::News news =
        workshop_ ? workshop_->update(versions) : exercise::Workshop::News();
    const bool arrived = context.screen != nullptr && serve(*context.screen);
    if (!news.started.empty() &&
        (context.screen == nullptr || context.screen->study().open_file() != news.started)) {
      context.ui.news =
          Message{"exercises.news_compiling", {workshop_->entry(news.started).exercise.file_name}};
    }
    for (const std::string& id : news.saved) follow_save(context, workshop_->entry(id));
    if (!news.set_aside.empty()) {
      context.ui.news =
          Message{"exercises.news_slow", {workshop_->entry(news.set_aside).exercise.file_name}};
    }
    if (!news.overtaxed.empty()) {
      context.ui.news = Message{"exercises.news_overtaxed",
                                {workshop_->entry(news.overtaxed).exercise.file_name}};
    }
    return news.any || arrived;
  }

  void draw(ToolContext& context) override {
    const FilePane::Asks asks = std::exchange(pane_asks_, FilePane::Asks::nothing);
    if (picker_) {
      if (const auto folder = draw_picker(context.ui, picker_)) fill_folder(context, *folder);
    } else if (list_open_) {
      const ListRequests requests = draw_exercise_list(context.ui, workshop_.get(), trouble_);
      list_open_ = !requests.close && requests.open == nullptr;
      if (requests.choose_folder) choose_folder();
      if (requests.open != nullptr) go_to(context, *requests.open);
    }
    if (asks == FilePane::Asks::choose_folder) choose_folder();
    if (asks == FilePane::Asks::list) open_list();
    if (asks == FilePane::Asks::start_again) start_again(context);
  }

  bool modal() const override { return list_open_ || picker_; }

 private:
  void follow_folder(const ToolContext& context) {
    const auto folder = exercise::watched_folder(context.store.progress());
    if (platform::in_browser() || !folder || (workshop_ && workshop_->folder() == *folder)) return;
    workshop_ =
        std::make_unique<exercise::Workshop>(context.catalog, *folder, platform::wake_window);
    warmed_up_.clear();
  }

  // True when the screen is the one that `go_to` asked for, and has just opened.
  bool serve(ChapterScreen& screen) {
    course::Study& study = screen.study();
    screen.bench().file_pane = [this](ui::Ui& ui, course::Study& shown, Rect area) {
      pane_asks_ = pane_.draw(ui, shown, workshop_.get(), area);
    };
    if (!workshop_) return false;
    study.take_files(workshop_->files());
    if (!study.open_file().empty() && study.open_file() != warmed_up_) {
      workshop_->warm_up(warmed_up_ = study.open_file());
    }
    if (heading_for_.empty() || !shows(study, heading_for_)) return false;
    screen.open_file(std::exchange(heading_for_, ""));
    return true;
  }

  static bool shows(const course::Study& study, const std::string& id) {
    return (study.writable() && study.formula()->id == id) ||
           (study.loop() != nullptr && study.loop()->id == id);
  }

  void go_to(ToolContext& context, const exercise::Exercise& wanted) {
    if (context.screen != nullptr && shows(context.screen->study(), wanted.id))
      return context.screen->open_file(wanted.id);
    heading_for_ = wanted.id;
    context.destination = Destination{wanted.chapter, wanted.step()};
  }

  // The app goes to whatever the learner is editing, but never out of a game, a dialog or a field.
  void follow_save(ToolContext& context, const exercise::Entry& entry) {
    const exercise::Exercise& saved = entry.exercise;
    const course::Study* study = context.screen != nullptr ? &context.screen->study() : nullptr;
    const bool in_game = study != nullptr && study->chapter().can.take_over;
    if (picker_ || context.ui.is_being_typed_in() || (in_game && !shows(*study, saved.id))) {
      const bool passed = entry.result && entry.result->kind == exercise::Result::Kind::passed;
      context.ui.news =
          Message{passed ? "exercises.news_passed" : "exercises.news_failed", {saved.file_name}};
      return;
    }
    list_open_ = false;
    if (study == nullptr || study->open_file() != saved.id)
      context.ui.news = Message{"exercises.news_checked", {saved.file_name}};
    go_to(context, saved);
  }

  void open_list() {
    list_open_ = true;
    trouble_.reset();
    try {
      if (!platform::in_browser()) exercise::find_compiler();
    } catch (const platform::Unavailable& lacking) {
      trouble_ = exercise::has_compiler() ? lacking.message : Message{"exercise.no_compiler"};
    }
  }

  void choose_folder() {
    picker_.emplace(
        PickRequest{PickRequest::Kind::folder, "exercises.pick", {}, "shmuplab-exercises"});
  }

  static void fill_folder(ToolContext& context, const std::filesystem::path& folder) {
    const std::vector<exercise::Exercise> all = exercise::all_exercises(context.catalog);
    const std::size_t written =
        exercise::write_starters(folder, all, context.ui.tr.language).size();
    exercise::watch_folder(context.store.progress(), folder);
    context.ui.news =
        Message{"exercises.written",
                {std::to_string(written), std::to_string(all.size() - written), folder.string()}};
  }

  void start_again(ToolContext& context) const {
    if (context.screen == nullptr || context.screen->study().open_file().empty()) return;
    course::Study& study = context.screen->study();
    const exercise::Exercise& open = workshop_->entry(study.open_file()).exercise;
    const auto kept = exercise::start_again(workshop_->folder(), open, context.ui.tr.language);
    study.leave_counterexample();
    if (kept)
      context.ui.news =
          Message{"exercises.started_again", {open.file_name, kept->filename().string()}};
  }

  std::unique_ptr<exercise::Workshop> workshop_;
  FilePane pane_;
  FilePane::Asks pane_asks_ = FilePane::Asks::nothing;
  std::optional<FilePicker> picker_;
  std::optional<Message> trouble_;
  std::string heading_for_;
  std::string warmed_up_;
  bool list_open_ = false;
};

}  // namespace

std::unique_ptr<Tool> make_exercise_tool() {
  return std::make_unique<ExerciseTool>();
}

}  // namespace shmup::app
