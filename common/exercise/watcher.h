// The thread that notices a saved exercise file, and checks it.
//
// It polls, because that works alike on every system, on network drives, and with editors that
// save by renaming.
#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <thread>

#include "common/exercise/workshop.h"

namespace shmup::exercise {

class Watcher {
 public:
  struct Report {
    std::size_t index = 0;
    Entry::State state = Entry::State::unseen;
    bool saved = false;  // just now, and alone: not found at the start, or copied in with others
    std::string text;
    std::optional<Result> result;
    Message refusal;
  };

  Watcher(const std::vector<Exercise>& exercises, const std::filesystem::path& folder,
          std::function<void()> wake);
  ~Watcher();

  std::vector<Report> take_reports();
  void warm_up(std::size_t index) { to_warm_up_ = static_cast<int>(index); }

 private:
  using Clock = std::chrono::steady_clock;
  using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

  struct Watched {
    Exercise exercise;
    std::filesystem::path path;
    std::array<std::string, 2> starters;
    std::optional<Judge> judge;
    Stamp stamp;
    std::optional<std::string> seen;  // its text, or the reason that it has none
    std::optional<Clock::time_point> empty_since;
  };

  void run();
  std::optional<Report> look_at(std::size_t index, bool thoroughly);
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
