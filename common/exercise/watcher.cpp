#include "common/exercise/watcher.h"

#include <algorithm>
#include <utility>

#include "common/exercise/source_text.h"
#include "common/platform/window/window.h"

namespace shmup::exercise {
namespace {

using State = Entry::State;

constexpr auto poll_interval = std::chrono::milliseconds(20);
// A save within the same second, at the same length, leaves no trace on a FAT drive's stamps.
constexpr int polls_between_reads = 50;
// In mid-save a file may be gone, or empty.
constexpr auto saving_time = std::chrono::milliseconds(500);

std::pair<std::filesystem::file_time_type, std::uintmax_t> stamp_of(
    const std::filesystem::path& path) {
  std::error_code ignored;
  return {std::filesystem::last_write_time(path, ignored),
          std::filesystem::file_size(path, ignored)};
}

}  // namespace

Watcher::Watcher(const std::vector<Exercise>& exercises, const std::filesystem::path& folder,
                 std::function<void()> wake)
    : wake_(std::move(wake)) {
  for (const Exercise& exercise : exercises) {
    files_.push_back({exercise,
                      folder / exercise.file_name,
                      {starter_text(exercise, lesson::Language::en),
                       starter_text(exercise, lesson::Language::ja)}});
  }
  thread_ = std::thread([this] { run(); });
}

Watcher::~Watcher() {
  stopping_ = true;
  stop_signal_.notify_one();
  thread_.join();
}

std::vector<Watcher::Report> Watcher::take_reports() {
  const std::lock_guard lock(mutex_);
  return std::exchange(reports_, {});
}

void Watcher::run() {
  std::vector<Report> waiting;  // the newest goes first
  for (long long poll = 0; !stopping_; ++poll) {
    std::vector<Report> changed;
    for (std::size_t index = files_.size(); index-- > 0;) {
      if (auto report = look_at(index, poll % polls_between_reads == 0))
        changed.push_back(std::move(*report));
    }
    for (Report& report : changed) {
      report.saved = report.saved && changed.size() == 1;
      std::erase_if(waiting, [&](const Report& old) { return old.index == report.index; });
      if (report.state == State::checking) waiting.push_back(report);
      send(std::move(report));
    }
    if (!waiting.empty()) {
      check(std::move(waiting.back()));
      waiting.pop_back();
    } else if (const int index = to_warm_up_.exchange(-1); index >= 0) {
      const Watched& file = files_[static_cast<std::size_t>(index)];
      if (!file.judge)
        check({static_cast<std::size_t>(index), State::untouched, false, file.starters[0]});
    } else {
      std::unique_lock lock(mutex_);
      stop_signal_.wait_for(lock, poll_interval);
    }
  }
}

std::optional<Watcher::Report> Watcher::look_at(std::size_t index, bool thoroughly) {
  Watched& file = files_[index];
  const Stamp stamp = stamp_of(file.path);
  if (stamp == file.stamp && !thoroughly && !file.empty_since) return std::nullopt;
  const bool restamped = std::exchange(file.stamp, stamp) != stamp;
  Report report = {index, State::checking, file.seen.has_value()};
  try {
    report.text = read_source(file.path);
  } catch (const BadInput& refused) {
    std::error_code ignored;
    report.state = std::filesystem::exists(file.path, ignored) ? State::refused : State::missing;
    report.refusal = refused.message;
  }
  const std::string seen = report.text + report.refusal.key;
  if (seen != file.seen && file.seen && report.text.empty()) {
    if (!file.empty_since) file.empty_since = Clock::now();
    if (Clock::now() - *file.empty_since < saving_time) return std::nullopt;
  }
  const bool resaved = std::exchange(file.empty_since, std::nullopt) || restamped;
  // Saving again, unchanged, asks for another try: a compiler may have been installed since.
  if (seen == file.seen && !resaved) return std::nullopt;
  file.seen = seen;
  if (report.text == file.starters[0] || report.text == file.starters[1])
    report.state = State::untouched;
  return report;
}

void Watcher::check(Report report) {
  Watched& file = files_[report.index];
  const bool warming_up = report.state == State::untouched;
  const GiveUp give_up = [&](Work work) {
    return stopping_ ||
           (work == Work::on_the_file && !warming_up && stamp_of(file.path) != file.stamp);
  };
  try {
    if (!file.judge) file.judge.emplace(file.exercise);
    report.result = file.judge->check({report.text, file.path.parent_path()}, give_up);
    report.state = State::checked;
  } catch (const platform::Unavailable& lacking) {
    report.state = State::refused;
    report.refusal = lacking.message;
  } catch (const Abandoned&) {
    return;  // the file has changed again, and the next look sees that
  }
  if (!warming_up && !give_up(Work::on_the_file)) send(std::move(report));
}

void Watcher::send(Report report) {
  {
    const std::lock_guard lock(mutex_);
    reports_.push_back(std::move(report));
  }
  if (wake_) wake_();
}

}  // namespace shmup::exercise
