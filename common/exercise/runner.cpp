// The other side, and the protocol, are in templates/runner/runner.cpp.
#include "common/exercise/runner.h"

#include <cxxabi.h>

#include <array>
#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <fstream>

#include "common/exercise/source_text.h"
#include "common/platform/window/window.h"
#include "common/text/text.h"

namespace shmup::exercise {
namespace {

constexpr std::size_t most_memory_mb = 256;
constexpr std::size_t most_output_from_a_call = std::size_t{1} << 20U;
constexpr std::size_t most_output_shown = 2000;
constexpr std::size_t most_lines_shown = 20;
constexpr std::size_t most_reply_bytes = std::size_t{64} << 20U;
constexpr double watch_seconds = 0.02;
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
  if (!process_) start();
  first_output_.clear();
  last_output_.clear();
  output_bytes_ = 0;
  const Patience patience = use_ == Use::scene ? patience_in_a_scene : patience_in_a_check;
  const std::string request = encoded(calls);
  std::string_view unsent = request;
  std::string reply;
  std::string output;

  const double began = clock_seconds();
  const auto used = [&] { return process_->cpu_seconds().value_or(clock_seconds()); };
  const double used_before = used();
  struct {
    int call;
    double clock;
    double used;
    std::size_t output_bytes;
  } latest = {-1, began, used_before, 0};  // as they were when this call was first seen

  for (double next_look = began + watch_seconds;;) {
    const bool alive = process_->exchange(unsent, reply, output, watch_seconds);
    const bool quiet = output.empty();
    keep_output(output);
    // What it printed was written before its reply, so none is left once a read finds none.
    if (std::optional<sim::Records> answers = quiet || !alive ? decoded(reply) : std::nullopt) {
      return std::move(*answers);
    }
    if (!alive || reply.size() > most_reply_bytes) fail(cause_of_ending(), calls);
    const double now = clock_seconds();
    if (now < next_look) continue;
    next_look = now + watch_seconds;
    if (give_up_ && give_up_(Work::on_the_file)) throw Abandoned();
    if (const int call = progress().call; call != latest.call)
      latest = {call, now, used(), output_bytes_};

    const std::size_t printed_by_call = output_bytes_ - latest.output_bytes;
    const bool spinning = used() - latest.used > patience.call_seconds;
    const bool late =
        used() - used_before > patience.batch_seconds || now - began > patience.clock_seconds;
    if (printed_by_call > most_output_from_a_call ||
        (spinning && printed_by_call > most_output_shown)) {
      fail({"fault.endless_output"}, calls);
    }
    if (spinning || (late && now - latest.clock > (now - began) / 2))
      fail({"fault.endless_loop"}, calls);
    if (late) fail({"fault.too_slow"}, calls);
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
    return {"fault.undefined", {demangled(printable(trim(rest)))}};
  }
  if (reached.thrown == 1 || said("std::bad_alloc"))
    return {"fault.memory", {std::to_string(most_memory_mb)}};
  const bool failed_check = ending.kind == Kind::aborted && said("Assertion");
  if (reached.thrown == 2 || ending.kind == Kind::trapped ||
      (failed_check && (said("size()") || said("empty()")))) {
    return {"fault.index"};
  }
  if (reached.thrown != 0) return {"fault.exception"};
  if (failed_check && said("__hi < __lo")) return {"fault.clamp"};
  if (ending.kind == Kind::exited) return {"fault.exit", {std::to_string(ending.status)}};
  if (ending.kind == Kind::bad_arithmetic) return {"fault.division"};
  return {ending.kind == Kind::bad_memory ? "fault.bad_memory" : "fault.stopped"};
}

void Runner::fail(Message why, const sim::Records& calls) {
  process_.reset();
  const auto all = calls.split();
  const auto call = static_cast<std::size_t>(progress().call);
  if (call < 1 || call > all.size()) throw Fault(std::move(why), std::nullopt);
  throw Fault(std::move(why), sim::Numbers(all[call - 1].begin(), all[call - 1].end()));
}

}  // namespace shmup::exercise
