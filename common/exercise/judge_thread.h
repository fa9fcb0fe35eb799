// The thread that checks each exercise file, at the start and whenever it is saved.
#pragma once

#include <atomic>
#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <thread>

#include "common/exercise/workshop.h"
#include "common/platform/files/watch.h"

namespace shmup::exercise {

class JudgeThread {
 public:
  struct Report {
    std::size_t index = 0;
    Entry::State state = Entry::State::unseen;
    bool saved = false;  // just now, and alone: not found at the start, or copied in with others
    std::string text;
    std::optional<Result> result;
    Message refusal;
  };

  JudgeThread(const std::vector<Exercise>& exercises, const std::filesystem::path& folder,
              std::function<void()> wake);
  ~JudgeThread();

  std::vector<Report> take_reports();
  void warm_up(std::size_t index) { to_warm_up_ = static_cast<int>(index); }

 private:
  struct Watched {
    Exercise exercise;
    std::filesystem::path path;
    std::vector<std::string> starters;  // in each language
    platform::FileWatch watch;
    std::optional<Judge> judge;
  };

  void run();
  Report read(std::size_t index) const;
  void check(Report report);
  void send(Report report);

  std::vector<Watched> files_;
  std::function<void()> wake_;
  std::mutex mutex_;
  std::condition_variable stop_signal_;
  std::atomic<bool> stopping_ = false;
  std::atomic<int> to_warm_up_ = -1;
  std::vector<Report> reports_;
  std::thread thread_;
};

}  // namespace shmup::exercise
