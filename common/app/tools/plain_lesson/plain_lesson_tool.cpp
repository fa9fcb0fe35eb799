// The lesson as real text, to search, copy or hear; and in a browser, the site's saved copy.
#include <utility>

#include "common/app/tools/tool.h"
#include "common/lesson/plain_step.h"
#include "common/platform/window/host.h"

namespace shmup::app {
namespace {

class PlainLessonTool : public Tool {
 public:
  std::vector<MenuEntry> entries(const ToolContext& context) override {
    const bool in_step = context.step() != nullptr;
    // No package has the pages, whose figures are larger than the program.
    if (!platform::in_browser()) return {{"plain.copy", copy_step, in_step}};
    if (in_step && context.step()->chapter().part == course::Part::opened)
      return {{"plain.copy", copy_step}};
    return {{in_step ? "plain.open_step" : "plain.open_contents",
             [](ToolContext& /*now*/) { platform::open_lesson_page(); }},
            {"offline.menu", tell_of_offline, true, saved_}};
  }

  bool keep(ToolContext& /*context*/) override {
    const bool saved = platform::offline_state() == "saved";
    return std::exchange(saved_, saved) != saved;
  }

 private:
  static void copy_step(ToolContext& context) {
    const course::StepWork& work = *context.step();
    const lesson::Lesson& lesson = work.chapter().lesson(context.ui.tr.language);
    context.ui.copy_to_clipboard(lesson::plain_step(lesson.steps[work.step_index()]));
    context.ui.news = {"plain.copied"};
  }

  static void tell_of_offline(ToolContext& context) {
    if (platform::offline_state() == "unfinished") platform::save_for_offline();
    context.ui.news = {"offline." + platform::offline_state()};
  }

  bool saved_ = false;
};

}  // namespace

std::unique_ptr<Tool> make_plain_lesson_tool() {
  return std::make_unique<PlainLessonTool>();
}

}  // namespace shmup::app
