// A chapter's taught functions as a scene runs them: compiled, or in the machine if they reach an
// edit.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "common/course/code/edits.h"
#include "common/cpp/function.h"

namespace shmup::course {

// Whatever a learner's formula gives, the scene gets a finite number of a size it can add up.
constexpr double largest_answer = 1e6;
inline double tame(double answer) {
  return std::isnan(answer) ? 0 : std::clamp(answer, -largest_answer, largest_answer);
}

// "shmup::zigzag::turn", from the compiler's own name for this instance.
std::string function_named_in(std::string_view signature);
template <auto Function>
const std::string& name_of_function() {
  static const std::string name = function_named_in(__PRETTY_FUNCTION__);
  return name;
}

using Listener = std::function<void(const cpp::Heard&)>;

// Thrown through a chapter's tick when an observer has seen enough.
struct SeenEnough {};

class RunningCode {
 public:
  // The compiled reference, which cannot be listened to.
  RunningCode() = default;
  RunningCode(std::shared_ptr<const TaughtCode> taught, const sim::Overrides& overrides);

  // After a fault the reference answers, unless the call is followed or versions run: it checks
  // nothing, and they may have left any values. The result is then zero.
  template <auto Function, class... Arguments>
  auto call(Arguments&&... arguments) const {
    return invoke<Function>(Function, std::forward<Arguments>(arguments)...);
  }

  // The same code, run in the machine, which tells `listener` of each call of these functions.
  template <auto... Functions>
  RunningCode listening_to(Listener listener) const {
    RunningCode code = *this;
    code.listened_ = {name_of_function<Functions>()...};
    code.listener_ = std::move(listener);
    return code;
  }

  // From now on it runs in the machine, and `observer` is told of every moment.
  void observe(cpp::Observer observer);
  // For a lesson's own questions during a tick, which are no lines of that tick.
  RunningCode unobserved() const;
  bool is_followed() const { return observation_ != nullptr || !listened_.empty(); }
  // Runs a formula for the sake of its observer.
  void call_formula(const std::string& key, const cpp::Signature& signature,
                    std::span<const double> arguments) const;

  // With the course's loops. A learner's run elsewhere, where nothing can be heard.
  RunningCode without_loops() const;

  // Whether it may give another result than the reference.
  template <auto Function>
  bool has_edited() const {
    return edited_entry(name_of_function<Function>()) != nullptr;
  }
  bool has_versions() const { return !versions().empty(); }
  const sim::Versions& versions() const;
  int faults() const;
  // Null once it has been taken, or is out of date.
  const cpp::Problem* last_fault() const;
  std::optional<cpp::Problem> take_last_fault() const;
  void forget_faults() const;
  void count_tick() const;

  bool operator==(const RunningCode& other) const { return installed_ == other.installed_; }

 private:
  struct Installed;
  struct Observation {
    cpp::Observer observer;
    bool is_in_a_call = false;
  };

  template <class T>
  static cpp::HostObject lent(const T& object) {
    return {const_cast<T*>(&object), sizeof object};
  }
  template <class T>
  static cpp::HostObject lent(const std::span<T>& elements) {
    return {const_cast<std::remove_const_t<T>*>(elements.data()), elements.size_bytes()};
  }

  template <auto Function, class Result, class... Parameters>
  Result invoke(Result (*)(Parameters...), std::type_identity_t<Parameters>... arguments) const {
    if (!uses_machine_ && !is_followed()) return Function(arguments...);
    std::conditional_t<std::is_void_v<Result>, char, Result> result{};
    const cpp::HostObject objects[] = {lent(result), lent(arguments)...};
    if (!run(name_of_function<Function>(), objects)) return Function(arguments...);
    if constexpr (!std::is_void_v<Result>) return result;
  }

  cpp::Entry* edited_entry(const std::string& function) const;
  // False if it is left to the compiled function.
  bool run(const std::string& function, std::span<const cpp::HostObject> objects) const;

  std::shared_ptr<Installed> installed_;
  bool uses_machine_ = false;
  std::vector<std::string> listened_;
  Listener listener_;
  std::shared_ptr<Observation> observation_;
};

}  // namespace shmup::course
