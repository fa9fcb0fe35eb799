// Save picture and Save data.
#include "common/app/dialogs/file_saver.h"
#include "common/app/tools/handout/handout.h"
#include "common/app/tools/tool.h"

namespace shmup::app {
namespace {

class HandoutTool : public Tool {
 public:
  std::vector<MenuEntry> entries(const ToolContext& context) override {
    const bool in_chapter = context.screen != nullptr;
    return {{"save.picture", [this](ToolContext& now) { save_picture(now); }, in_chapter},
            {"save.data", [this](ToolContext& now) { save_data(now); }, in_chapter}};
  }

  void draw(ToolContext& context) override { saver_.draw(context.ui); }
  bool modal() const override { return saver_.asking(); }

 private:
  static std::string file_stem(const course::Play& play) {
    return play.chapter().id + "-step" + std::to_string(play.step_index() + 1) + "-tick" +
           std::to_string(play.timeline().tick());
  }

  void save_picture(ToolContext& context) {
    course::Study& study = context.screen->study();
    const platform::Image picture = scene_picture(context.ui, study);
    context.window.redraw_everything();
    saver_.start(context.ui, "save.picture_title", file_stem(study.play()) + ".png",
                 platform::encode_png(picture));
  }

  void save_data(ToolContext& context) {
    course::Play& play = context.screen->study().play();
    play.arrive();
    saver_.start(context.ui, "save.data_title", file_stem(play) + ".csv",
                 scene_csv(context.ui, play));
  }

  FileSaver saver_;
};

}  // namespace

std::unique_ptr<Tool> make_handout_tool() {
  return std::make_unique<HandoutTool>();
}

}  // namespace shmup::app
