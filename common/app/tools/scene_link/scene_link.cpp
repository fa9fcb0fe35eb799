#include "common/app/tools/scene_link/scene_link.h"

#include <algorithm>

#include "common/app/share/game_link.h"
#include "common/app/tools/scene_link/pasted_text.h"
#include "common/app/tools/scene_link/scene_moment.h"
#include "common/text/percent.h"
#include "common/text/text.h"
#include "common/workbook/library.h"
#include "common/workbook/program/program_step.h"

namespace shmup::app {
namespace {

std::string assignment_text(const sim::Assignment& change) {
  return change.key + "=" + exact_number(change.value);
}

std::vector<sim::Assignment> step_presets(const course::Chapter& chapter, std::size_t step) {
  const std::unique_ptr<sim::World> world = course::starting_world(chapter, step);
  std::vector<sim::Assignment> presets;
  presets.reserve(chapter.parameters.size());
  for (std::size_t i = 0; i < chapter.parameters.size(); ++i) {
    presets.push_back({chapter.parameters[i].key, world->value(i)});
  }
  for (const sim::Assignment& again : changes_to_reach(*world, chapter, step, presets))
    presets.push_back(again);
  return presets;
}

void refuse_long_scene_text(std::string_view text) {
  if (text.size() > longest_scene_text) throw BadInput({"scene.too_long"});
}

Destination with_programs_options(const course::Catalog& catalog, const Request& request,
                                  Destination where) {
  if (!request.history.empty() || request.code || !request.edits.empty())
    throw BadInput({"error.program_options"});
  where.changes = sim::parse_assignments(request.assignments);
  where.program_bug = request.bug;
  progress::Progress nothing_saved;
  workbook::ProgramStep(catalog, {where.chapter, where.step}, nothing_saved, request.language)
      .lend(where.changes, where.program_bug);
  return where;
}

}  // namespace

Destination without_worksheet(const course::Catalog& catalog, Destination scene) {
  const std::unique_ptr<sim::World> world =
      course::starting_world(*scene.chapter, scene.step, scene.changes);
  scene.chapter = &course::find_chapter(catalog, scene.chapter->id);
  scene.step = scene.chapter->lesson().steps.size() - 1;
  scene.changes = changes_to_reach(*world, *scene.chapter, scene.step, {});
  return scene;
}

// A word comes last, so that whatever follows the line in a message cannot join a number.
std::string scene_command(const Destination& scene) {
  std::string line =
      "shmuplab open " + scene.chapter->id + " --step " + std::to_string(scene.step + 1);
  if (scene.bug != nullptr) line += " --bug " + scene.bug->id;
  for (const sim::Assignment& change : scene.changes) line += " --set " + assignment_text(change);
  if (scene.history) line += " --history " + course::history_word(*scene.history);
  if (!scene.versions.empty()) line += " --edits " + course::versions_word(scene.versions);
  if (scene.tick > 0) line += " --tick " + std::to_string(scene.tick);
  return line + (scene.paused ? " --paused" : "") + " --fresh";
}

std::string scene_link(const Destination& scene, std::string_view page, lesson::Language language) {
  std::string named = "chapter=" + percent_encoded(scene.chapter->id);
  if (scene.chapter->part == course::Part::opened) {
    named = "lesson=" + percent_encoded(scene.chapter->workbook->location());
    replace_all(named, "%2F", "/");
  }
  std::string link = std::string(page) + "?" + named + "&step=" + std::to_string(scene.step + 1);
  if (scene.bug != nullptr) link += "&bug=" + percent_encoded(scene.bug->id);
  for (const sim::Assignment& change : scene.changes) {
    link +=
        "&set=" + percent_encoded(change.key) + "=" + percent_encoded(exact_number(change.value));
  }
  if (scene.tick > 0) link += "&tick=" + std::to_string(scene.tick);
  if (scene.paused) link += "&paused=1";
  if (scene.fill_window) link += "&fill=1";
  link += "&lang=" + std::string(language.code);
  // A web server would refuse a long query, but it never sees the fragment.
  if (scene.history) link += std::string(history_fragment) + course::history_word(*scene.history);
  if (scene.versions.empty()) return link;
  return link + (scene.history ? "&" : "#") + std::string(edits_field) +
         course::versions_word(scene.versions);
}

std::vector<std::pair<std::string, std::string>> link_fields(std::string_view link) {
  link = link.substr(0, link.find('#'));
  link.remove_prefix(link.find('?') + 1);
  std::vector<std::pair<std::string, std::string>> fields;
  while (!link.empty()) {
    const std::string field = percent_decoded(link.substr(0, link.find('&')));
    link.remove_prefix(std::min(link.find('&'), link.size() - 1) + 1);
    std::string name = field.substr(0, field.find('='));
    std::string value = field.substr(std::min(name.size() + 1, field.size()));
    if (name.starts_with("amp;")) name.erase(0, 4);  // copied from a page's source
    fields.emplace_back(std::move(name), std::move(value));
  }
  return fields;
}

Destination requested_scene(const course::Catalog& catalog, const Request& request) {
  if (request.name.empty() || request.name == "launcher") {
    if (request.step != "1" || !request.assignments.empty() || !request.history.empty() ||
        request.code || !request.edits.empty()) {
      throw BadInput({"error.launcher_options"});
    }
    if (!request.bug.empty()) course::find_bug(nullptr, request.bug);
    return {};
  }
  const std::shared_ptr<const course::Chapter> named =
      workbook::chapter_named(catalog, request.name);
  const auto steps = static_cast<double>(named->lesson().steps.size());
  Destination where{
      .chapter = named.get(),
      .step = static_cast<std::size_t>(number_in_range("--step", request.step, 1, steps)) - 1,
      .fill_window = request.fill,
      .paused = request.paused,
      .tick = requested_tick("--tick", request),
      .kept = named};
  if (workbook::runs_a_program(*named, where.step))
    return with_programs_options(catalog, request, where);
  if (named->workbook != nullptr) where.chapter = &named->workbook->chapter_for(where.step);
  const course::Chapter& chapter = *where.chapter;
  if (request.fresh) where.changes = step_presets(chapter, where.step);
  if (!request.bug.empty()) {
    where.bug = &course::find_bug(&chapter, request.bug);
    for (const sim::Assignment& telling : course::telling_values(*where.bug))
      where.changes.push_back(telling);
  }
  if (!request.history.empty()) {
    refuse_long_scene_text(request.history);
    where.history = course::read_history_word(request.history, chapter.parameters);
  }
  for (const sim::Assignment& change : sim::parse_assignments(request.assignments)) {
    where.changes.push_back(change);
  }
  course::starting_world(chapter, where.step, where.changes);
  if (const auto code = requested_code(chapter, request)) where.versions = code->versions();
  if (!request.edits.empty()) {
    refuse_long_scene_text(request.edits);
    where.versions.merge(course::read_versions_word(request.edits));
    course::check_versions(chapter, where.versions);
  }
  return where;
}

LinkedScene read_scene_link(const course::Catalog& catalog, std::string_view link) {
  refuse_long_scene_text(link);
  Request request;
  if (const std::size_t fragment = link.find(history_fragment);
      fragment != std::string_view::npos) {
    const std::string_view word = link.substr(fragment + history_fragment.size());
    if (word.empty()) throw BadInput({"scene.garbled"});
    request.history = word.substr(0, course::history_word_length(word));
  }
  if (const std::size_t field = link.find(edits_field, link.find('#'));
      field != std::string_view::npos) {
    const std::string_view word = link.substr(field + edits_field.size());
    request.edits = word.substr(0, word.find(course::end_of_versions_word) + 1);
    if (request.edits.empty()) throw BadInput({"scene.garbled"});
  }
  request.fresh = true;
  std::optional<lesson::Language> language;
  for (const auto& [name, value] : link_fields(link)) {
    // Other names are passed over, because mail and chat services add their own.
    if (name == "lesson" && !workbook::names_a_lesson(value))
      throw BadInput({"fault_in.no_lesson", {value}});
    if (name == "chapter" || name == "lesson") request.name = value;
    if (name == "step") request.step = value;
    if (name == "bug") request.bug = value;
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
  if (text.find(game_fragment) != std::string_view::npos) {
    return {.fill_window = true,
            .studio = StudioPlace{.kind = StudioPlace::Kind::borrowed, .game = linked_game(text)}};
  }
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
