// Runs compilers and what they make.
#pragma once

#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

#include "common/platform/process/process.h"
#include "tests/support/catch.h"

namespace shmup::testing {

class Running {
 public:
  Running(const std::string& program, const std::vector<std::string>& arguments,
          const std::filesystem::path& folder)
      : process_({platform::find_program(program).value_or(program), arguments, folder}) {}

  // False if it ends, or five minutes pass, without printing that.
  bool prints(const std::string& words) {
    while (output.find(words) == std::string::npos && listen()) continue;
    return output.find(words) != std::string::npos;
  }

  bool succeeds() {
    while (listen()) continue;
    return ended_ && process_.ending().kind == platform::Ending::Kind::exited &&
           process_.ending().status == 0;
  }

  std::string output;
  std::string errors;

 private:
  bool listen() {
    std::string_view no_input;
    ended_ = ended_ || !process_.exchange(no_input, output, errors, 0.1);
    return !ended_ && std::chrono::steady_clock::now() < give_up_;
  }

  platform::Process process_;
  bool ended_ = false;
  std::chrono::steady_clock::time_point give_up_ =
      std::chrono::steady_clock::now() + std::chrono::minutes(5);
};

inline std::string output_of(const std::string& program, const std::vector<std::string>& arguments,
                             const std::filesystem::path& folder) {
  Running running(program, arguments, folder);
  const bool succeeded = running.succeeds();
  CAPTURE(program, arguments, running.output, running.errors);
  REQUIRE(succeeded);
  return running.output;
}

}  // namespace shmup::testing
