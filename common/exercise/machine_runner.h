// Runs a learner's file in the app's own C++, where there is no compiler.
#pragma once

#include "common/cpp/glued.h"
#include "common/exercise/runner.h"

namespace shmup::exercise {

class MachineRunner final : public Answerer {
 public:
  explicit MachineRunner(const cpp::Glued& code) : caller_(code, true) {}

  sim::Records run(const sim::Records& calls) override;
  // Counted in steps, so that every computer gives the same verdict.
  double own_seconds() const override;
  Printed printed() const override { return printed_; }

 private:
  cpp::GluedCaller caller_;
  Printed printed_;
};

}  // namespace shmup::exercise
