#include "common/exercise/workshop.h"

#include <algorithm>
#include <utility>

#include "common/course/answer/own_formula.h"
#include "common/course/answer/own_loop.h"
#include "common/exercise/judge_thread.h"

namespace shmup::exercise {

Workshop::Workshop(const course::Catalog& catalog, const std::filesystem::path& folder,
                   std::function<void()> wake, double longest_wait)
    : folder_(folder), longest_wait_(longest_wait) {
  const std::vector<Exercise> exercises = all_exercises(catalog);
  for (const Exercise& exercise : exercises) entries_.push_back({exercise});
  thread_ = std::make_unique<JudgeThread>(exercises, folder, std::move(wake));
}

Workshop::~Workshop() = default;

Workshop::News Workshop::update(const sim::Versions& versions) {
  News news;
  follow_scenes(news, versions);
  if (versions != last_versions_) {
    last_versions_ = versions;
    news.any = news.any || !overtaxed_.empty();
    for (const std::string& id : std::exchange(overtaxed_, {})) start_runner(entry(id));
  }
  for (JudgeThread::Report& report : thread_->take_reports()) {
    Entry& changed = entries_[report.index];
    news.any = true;
    changed.state = report.state;
    if (report.state == Entry::State::checking) {
      if (report.saved) news.started = changed.exercise.id;
      continue;
    }
    changed.text = std::move(report.text);
    changed.result = std::move(report.result);
    changed.refusal = std::move(report.refusal);
    changed.set_aside = false;
    const std::string& id = changed.exercise.id;
    files_.erase(id);
    overtaxed_.erase(id);
    start_runner(changed);
    const bool worked_on =
        changed.state == Entry::State::checked || changed.state == Entry::State::refused;
    if (report.saved && worked_on) news.saved.push_back(changed.exercise.id);
  }
  return news;
}

void Workshop::warm_up(const std::string& id) {
  thread_->warm_up(index_of(id));
}

std::size_t Workshop::index_of(const std::string& id) const {
  const auto is_it = [&](const Entry& candidate) { return candidate.exercise.id == id; };
  return static_cast<std::size_t>(std::find_if(entries_.begin(), entries_.end(), is_it) -
                                  entries_.begin());
}

void Workshop::start_runner(const Entry& entry) {
  const std::string& id = entry.exercise.id;
  runners_.erase(id);
  if (!entry.result) return;
  if (entry.result->library)
    runners_[id] = std::make_shared<SceneRunner>(*entry.result->library, longest_wait_);
  if (entry.result->library || entry.result->glued) offer_to_scenes(entry);
}

void Workshop::follow_scenes(News& news, const sim::Versions& versions) {
  using State = SceneRunner::State;
  for (const auto& [id, runner] : runners_) {
    const State state = runner->next_frame();
    if (state == State::ready) continue;
    Entry& troubled = entries_[index_of(id)];
    const bool withdrawn = files_.erase(id) > 0;
    news.any = news.any || withdrawn || state != State::late;
    if (state == State::back) offer_to_scenes(troubled);
    if (state == State::set_aside) {
      troubled.set_aside = true;
      news.set_aside = id;
    }
    // A version may pass what the exercise never promised, such as a count below zero.
    if (state == State::failed && !(versions.empty() && last_versions_.empty())) {
      overtaxed_.insert(id);
      news.overtaxed = id;
    } else if (state == State::failed) {
      troubled.result = result_of(troubled.exercise, runner->fault(), troubled.text);
      news.saved.push_back(id);
    }
  }
  std::erase_if(runners_, [&](const auto& running) {
    const Entry& owner = entry(running.first);
    return owner.set_aside || overtaxed_.contains(running.first) || !owner.result->library;
  });
}

// A scene that is given a new Remote plays again from its start.
void Workshop::offer_to_scenes(const Entry& entry) {
  const std::string& id = entry.exercise.id;
  const Result& result = entry.result.value();
  const Exercise& exercise = entry.exercise;
  const sim::Guess reference = exercise.loop != nullptr
                                   ? course::checked_reference(*exercise.chapter, *exercise.loop)
                                   : course::checked_reference(*exercise.formula);
  const auto remote = [&] {
    auto ask = [runner = runners_.at(id)](const sim::Records& calls) { return runner->ask(calls); };
    return std::make_shared<sim::Remote>(reference, std::move(ask));
  };
  const bool staged =
      result.example && (exercise.loop != nullptr ? exercise.loop->stage != nullptr
                                                  : exercise.chapter->can_stage(
                                                        *exercise.formula, result.example->inputs));
  files_[id] = {result.glued ? course::runnable(*result.glued, reference) : remote(),
                result.kind == Result::Kind::passed,
                staged ? result.example->inputs : sim::Numbers()};
}

}  // namespace shmup::exercise
