#include "common/sim/remote.h"

#include <algorithm>
#include <stdexcept>

namespace shmup::sim {
namespace {

// A true answer can lead to new calls. A chain longer than this is followed one call at a time.
constexpr int most_rehearsals = 6;

std::string bytes_of(std::span<const double> numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes()};
}

}  // namespace

void Records::add(std::span<const double> record) {
  flat.push_back(static_cast<double>(record.size()));
  flat.insert(flat.end(), record.begin(), record.end());
}

std::vector<std::span<const double>> Records::split() const {
  std::vector<std::span<const double>> records;
  for (std::span<const double> rest = flat; !rest.empty();) {
    const auto left = static_cast<double>(rest.size() - 1);
    const auto length = static_cast<std::size_t>(rest[0] > 0 ? std::min(rest[0], left) : 0);
    records.push_back(rest.subspan(1, length));
    rest = rest.subspan(1 + length);
  }
  return records;
}

const Numbers& Remote::call(std::span<const double> arguments) {
  if (!known_.empty()) {
    const auto found = known_.find(bytes_of(arguments));
    if (found != known_.end()) return found->second;
  }
  result_.clear();
  if (!guess_(arguments, result_) || !ask_) return result_;
  calls_.add(arguments);
  answers_.add(result_);
  if (guessing_) return result_;
  if (!guessed_right()) result_.assign(answers_.flat.begin() + 1, answers_.flat.end());
  calls_.flat.clear();
  answers_.flat.clear();
  return result_;
}

bool Remote::guessed_right() {
  if (calls_.flat.empty()) return true;
  ++round_trips_;
  std::optional<Records> truth = ask_(calls_);
  if (!truth || truth->flat == answers_.flat) return true;
  answers_ = std::move(*truth);
  return false;
}

void Remote::learn_answers() {
  const auto calls = calls_.split();
  const auto answers = answers_.split();
  known_.reserve(known_.size() + calls.size());
  for (std::size_t i = 0; i < std::min(calls.size(), answers.size()); ++i) {
    known_.try_emplace(bytes_of(calls[i]), answers[i].begin(), answers[i].end());
  }
  calls_.flat.clear();
  answers_.flat.clear();
}

Rehearsal::Rehearsal(const Remotes& remotes) : remotes_(remotes) {
  if (!remotes.empty() && remotes.begin()->second->guessing_)
    throw std::logic_error("one rehearsal inside another");
  for (const auto& [id, remote] : remotes_) remote->guessing_ = true;
}

Rehearsal::~Rehearsal() {
  for (const auto& [id, remote] : remotes_) {
    remote->guessing_ = false;
    remote->calls_.flat.clear();
    remote->answers_.flat.clear();
    if (!remote->known_.empty()) remote->known_.clear();
  }
}

bool Rehearsal::stands() {
  bool right = true;
  for (const auto& [id, remote] : remotes_) right = remote->guessed_right() && right;
  if (right) return true;
  ++goes_;
  for (const auto& [id, remote] : remotes_) {
    remote->learn_answers();
    remote->guessing_ = goes_ < most_rehearsals;
  }
  return false;
}

}  // namespace shmup::sim
