// A function that runs in another process, where one call at a time would be too slow for a scene.
//
// So a piece of work is first rehearsed with guesses (the reference's answers), and its calls are
// then sent all at once. If every guess was right, the rehearsal stands. If not, the work is done
// again with the true answers. Either way the outcome is that of the remote function.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace shmup::sim {

using Numbers = std::vector<double>;
// Appends its result to the second argument.
using Routine = std::function<void(std::span<const double>, Numbers&)>;
// The same, but false, with nothing appended, for arguments that have no answer.
using Guess = std::function<bool(std::span<const double>, Numbers&)>;

// Lists of numbers in one block, each after its length.
struct Records {
  Numbers flat;

  void add(std::span<const double> record);
  std::vector<std::span<const double>> split() const;
};

class Remote {
 public:
  // One answer for each call; or nothing once the process has failed, and the guesses then stand.
  using Ask = std::function<std::optional<Records>(const Records&)>;

  // Without `ask` the function is at hand, and `guess` is it.
  explicit Remote(Guess guess, Ask ask = nullptr)
      : guess_(std::move(guess)), ask_(std::move(ask)) {}

  // The result is valid until the next call. It is empty if there is no guess: a call that the
  // reference does not survive is not sent, because a crash would be no fault of the function's.
  const Numbers& call(std::span<const double> arguments);
  std::size_t round_trips() const { return round_trips_; }

 private:
  friend class Rehearsal;

  bool guessed_right();
  void learn_answers();

  Guess guess_;
  Ask ask_;
  bool guessing_ = false;
  Records calls_;
  Records answers_;
  std::unordered_map<std::string, Numbers> known_;
  Numbers result_;
  std::size_t round_trips_ = 0;
};

using Remotes = std::map<std::string, std::shared_ptr<Remote>>;

class Rehearsal {
 public:
  explicit Rehearsal(const Remotes& remotes);
  ~Rehearsal();
  Rehearsal(const Rehearsal&) = delete;

  // Call it after each go at the work. False means that the work must be done again.
  bool stands();

 private:
  const Remotes& remotes_;
  int goes_ = 0;
};

// Returns `work()`, which may run several times and so must not build on an earlier go.
template <class Work>
auto together(const Remotes& remotes, const Work& work) {
  Rehearsal rehearsal(remotes);
  for (;;) {
    auto result = work();
    if (rehearsal.stands()) return result;
  }
}

}  // namespace shmup::sim
