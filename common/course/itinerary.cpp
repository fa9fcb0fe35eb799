#include "common/course/itinerary.h"

#include <algorithm>

namespace shmup::course {
namespace {

constexpr const char* route_key = "route";

std::vector<StepAt> all_steps(const Catalog& catalog) {
  std::vector<StepAt> steps;
  for (const auto& chapter : catalog) {
    for (std::size_t step = 0; step < chapter->lesson().steps.size(); ++step)
      steps.push_back({chapter.get(), step});
  }
  return steps;
}

// From 0, or the count if it is in none.
std::size_t place_of(const Chapter& chapter, const Catalog& catalog) {
  const auto found = std::find_if(catalog.begin(), catalog.end(),
                                  [&](const auto& listed) { return listed.get() == &chapter; });
  return static_cast<std::size_t>(found - catalog.begin());
}

}  // namespace

std::string step_key(const Chapter& chapter, std::size_t step) {
  return chapter.name_in_progress() + "/" + chapter.lesson().steps[step].id;
}

bool step_finished(const progress::Progress& progress, const Chapter& chapter, std::size_t step) {
  return progress.finished.contains(step_key(chapter, step));
}

std::size_t resume_step(const progress::Progress& progress, const Chapter& chapter) {
  const auto last = progress.last_steps.find(chapter.name_in_progress());
  const std::vector<lesson::Step>& steps = chapter.lesson().steps;
  for (std::size_t i = 0; last != progress.last_steps.end() && i < steps.size(); ++i) {
    if (steps[i].id == last->second) return i;
  }
  return 0;
}

StepAt step_to_continue(const progress::Progress& progress, const Catalog& catalog) {
  for (const auto& chapter : catalog) {
    if (chapter->id != progress.place.chapter) continue;
    const StepAt left = {chapter.get(), resume_step(progress, *chapter)};
    for (StepAt at = left; at.chapter != nullptr; at = way_from(at, progress, catalog).next) {
      if (!step_finished(progress, *at.chapter, at.step)) return at;
    }
    return left;
  }
  return {};
}

std::vector<StepAt> short_route(const Catalog& catalog) {
  std::vector<StepAt> route;
  for (const StepAt& at : all_steps(catalog)) {
    const bool is_goal = at.chapter->part == Part::own_game;
    if (is_goal || at.chapter->lesson().steps[at.step].directives.find(route_key) != nullptr)
      route.push_back(at);
    if (is_goal) break;
  }
  return route;
}

bool follows_short_route(const progress::Progress& progress) {
  const auto chosen = progress.answers.find(route_key);
  return chosen != progress.answers.end() && chosen->second == "short";
}

void follow_short_route(progress::Progress& progress, bool follows) {
  if (follows != follows_short_route(progress))
    progress.answers[route_key] = follows ? "short" : "whole";
}

Way way_from(StepAt here, const progress::Progress& progress, const Catalog& catalog) {
  const std::size_t place = place_of(*here.chapter, catalog);
  Way way;
  if (here.step > 0) {
    way.back = {here.chapter, here.step - 1};
  } else if (place > 0 && place < catalog.size()) {
    way.back = {catalog[place - 1].get(), catalog[place - 1]->lesson().steps.size() - 1};
  }
  way.next = here.step + 1 < here.chapter->lesson().steps.size()
                 ? StepAt{here.chapter, here.step + 1}
                 : StepAt{chapter_after(catalog, *here.chapter)};
  if (!follows_short_route(progress)) return way;

  const std::vector<StepAt> route = short_route(catalog);
  const auto found = std::find(route.begin(), route.end(), here);
  if (found == route.end()) return way;
  if (found != route.begin()) way.back = *(found - 1);
  if (found + 1 == route.end()) return way;
  way.next = *(found + 1);
  way.place_on_route = static_cast<std::size_t>(found - route.begin()) + 1;
  way.route_length = route.size() - 1;
  return way;
}

}  // namespace shmup::course
