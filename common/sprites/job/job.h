// Work with sheets, which may take seconds, kept off the thread that draws.
#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <utility>

#include "common/platform/window/host.h"
#include "common/sprites/job/reader.h"

namespace shmup::sprites {

template <class Result>
class Job {
 public:
  bool busy() const { return future_.valid(); }

  // Only when it is not busy. `work` must own all that it uses, and may be run more than once.
  void start(std::function<Result(Reader&)> work) {
    work_ = std::move(work);
    reader_.emplace();
    launch();
    // An ordinary sheet is then ready for this very frame.
    future_.wait_for(std::chrono::milliseconds(15));
  }

  std::optional<Result> take() try {
    if (!busy() || !reader_.value().advance() ||
        future_.wait_for(std::chrono::seconds(0)) == std::future_status::timeout) {
      return std::nullopt;
    }
    Result result = future_.get();
    work_ = nullptr;
    reader_.reset();
    return result;
  } catch (const NotYet&) {
    launch();
    return std::nullopt;
  }

 private:
  void launch() {
    future_ = std::async(platform::in_browser() ? std::launch::deferred : std::launch::async,
                         [this] { return work_(reader_.value()); });
  }

  std::function<Result(Reader&)> work_;
  std::optional<Reader> reader_;
  std::future<Result> future_;  // last, so that it waits for the work before the others go
};

}  // namespace shmup::sprites
