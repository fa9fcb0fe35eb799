// The other side, and the protocol, are in templates/runner/runner.cpp.
#include "common/exercise/runner.h"

#include <cxxabi.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <utility>

#include "common/exercise/source_text.h"
#include "common/platform/window/window.h"
#include "common/text/text.h"

namespace shmup::exercise {
namespace {

constexpr std::size_t most_memory_mb = 256;
constexpr std::size_t most_output_from_a_call = std::size_t{1} << 20U;
constexpr std::size_t most_lines_shown = 20;
constexpr std::size_t most_reply_bytes = std::size_t{64} << 20U;
constexpr double most_seconds_for_a_call = 1.2;
constexpr double most_seconds_for_a_batch = 2.2;
constexpr double watch_seconds = 0.02;
constexpr double longest_sleep_in_one_look = 0.3;  // this program may itself have been held up
constexpr const char* progress_file = "progress";

double clock_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

std::string encoded(const sim::Records& records) {
  const std::uint64_t count = records.flat.size();
  std::string bytes(reinterpret_cast<const char*>(&count), sizeof count);
  return bytes.append(reinterpret_cast<const char*>(records.flat.data()),
                      records.flat.size() * sizeof(double));
}

std::optional<sim::Records> decoded(std::string_view bytes) {
  std::uint64_t count = 0;
  if (bytes.size() < sizeof count) return std::nullopt;
  std::memcpy(&count, bytes.data(), sizeof count);
  if ((bytes.size() - sizeof count) / sizeof(double) < count) return std::nullopt;
  sim::Records records = {sim::Numbers(static_cast<std::size_t>(count))};
  if (count > 0)
    std::memcpy(records.flat.data(), &bytes[sizeof count], records.flat.size() * sizeof(double));
  return records;
}

std::string demangled(const std::string& symbol) {
  const std::unique_ptr<char, void (*)(void*)> name(
      abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr), std::free);
  return name ? name.get() : symbol;
}

}  // namespace

Runner::Runner(Library library, Use use, GiveUp give_up)
    : library_(std::move(library)), use_(use), give_up_(std::move(give_up)) {}

void Runner::start() try {
  const std::array<char, sizeof(Progress)> zeros = {};
  std::ofstream(library_.folder->path() / progress_file, std::ios::binary)
      .write(zeros.data(), zeros.size());
  process_ = std::make_unique<platform::Process>(platform::Launch{
      library_.runner,
      {"./" + library_.file_name, progress_file, use_ == Use::scene ? "quiet" : "print"},
      library_.folder->path(),
      most_memory_mb << 20U});
} catch (const std::system_error& error) {
  throw platform::Unavailable(
      {"exercise.cannot_run", {library_.runner.string(), error.code().message()}});
}

sim::Records Runner::run(const sim::Records& calls) {
  send(calls);
  for (;;) {
    if (std::optional<sim::Records> all = answers(watch_seconds)) return std::move(*all);
    if (give_up_ && give_up_(Work::on_the_file)) throw Abandoned();
  }
}

void Runner::send(const sim::Records& calls) {
  if (!process_) start();
  first_output_.clear();
  last_output_.clear();
  output_bytes_ = 0;
  const double now = clock_seconds();
  batch_ = {.calls = calls,
            .request = encoded(calls),
            .began = now,
            .last_look = now,
            .own_seconds_before = own_seconds()};
}

std::optional<sim::Records> Runner::answers(double seconds) {
  const double deadline = clock_seconds() + seconds;
  for (std::string output;;) {
    std::string_view unsent = std::string_view(batch_.request).substr(batch_.sent);
    const std::size_t moved_before = batch_.sent + batch_.reply.size();
    const double wait = std::clamp(deadline - clock_seconds(), 0.001, watch_seconds);
    const bool alive = process_->exchange(unsent, batch_.reply, output, wait);
    batch_.sent = batch_.request.size() - unsent.size();
    const bool quiet = output.empty();
    keep_output(output);
    // What it printed was written before its reply, so none is left once a read finds none.
    if (std::optional<sim::Records> all = quiet || !alive ? decoded(batch_.reply) : std::nullopt)
      return all;
    if (!alive || batch_.reply.size() > most_reply_bytes) fail(cause_of_ending());
    const double now = clock_seconds();
    if (now >= batch_.last_look + watch_seconds)
      look_at_limits(quiet && batch_.sent + batch_.reply.size() == moved_before);
    if (now >= deadline) return std::nullopt;
  }
}

double Runner::own_seconds() const {
  return seconds_asleep_ + (process_ ? process_->cpu_seconds().value_or(0) : 0);
}

// Unless the last exchange was `idle`, the child may be asleep only because it waits for us.
void Runner::look_at_limits(bool idle) {
  const double now = clock_seconds();
  const double since = now - std::exchange(batch_.last_look, now);
  if (idle && process_->asleep()) seconds_asleep_ += std::min(since, longest_sleep_in_one_look);
  const double used = own_seconds();
  if (const int call = progress().call; call != std::exchange(batch_.call, call))
    batch_.call_first_seen = {used, output_bytes_};

  const std::size_t printed_by_call = output_bytes_ - batch_.call_first_seen.output_bytes;
  const bool stuck = used - batch_.call_first_seen.own_seconds > most_seconds_for_a_call;
  if (printed_by_call > most_output_from_a_call || (stuck && printed_by_call > most_output_shown))
    fail({"crash.endless_output"});
  if (stuck) fail({"crash.endless_loop"});
  if (used - batch_.own_seconds_before > most_seconds_for_a_batch) fail({"crash.too_slow"});
  if (const double limit = longest_wait_seconds(); now - batch_.began > limit) {
    process_.reset();
    throw platform::Unavailable({"exercise.slow_machine", {exact_number(limit)}});
  }
}

void Runner::keep_output(std::string& output) {
  output_bytes_ += output.size();
  first_output_.append(output, 0, most_output_shown - first_output_.size());
  last_output_ += output;
  last_output_.erase(0, last_output_.size() - std::min(last_output_.size(), most_output_shown));
  output.clear();
}

Printed Runner::printed() const {
  std::size_t end = 0;
  for (std::size_t line = 0; line < most_lines_shown && end < first_output_.size(); ++line) {
    end = std::min(first_output_.find('\n', end), first_output_.size() - 1) + 1;
  }
  // The standard library's last words, after a bad index, are not the learner's.
  const std::size_t header = first_output_.find("/include/c++/");
  if (header < end && first_output_.find("Assertion", header) != std::string::npos) {
    return {printable(first_output_.substr(0, first_output_.rfind('\n', header) + 1))};
  }
  return {printable(first_output_.substr(0, end)), end < output_bytes_};
}

Runner::Progress Runner::progress() const {
  Progress read;
  std::ifstream(library_.folder->path() / progress_file, std::ios::binary)
      .read(reinterpret_cast<char*>(&read), sizeof read);
  return read;
}

Message Runner::cause_of_ending() const {
  using Kind = platform::Ending::Kind;
  const auto said = [&](std::string_view words) {
    return last_output_.find(words) != std::string::npos;
  };
  const Progress reached = progress();
  const platform::Ending ending = process_->ending();
  constexpr std::string_view undefined = "undefined symbol: ";
  if (reached.call == 0 && said(undefined)) {
    const std::string_view rest =
        std::string_view(last_output_).substr(last_output_.find(undefined) + undefined.size());
    return {"crash.undefined", {demangled(printable(trim(rest)))}};
  }
  if (reached.thrown == 1 || reached.thrown == 4 || said("std::bad_alloc")) {
    return {reached.call == 0 ? "crash.memory.globals" : "crash.memory",
            {std::to_string(most_memory_mb)}};
  }
  const bool failed_check = ending.kind == Kind::aborted && said("Assertion");
  if (reached.thrown == 2 || (failed_check && (said("size()") || said("empty()"))))
    return {said("array") ? "crash.index.array" : "crash.index"};
  if (ending.kind == Kind::trapped) return {"crash.index.array"};
  if (reached.thrown != 0) return {"crash.exception"};
  if (failed_check && said("__hi < __lo")) return {"crash.clamp"};
  if (ending.kind == Kind::exited) return {"crash.exit", {std::to_string(ending.status)}};
  if (ending.kind == Kind::bad_arithmetic) return {"crash.division"};
  return {ending.kind == Kind::bad_memory ? "crash.bad_memory" : "crash.stopped"};
}

void Runner::fail(Message why) {
  process_.reset();
  const auto all = batch_.calls.split();
  const auto call = static_cast<std::size_t>(progress().call);
  if (call < 1 || call > all.size()) throw Fault(std::move(why), std::nullopt);
  throw Fault(std::move(why), sim::Numbers(all[call - 1].begin(), all[call - 1].end()));
}

}  // namespace shmup::exercise
