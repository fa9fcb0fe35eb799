// A chapter's world, with what only a world that runs taught code can tell.
#pragma once

#include <memory>

#include "common/course/code/running_code.h"

namespace shmup::course {

class CodeWorld : public sim::World {
 public:
  static const CodeWorld& of(const sim::World& world) {
    return static_cast<const CodeWorld&>(world);
  }

  virtual const RunningCode& code() const = 0;
  // Does `work` on a copy, as far as `observer` wants to see it done, and returns that copy.
  std::unique_ptr<sim::World> observed(cpp::Observer observer,
                                       const std::function<void(sim::World&)>& work) const {
    std::unique_ptr<sim::World> copy = clone();
    auto& coded = static_cast<CodeWorld&>(*copy);
    coded.observe(std::move(observer));
    try {
      work(coded);
    } catch (const SeenEnough&) {  // NOLINT(bugprone-empty-catch): the scene stays as it is now
    }
    coded.observe(nullptr);
    return copy;
  }

  // A version's fault stops the world for good. Null while it runs.
  const cpp::Problem* stopped_by() const { return stopped_by_.get(); }
  long long ticks_since_stop() const { return ticks_since_stop_; }

 protected:
  void forget_stop() {
    code().forget_faults();
    stopped_by_.reset();
    ticks_since_stop_ = 0;
  }

  template <class Work>
  void unless_stopped(const Work& work) {
    if (stopped_by_ != nullptr) {
      ++ticks_since_stop_;
      return;
    }
    code().count_tick();
    const int faults_before = faults();
    work();
    if (faults() > faults_before && code().has_versions())
      stopped_by_ = std::make_shared<const cpp::Problem>(code().take_last_fault().value());
  }

 private:
  virtual void observe(cpp::Observer observer) = 0;

  std::shared_ptr<const cpp::Problem> stopped_by_;
  long long ticks_since_stop_ = 0;
};

}  // namespace shmup::course
