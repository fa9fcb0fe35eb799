// Work that may take seconds, kept off the thread that draws.
#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <utility>

#include "common/platform/window/host.h"

namespace shmup::app {

template <class Result>
class Job {
 public:
  bool busy() const { return future_.valid(); }

  // Only when it is not busy. `work` must own all that it uses.
  void start(std::function<Result()> work) {
    // A page has no threads, so there the work is done by `take`.
    future_ = std::async(platform::in_browser() ? std::launch::deferred : std::launch::async,
                         std::move(work));
    // An ordinary sheet is then ready for this very frame.
    future_.wait_for(std::chrono::milliseconds(15));
  }

  std::optional<Result> take() {
    if (!busy() || future_.wait_for(std::chrono::seconds(0)) == std::future_status::timeout) {
      return std::nullopt;
    }
    return future_.get();
  }

 private:
  std::future<Result> future_;
};

}  // namespace shmup::app
