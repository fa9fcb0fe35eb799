// Gives whole programs to the real compiler, many at once: the headers cost far more than they do.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <optional>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "common/cpp/interpret.h"
#include "common/platform/files/test_support.h"

namespace shmup::cpp {
namespace native {

// Each program runs in a child forked just before its globals are initialised, so that what their
// initialisers print is its own. This comes last, to keep POSIX's names away from the programs.
constexpr std::string_view runner = R"(
#include <sys/wait.h>
#include <unistd.h>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>
static bool batch_in_child = false;
static std::string batch_file(int n, const char* end) { return std::to_string(n) + end; }
int batch_begin(int n) {
  static std::ios_base::Init streams;
  std::fflush(nullptr);
  if (const pid_t child = fork(); child != 0) return waitpid(child, nullptr, 0);
  batch_in_child = true;
  alarm(60);
  if (!std::freopen(batch_file(n, ".out").c_str(), "w", stdout)) _exit(1);
  if (!std::freopen(batch_file(n, ".errors").c_str(), "w", stderr)) _exit(1);
  std::cout.copyfmt(std::ios(nullptr));
  std::srand(1);
  return 0;
}
int batch_end(int n, int (*program)()) {
  if (!batch_in_child) return 0;
  const int returned = program();
  std::fprintf(std::fopen(batch_file(n, ".returned").c_str(), "w"), "%d", returned);
  std::fflush(nullptr);
  _exit(0);
}
extern "C" const char* __asan_default_options() { return "detect_invalid_pointer_pairs=2"; }
int main() {}
)";

// The last byte of the comment or literal that starts at `at`; otherwise `at` itself.
inline std::size_t end_of_quoted(std::string_view text, std::size_t at) {
  const auto through = [&](std::string_view close) {
    return std::min(text.find(close, at + 2), text.size()) + close.size() - 1;
  };
  const std::string_view rest = text.substr(at);
  if (rest.starts_with("//")) return through("\n");
  if (rest.starts_with("/*")) return through("*/");
  if (rest.starts_with("R\"")) {
    return through(std::string(")").append(rest.substr(2, rest.find('(') - 2)).append("\""));
  }
  const bool in_number = at > 0 && std::isxdigit(static_cast<unsigned char>(text[at - 1])) != 0;
  if (rest[0] != '"' && (rest[0] != '\'' || in_number)) return at;
  for (++at; at < text.size() && text[at] != rest[0];) at += text[at] == '\\' ? 2U : 1U;
  return at;
}

// In a namespace, main is an ordinary function and may not fall off its end.
inline std::string with_final_return(std::string program) {
  int depth = 0;
  for (std::size_t at = program.rfind("int main("); at < program.size(); ++at) {
    at = end_of_quoted(program, at);
    if (at >= program.size()) break;
    if (program[at] == '{') ++depth;
    if (program[at] == '}' && --depth == 0) return program.insert(at, "return 0;");
  }
  return program;
}

// Diagnostics name a place as `program_N:LINE`, counting programs from 0.
inline std::string batch(const std::vector<std::string>& programs) {
  std::set<std::string> includes;
  std::ostringstream bodies;
  for (std::size_t n = 0; n < programs.size(); ++n) {
    bodies << "static int begun_" << n << " = batch_begin(" << n << ");\n"
           << "namespace program_" << n << " {\n#line 1 \"program_" << n << "\"\n";
    std::vector<std::string> macros;
    std::istringstream lines(with_final_return(programs[n]));
    for (std::string line; std::getline(lines, line); bodies << '\n') {
      if (line.starts_with("#include")) {
        includes.insert(line);
        continue;
      }
      if (line.starts_with("#define "))
        macros.push_back(line.substr(8, line.find_first_of(" (", 8) - 8));
      bodies << line;
    }
    for (const std::string& macro : macros) bodies << "#undef " << macro << '\n';
    bodies << "}\nstatic int ended_" << n << " = batch_end(" << n << ", program_" << n
           << "::main);\n";
  }
  std::ostringstream all;
  for (const std::string& include : includes) all << include << '\n';
  all << "int batch_begin(int);\nint batch_end(int, int (*)());\n" << bodies.str();
  return all.str();
}

// What the command printed, if it failed.
inline std::optional<std::string> failure_of(const testing::ScratchFolder& folder,
                                             const std::string& command) {
  const std::string line = "cd \"" + folder.path().string() + "\" && " + command + " >log 2>&1";
  if (std::system(line.c_str()) == 0) return std::nullopt;
  return command + "\n" + testing::bytes_of(folder / "log");
}

inline std::string usual_compiler() {
  const char* chosen = std::getenv("CXX");
  return chosen != nullptr && *chosen != '\0' ? chosen : "c++";
}

inline std::optional<std::string> compile(const testing::ScratchFolder& folder,
                                          const std::string& source, const std::string& flags,
                                          const std::string& compiler = usual_compiler()) {
  testing::put_bytes(folder / "source.cpp", source);
  return failure_of(folder, compiler + " -std=c++20 source.cpp " + flags);
}

}  // namespace native

// The compiler's complaint, or nothing if the source is standard C++.
inline std::optional<std::string> native_refusal(const std::string& source) {
  return native::compile(testing::ScratchFolder(), source, "-fsyntax-only -pedantic-errors");
}

// The same for a whole program, which the linker may refuse too.
inline std::optional<std::string> native_build_refusal(const std::string& program) {
  return native::compile(testing::ScratchFolder(), program, "-O0 -pedantic-errors -o program");
}

// One result for each program. One that crashes, hangs or trips a sanitizer has a `problem` whose
// detail is its stderr. Throws if any does not compile. `#include` and `#define` must start their
// lines, and no program may name its own globals as `::name`.
inline std::vector<Interpreted> run_natively(
    const std::vector<std::string>& programs, const std::string& extra_flags = "",
    const std::string& compiler = native::usual_compiler()) {
  const testing::ScratchFolder folder;
  auto failure = native::compile(folder, native::batch(programs).append(native::runner),
                                 "-O0 -w -ffp-contract=off -o batch " + extra_flags, compiler);
  if (!failure) failure = native::failure_of(folder, "./batch");
  if (failure) throw std::runtime_error(*failure);

  std::vector<Interpreted> results(programs.size());
  for (std::size_t n = 0; n < results.size(); ++n) {
    const auto file = [&](const char* end) {
      return testing::bytes_of(folder.path() / (std::to_string(n) + end));
    };
    results[n].output = file(".out");
    const std::string returned = file(".returned");
    const std::string errors = file(".errors");
    if (!returned.empty()) results[n].returned = std::stoi(returned);
    if (returned.empty() || errors.find("runtime error:") != std::string::npos) {
      Problem problem{};
      problem.message.key = "native_run_failed";
      problem.message.details = {errors};
      results[n].problem = problem;
    }
  }
  return results;
}

}  // namespace shmup::cpp
