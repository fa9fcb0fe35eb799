#include "common/exercise/judge_thread.h"

#include <algorithm>
#include <utility>

#include "common/exercise/source_text.h"
#include "common/platform/window/window.h"

namespace shmup::exercise {
namespace {

using State = Entry::State;

constexpr auto poll_interval = std::chrono::milliseconds(20);
constexpr auto settling_interval = std::chrono::milliseconds(4);

}  // namespace

JudgeThread::JudgeThread(const std::vector<Exercise>& exercises,
                         const std::filesystem::path& folder, std::function<void()> wake)
    : wake_(std::move(wake)) {
  for (const Exercise& exercise : exercises) {
    const std::filesystem::path path = folder / exercise.file_name;
    files_.push_back({exercise, path, every_starter(exercise), platform::FileWatch({path})});
  }
  thread_ = std::thread([this] { run(); });
}

JudgeThread::~JudgeThread() {
  stopping_ = true;
  stop_signal_.notify_one();
  thread_.join();
}

std::vector<JudgeThread::Report> JudgeThread::take_reports() {
  const std::lock_guard lock(mutex_);
  return std::exchange(reports_, {});
}

void JudgeThread::run() {
  std::vector<Report> waiting;  // the newest goes first
  for (bool starting = true; !stopping_; starting = false) {
    std::vector<Report> changed;
    for (std::size_t index = files_.size(); index-- > 0;) {
      // Saving again, unchanged, asks for another try: a compiler may have been installed since.
      if (starting || files_[index].watch.saved_again()) changed.push_back(read(index));
    }
    for (Report& report : changed) {
      report.saved = !starting && changed.size() == 1;
      std::erase_if(waiting, [&](const Report& old) { return old.index == report.index; });
      if (report.state == State::checking) waiting.push_back(report);
      send(std::move(report));
    }
    // A file that is being saved now should not have to wait for a whole compile.
    const auto is_settling = [](const Watched& file) { return file.watch.settling(); };
    if (std::any_of(files_.begin(), files_.end(), is_settling)) {
      std::this_thread::sleep_for(settling_interval);
    } else if (!waiting.empty()) {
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

JudgeThread::Report JudgeThread::read(std::size_t index) const {
  const Watched& file = files_[index];
  Report report = {index, State::checking};
  try {
    report.text = read_source(file.path);
  } catch (const BadInput& refused) {
    std::error_code ignored;
    report.state = std::filesystem::exists(file.path, ignored) ? State::refused : State::missing;
    report.refusal = refused.message;
  }
  if (std::find(file.starters.begin(), file.starters.end(), report.text) != file.starters.end())
    report.state = State::untouched;
  return report;
}

void JudgeThread::check(Report report) {
  Watched& file = files_[report.index];
  const bool warming_up = report.state == State::untouched;
  const GiveUp give_up = [&](Work work) {
    return stopping_ || (work == Work::on_the_file && !warming_up && file.watch.being_saved());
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

void JudgeThread::send(Report report) {
  {
    const std::lock_guard lock(mutex_);
    reports_.push_back(std::move(report));
  }
  if (wake_) wake_();
}

}  // namespace shmup::exercise
