// Draws the docs' pictures with the app itself.
#include "common/app/shell/still.h"
#include "tools/docs/captions.h"
#include "tools/docs/pages.h"

namespace shmup::docs {
namespace {

// The scene, the formula and the top of the sliders and plots.
platform::Image lesson_figure(const platform::Image& window, const app::Places& places) {
  const double bottom = places.formula.value_or(*places.timeline).bottom();
  const Rect area =
      Rect::between(places.scene->top_left(), {places.controls->right(), bottom}).grown(6);
  return platform::crop(window, static_cast<int>(area.x), static_cast<int>(area.y),
                        static_cast<int>(area.w), static_cast<int>(area.h));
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
    for (const auto& chapter : catalog) {
      for (std::size_t step = 0; step < chapter->lesson().steps.size(); ++step) {
        if (chapter->lesson(language).steps[step].untranslated) continue;
        app::draw_still(app, {chapter.get(), step},
                        figure_tick(chapter->lesson().steps[step].directives));
        save(docs_folder / figure_path(*chapter, step, language),
             platform::encode_png(lesson_figure(window.capture(), app.chapter_screen()->places())));
      }
    }
  }
}

}  // namespace shmup::docs
