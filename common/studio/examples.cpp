#include "common/studio/examples.h"

#include <fmt/core.h>

#include "common/embedded/files.h"
#include "common/lesson/code_words.h"
#include "common/studio/code/sliders.h"

namespace shmup::studio {
namespace {

std::string sketch_path(const course::Chapter& chapter) {
  return fmt::format("templates/studio/scenes/{}.cpp", chapter.id);
}

}  // namespace

Game example(std::string_view id, lesson::Language language) {
  const std::string path = fmt::format("templates/studio/examples/{}.cpp", id);
  if (!embedded::find(path)) throw BadInput({"games.unknown_example", {std::string(id)}});
  return {as_game_name(lesson::Translator{language}(fmt::format("example.{}", id))),
          std::string(lesson::source_in(language, path))};
}

bool can_send_to_studio(const course::Chapter& chapter) {
  return embedded::find(sketch_path(chapter)).has_value();
}

Game sent_to_studio(const course::Chapter& chapter, const sim::World& world,
                    lesson::Language language) {
  const std::string source(lesson::source_in(language, sketch_path(chapter)));
  std::vector<sim::Assignment> values;
  for (const Slider& slider : sliders_in(source).sound) {
    const std::string& key = slider.parameter.key;
    values.push_back({key, world.value(sim::index_of(chapter.parameters, key))});
  }
  return {as_game_name(chapter.lesson(language).title), with_sliders_at(source, values)};
}

}  // namespace shmup::studio
