#include "common/app/tools/scene_link/scene_link.h"

#include <algorithm>

#include "common/app/tools/scene_link/pasted_text.h"
#include "common/text/percent.h"
#include "common/text/text.h"

namespace shmup::app {
namespace {

constexpr std::size_t longest_scene_text = 16384;

std::string assignment_text(const sim::Assignment& change) {
  return change.key + "=" + exact_number(change.value);
}

// Setting one value may reset another, so whatever `changes` leave wrong is set again after them.
std::vector<sim::Assignment> made_exact(const course::Chapter& chapter, std::size_t step,
                                        std::vector<sim::Assignment> changes,
                                        const sim::World& wanted) {
  const std::unique_ptr<sim::World> reached = course::starting_world(chapter, step, changes);
  for (std::size_t i = 0; i < chapter.parameters.size(); ++i) {
    if (reached->value(i) != wanted.value(i))
      changes.push_back({chapter.parameters[i].key, wanted.value(i)});
  }
  return changes;
}

std::vector<sim::Assignment> step_presets(const course::Chapter& chapter, std::size_t step) {
  const std::unique_ptr<sim::World> world = course::starting_world(chapter, step);
  std::vector<sim::Assignment> presets;
  presets.reserve(chapter.parameters.size());
  for (std::size_t i = 0; i < chapter.parameters.size(); ++i) {
    presets.push_back({chapter.parameters[i].key, world->value(i)});
  }
  return made_exact(chapter, step, presets, *world);
}

void refuse_long_scene_text(std::string_view text) {
  if (text.size() > longest_scene_text) throw BadInput({"scene.too_long"});
}

}  // namespace

Destination scene_of(const course::Play& play) {
  return {
      .chapter = &play.chapter(),
      .step = play.step_index(),
      .changes = made_exact(play.chapter(), play.step_index(), play.changed_values(), play.world()),
      .paused = play.paused() && play.directives().text("paused").empty()};
}

// A word comes last, so that whatever follows the line in a message cannot join a number.
std::string scene_command(const Destination& scene) {
  std::string line =
      "shmuplab open " + scene.chapter->id + " --step " + std::to_string(scene.step + 1);
  for (const sim::Assignment& change : scene.changes) line += " --set " + assignment_text(change);
  if (scene.tick > 0) line += " --tick " + std::to_string(scene.tick);
  return line + (scene.paused ? " --paused" : "") + " --fresh";
}

std::string scene_link(const Destination& scene, std::string_view page, lesson::Language language) {
  std::string link = std::string(page) + "?chapter=" + percent_encoded(scene.chapter->id) +
                     "&step=" + std::to_string(scene.step + 1);
  for (const sim::Assignment& change : scene.changes) {
    link +=
        "&set=" + percent_encoded(change.key) + "=" + percent_encoded(exact_number(change.value));
  }
  if (scene.tick > 0) link += "&tick=" + std::to_string(scene.tick);
  if (scene.paused) link += "&paused=1";
  return link + "&lang=" + std::string(language.code);
}

std::string scene_link(const course::Play& play, std::string_view page, lesson::Language language) {
  return scene_link(scene_of(play), page, language);
}

Destination requested_scene(const course::Catalog& catalog, const Request& request) {
  if (request.name.empty() || request.name == "launcher") {
    if (request.step != "1" || !request.assignments.empty()) {
      throw BadInput({"error.launcher_options"});
    }
    return {};
  }
  const course::Chapter& chapter = course::find_chapter(catalog, request.name);
  const auto steps = static_cast<double>(chapter.lesson().steps.size());
  Destination where{
      .chapter = &chapter,
      .step = static_cast<std::size_t>(number_in_range("--step", request.step, 1, steps)) - 1,
      .fill_window = request.fill,
      .paused = request.paused,
      .tick = static_cast<long long>(number_in_range("--tick", request.tick, 0, most_ticks))};
  if (request.fresh) where.changes = step_presets(chapter, where.step);
  for (const sim::Assignment& change : parse_assignments(request.assignments)) {
    where.changes.push_back(change);
  }
  course::starting_world(chapter, where.step, where.changes);
  return where;
}

LinkedScene read_scene_link(const course::Catalog& catalog, std::string_view link) {
  refuse_long_scene_text(link);
  link = link.substr(0, link.find('#'));
  link.remove_prefix(link.find('?') + 1);
  Request request;
  request.fresh = true;
  std::optional<lesson::Language> language;
  while (!link.empty()) {
    const std::string field = percent_decoded(link.substr(0, link.find('&')));
    link.remove_prefix(std::min(link.find('&'), link.size() - 1) + 1);
    std::string name = field.substr(0, field.find('='));
    const std::string value = field.substr(std::min(name.size() + 1, field.size()));
    if (name.starts_with("amp;")) name.erase(0, 4);  // copied from a page's source
    // Other names are passed over, because mail and chat services add their own.
    if (name == "chapter") request.name = value;
    if (name == "step") request.step = value;
    if (name == "tick") request.tick = value;
    if (name == "set") request.assignments.push_back(value);
    if (name == "paused") request.paused = value != "0";
    if (name == "fill") request.fill = value != "0";
    if (name == "lang") language = lesson::language_from(lower_case(value.substr(0, 2)));
  }
  return {requested_scene(catalog, request), language};
}

bool mentions_a_scene(std::string_view text) {
  const PastedText pasted(text.substr(0, longest_scene_text));
  return pasted.after_open() || pasted.link_query();
}

Destination read_pasted_scene(const course::Catalog& catalog, std::string_view text) {
  refuse_long_scene_text(text);
  const PastedText pasted(text);
  if (const std::optional<Request> request = pasted.open_command()) {
    return requested_scene(catalog, *request);
  }
  if (const std::optional<std::string> query = pasted.link_query()) {
    return read_scene_link(catalog, *query).where;
  }
  throw BadInput({"scene.not_a_scene"});
}

}  // namespace shmup::app
