// Draws the docs' pictures with the app itself.
#include "common/app/shell/still.h"
#include "common/ui/studio/picture_view.h"
#include "common/workbook/library.h"
#include "tools/docs/captions.h"
#include "tools/docs/pages.h"
#include "tools/docs/program_steps.h"

namespace shmup::docs {
namespace {

// These return the part of the window that is the figure.
// The scene, the formula and the top of the sliders and plots.
Rect draw_scene_step(app::App& app, const course::Chapter& chapter, std::size_t step) {
  app::draw_still(app, {&chapter, step}, figure_tick(chapter.lesson().steps[step].directives));
  const app::Places& places = app.chapter_screen()->places();
  const double bottom = places.formula.value_or(*places.timeline).bottom();
  return Rect::between(places.scene->top_left(), {places.controls->right(), bottom}).grown(6);
}

// The picture alone.
Rect draw_program_step(app::App& app, const course::Chapter& chapter, std::size_t step) {
  const lesson::Directives& staging = chapter.lesson().steps[step].directives;
  const app::StudioPlace place = {app::StudioPlace::Kind::unsaved, "",
                                  pictured_program(*chapter.workbook, step, app.language())};
  app::draw_still(app, {.studio = place}, figure_tick(staging),
                  sim::parse_script(staging.text("demo")));
  return ui::world_in(app.studio_screen()->game_screen()->places().scene.value());
}

}  // namespace

void draw_figures(const course::Catalog& catalog, const std::filesystem::path& docs_folder) {
  platform::Window window({.hidden = true});
  progress::Store store;
  app::App app(catalog, window, store, lesson::Language::en);
  const auto save_window = [&](const char* name, const app::Destination& where, long long tick) {
    app::draw_still(app, where, tick);
    save(docs_folder / "figures" / name, platform::encode_png(window.capture()));
  };
  save_window("launcher.png", {}, 200);
  save_window("screen.png", {&course::find_chapter(catalog, "circle_hits"), 3}, 200);
  save_window("studio.png", {.studio = app::StudioPlace{app::StudioPlace::Kind::example, "flower"}},
              300);

  app.layout().laptop.emphasise(app::Emphasis::scene);
  for (const lesson::Language language : lesson::languages) {
    std::filesystem::remove_all(docs_folder / "figures" / language.code);
    app.set_language(language);
    for (const auto& chapter : workbook::whole_course(catalog)) {
      for (std::size_t step = 0; step < chapter->lesson().steps.size(); ++step) {
        if (chapter->lesson(language).steps[step].untranslated) continue;
        const Rect area = (chapter->workbook != nullptr ? draw_program_step : draw_scene_step)(
            app, *chapter, step);
        save(docs_folder / figure_path(*chapter, step, language),
             platform::encode_png(platform::crop(window.capture(), static_cast<int>(area.x),
                                                 static_cast<int>(area.y), static_cast<int>(area.w),
                                                 static_cast<int>(area.h))));
      }
    }
  }
}

}  // namespace shmup::docs
