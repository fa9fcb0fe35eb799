#include "common/exercise/workshop.h"

#include <algorithm>
#include <utility>

#include "common/exercise/judge_thread.h"
#include "common/platform/window/window.h"

namespace shmup::exercise {

Workshop::Workshop(const course::Catalog& catalog, const std::filesystem::path& folder,
                   std::function<void()> wake)
    : folder_(folder) {
  const std::vector<Exercise> exercises = all_exercises(catalog);
  for (const Exercise& exercise : exercises) entries_.push_back({exercise});
  thread_ = std::make_unique<JudgeThread>(exercises, folder, std::move(wake));
}

Workshop::~Workshop() = default;

Workshop::News Workshop::update() {
  News news;
  for (const auto& [id, fault] : std::exchange(*faults_, {})) {
    Entry& failed = entries_[index_of(id)];
    failed.result = result_of(failed.exercise, fault);
    files_.erase(id);
    news.any = true;
    news.saved.push_back(id);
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
    offer_to_scenes(changed);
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

void Workshop::offer_to_scenes(const Entry& entry) {
  const std::string& id = entry.exercise.id;
  files_.erase(id);
  if (!entry.result || !entry.result->library) return;
  // After one fault the scene carries on with the reference, until `update` takes the file away.
  auto ask = [id, faults = faults_,
              runner = std::make_shared<Runner>(*entry.result->library, Runner::Use::scene)](
                 const sim::Records& calls) mutable -> std::optional<sim::Records> {
    try {
      if (runner) return runner->run(calls);
    } catch (const Fault& fault) {
      faults->emplace(id, fault);
    } catch (const platform::Unavailable& lacking) {
      faults->emplace(id, Fault(lacking.message, std::nullopt));
    }
    runner.reset();
    return std::nullopt;
  };
  const bool staged =
      entry.result->example && (entry.exercise.loop != nullptr
                                    ? entry.exercise.loop->stage != nullptr
                                    : entry.exercise.chapter->can_stage(
                                          *entry.exercise.formula, entry.result->example->inputs));
  files_[id] = {std::make_shared<sim::Remote>(reference_of(entry.exercise), std::move(ask)),
                entry.result->kind == Result::Kind::passed,
                staged ? entry.result->example->inputs : sim::Numbers()};
}

}  // namespace shmup::exercise
