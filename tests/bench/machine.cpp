// Races the C++ machine against Lua 5.4 and `g++ -O0`, and times its compiler.
#include <fmt/core.h>
#include <sys/resource.h>

#include <functional>
#include <limits>
#include <sstream>

#include "common/cpp/compile.h"
#include "common/cpp/interpret.h"
#include "common/platform/files/test_support.h"
#include "tests/bench/measure.h"

namespace shmup::bench {
namespace {

constexpr const char* workload_names[] = {"bullets", "double_loop", "particles"};

// Processor time, of this process and of its children that have ended.
double family_cpu_seconds() {
  double seconds = 0;
  for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
    rusage usage{};
    getrusage(who, &usage);
    for (const timeval& time : {usage.ru_utime, usage.ru_stime})
      seconds += static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
  }
  return seconds;
}

// Each one's best time. They take turns, so that a busy spell slows them all alike.
std::vector<double> best_ms_in_turns(int rounds, const std::vector<std::function<void()>>& jobs) {
  std::vector<double> best(jobs.size(), std::numeric_limits<double>::infinity());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < jobs.size(); ++i) {
      const double began = family_cpu_seconds();
      jobs[i]();
      best[i] = std::min(best[i], 1000 * (family_cpu_seconds() - began));
    }
  }
  return best;
}

std::string output_of_machine(const std::string& source) {
  const cpp::Interpreted run = cpp::interpret(source);
  if (run.problem) throw std::runtime_error("a workload stopped: " + run.problem->message.key);
  return run.output;
}

bool report_workload(const std::string& name) {
  const std::string path = SHMUP_WORKLOADS "/" + name;
  const std::string source = testing::bytes_of(path + ".cc");
  std::string small_source = source;
  const std::string_view full_scale = "SCALE = 10;";
  small_source.replace(source.find(full_scale), full_scale.size(), "SCALE = 1;");
  const testing::ScratchFolder folder;
  output_of_program("g++", {"-std=c++20", "-O0", "-ffp-contract=off", path + ".cc", "-o", name},
                    folder.path());

  std::string own_sum;
  std::string lua_sum;
  std::string native_sum;
  const std::vector<double> ms = best_ms_in_turns(
      9, {[&] { own_sum = output_of_machine(source); },
          [&] { lua_sum = output_of_program("lua5.4", {path + ".lua"}, folder.path()); },
          [&] { native_sum = output_of_program(folder.path() / name, {}, folder.path()); },
          [&] { output_of_machine(small_source); }});
  if (own_sum != native_sum || lua_sum != native_sum) {
    fmt::print("The machine: {}Lua: {}g++: {}", own_sum, lua_sum, native_sum);
    return report("checksums: " + name, "they differ", "equal", false);
  }
  const double own = ms[0];
  const double lua = ms[1];
  const double native = ms[2];
  const double tenth = ms[3];
  const bool is_fast =
      report("Lua / machine: " + name,
             fmt::format("{:.0f} ms / {:.0f} ms = {:.2f}x; g++ -O0 takes {:.0f} ms", lua, own,
                         lua / own, native),
             "1.5x or more", lua >= 1.5 * own);
  const bool scales =
      report("ten times the data: " + name,
             fmt::format("{:.0f} ms / {:.1f} ms = {:.1f}x", own, tenth, own / tenth), "15x",
             own <= 15 * tenth);
  return is_fast && scales;
}

// Copies of all three workloads, each in a namespace of its own, with no blank lines or comments.
std::string source_of_copies(int copies) {
  std::string source = "#include <cmath>\n#include <cstdio>\n#include <vector>\nint main() {}\n";
  for (int copy = 0; copy < copies; ++copy) {
    for (const std::string name : workload_names) {
      std::istringstream text(testing::bytes_of(SHMUP_WORKLOADS "/" + name + ".cc"));
      source += fmt::format("namespace {}_{} {{\n", name, copy);
      for (std::string line; std::getline(text, line);) {
        if (line == "int main() {") line = "void play() {";
        if (!line.empty() && !line.starts_with("//") && !line.starts_with('#'))
          source += line + '\n';
      }
      source += "}\n";
    }
  }
  return source;
}

void compile_or_throw(const std::string& source) {
  if (const std::optional<cpp::Problem> problem = cpp::compile(source).problem)
    throw std::runtime_error("a long file was refused: " + problem->message.key);
}

bool report_compiling() {
  // Ten times a thousand lines would pass the limit on a file's size.
  const std::string thousand = source_of_copies(7);
  const std::string shorter = source_of_copies(5);
  const std::string longer = source_of_copies(50);
  const std::vector<double> ms =
      best_ms_in_turns(25, {[&] { compile_or_throw(thousand); }, [&] { compile_or_throw(shorter); },
                            [&] { compile_or_throw(longer); }});
  const auto lines = [](const std::string& source) { return std::ranges::count(source, '\n'); };
  const bool is_fast = report(fmt::format("compiling {} lines", lines(thousand)),
                              fmt::format("{:.1f} ms", ms[0]), "10 ms", ms[0] < 10);
  const bool scales =
      report(fmt::format("ten times the source: {} lines", lines(longer)),
             fmt::format("{:.0f} ms / {:.1f} ms = {:.1f}x", ms[2], ms[1], ms[2] / ms[1]), "15x",
             ms[2] <= 15 * ms[1]);
  return is_fast && scales;
}

}  // namespace

bool report_machine() {
  bool met = true;
  for (const char* name : workload_names) met &= report_workload(name);
  return report_compiling() && met;
}

}  // namespace shmup::bench
