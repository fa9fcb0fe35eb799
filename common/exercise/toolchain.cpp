#include "common/exercise/toolchain.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <random>

#include "common/cpp/library/prelude.h"
#include "common/embedded/files.h"
#include "common/exercise/diagnostic.h"
#include "common/exercise/source_text.h"
#include "common/platform/files/files.h"
#include "common/platform/process/process.h"
#include "common/platform/window/window.h"
#include "common/text/text.h"

namespace shmup::exercise {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

constexpr double usual_wait_seconds = 120;
constexpr std::size_t most_compiler_memory = std::size_t{2} << 30U;
constexpr std::size_t most_compiler_output = std::size_t{1} << 20U;
constexpr std::size_t headers_kept = 4;                      // each takes 10 to 50 MB
constexpr auto before_another_try = std::chrono::hours(24);  // at headers that were not finished
constexpr auto scratch_lifetime = std::chrono::hours(24 * 7);

// An index past an array's or a vector's end stops the program, and does not read rubbish.
const Words& learner_flags() {
  static const Words flags = {"-std=c++20",
                              "-O0",
                              "-pipe",
                              "-fPIC",
                              "-fvisibility=hidden",
                              "-ffp-contract=off",
                              "-fsanitize=bounds",
                              "-fsanitize-undefined-trap-on-error",
                              "-D_GLIBCXX_ASSERTIONS",
                              "-D_USE_MATH_DEFINES",
                              "-Werror=return-type",
                              "-Wfatal-errors",
                              "-fdiagnostics-color=never"};
  return flags;
}

Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

fs::path cache_folder() {
  fs::path folder = fs::absolute(platform::data_folder()) / "compiled";
  fs::create_directories(folder);
  return folder;
}

// Removes headers but the newest few, and whatever a killed program left long ago.
void tidy_cache(const fs::path& cache) {
  std::vector<std::pair<fs::file_time_type, fs::path>> headers;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(cache, ignored)) {
    const fs::file_time_type time = entry.last_write_time(ignored);
    if (entry.path().extension() == ".gch") {
      headers.emplace_back(time, entry.path());
    } else if ((entry.is_directory(ignored) || entry.path().extension() == ".tried") &&
               time < fs::file_time_type::clock::now() - scratch_lifetime) {
      fs::remove_all(entry.path(), ignored);
    }
  }
  std::sort(headers.rbegin(), headers.rend());
  for (std::size_t i = headers_kept; i < headers.size(); ++i) {
    fs::remove(headers[i].second, ignored);
    fs::remove(headers[i].second.replace_extension(), ignored);
  }
}

void put_file(const fs::path& path, std::string_view text) {
  std::ofstream file(path, std::ios::binary);
  if (!file.write(text.data(), std::ssize(text)).flush()) {
    throw fs::filesystem_error("", path, std::error_code(errno, std::generic_category()));
  }
}

struct CompilerRun {
  bool succeeded = false;
  std::string output;
  std::optional<Message> cut_off;  // by the machine, so that nothing is known about the code
};

// The compiler's driver, or a script around it, reports a killed part as a failure of its own.
bool was_cut_off(const platform::Ending& ending, std::string_view output) {
  constexpr int first_signal_status = 128;
  if (ending.kind != platform::Ending::Kind::exited || ending.status > first_signal_status)
    return true;
  return ending.status != 0 && !mentions_any(output, {learner_file}) &&
         mentions_any(output,
                      {"signal terminated", "terminated with signal", "failed due to signal",
                       "out of memory", "memory exhausted", "No space left", "quota exceeded"});
}

// One file's compilation. The compiler gets only relative names in ASCII, because on Windows it
// cannot take any other.
class Job {
 public:
  explicit Job(const GiveUp& give_up) : give_up_(give_up) {}

  Built build(const Exercise& exercise, const Source& source) {
    const platform::LinkRecipe recipe = platform::link_recipe();
    const Library library = {runner(recipe), scratch_, "exercise" + recipe.library_suffix};
    Words flags = learner_flags();
    // Windows turns letters that its code page lacks into ?, a wildcard unless a slash follows.
    if (!source.folder.empty())
      flags = flags + Words{"-iquote", (fs::absolute(source.folder) / "").string()};
    // clang alone lets a full-width space pass, and the file should build with any compiler.
    const std::string own = fmt::format(
        "{}#pragma clang diagnostic error \"-Wunicode-whitespace\"\n#line 1 \"{}\"\n{}\n",
        cpp::prelude_for(source.text), learner_file, source.text);
    put_file(folder() / "whole.cpp",
             fmt::format("{}\n#line 1 \"{}\"\n{}", own, glue_file, glue_text(exercise)));
    const Words linking = Words{"whole.cpp", "-o", library.file_name} + recipe.library_flags;
    const Words header = precompiled(leading_includes(source.text));

    CompilerRun result = run(flags + header + linking);
    if (result.succeeded) return {library};
    if (mentions_any(result.output, {"relocation truncated", "size limit exceeded"}))
      return {.error = Diagnostic{{"compile.too_much_memory"}}};
    std::optional<Diagnostic> error = first_error(result.output, source.text, exercise);
    if (error && error->line > 0) return {.error = error};

    // The fault is not at a line of theirs. Perhaps the system's headers have been updated.
    if (!header.empty() && run(flags + linking).succeeded) {
      fs::remove(folder() / (header[1] + ".gch"));
      return {library};
    }
    // Or an unclosed brace has swallowed the glue; or else the glue cannot call their function.
    put_file(folder() / "own.cpp", own);
    const CompilerRun alone = run(flags + Words{"-fsyntax-only", "own.cpp"});
    if (!alone.succeeded)
      return {.error =
                  first_error(alone.output, source.text, exercise).value_or(unexplained(alone))};
    if (result.output.find(glue_file) == std::string::npos) return {.error = unexplained(result)};
    return {.error = Diagnostic{
                {exercise.loop != nullptr ? "compile.loop_signature" : "compile.signature",
                 {exercise.declaration}}}};
  }

 private:
  const fs::path& folder() const { return scratch_->path(); }

  static Diagnostic unexplained(const CompilerRun& failed) {
    return {{"compile.other"}, printable(trim(failed.output.substr(0, 300)))};
  }

  // A name for what this compiler makes of `text`. An upgrade changes the compiler's date.
  std::string cached_name(const char* kind, std::string_view text) const {
    const std::string identity = fmt::format(
        "{} {} {} {}", join(compiler_, " "), join(learner_flags(), " "), text,
        static_cast<long long>(fs::last_write_time(compiler_[0]).time_since_epoch().count()));
    return fmt::format("{}-{:x}", kind, std::hash<std::string>()(identity));
  }

  CompilerRun try_to_run(const Words& arguments, Work work) const {
    const double limit = longest_wait_seconds();
    // The limit on its processor time is for a compiler that outlives this program.
    platform::Process process({compiler_[0],
                               Words(compiler_.begin() + 1, compiler_.end()) + arguments, folder(),
                               most_compiler_memory, static_cast<int>(limit) + 1});
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(limit);
    CompilerRun result;
    for (std::string_view no_input;
         process.exchange(no_input, result.output, result.output, 0.02);) {
      if (give_up_ && give_up_(work)) throw Abandoned();
      if (result.output.size() > most_compiler_output) return result;
      if (std::chrono::steady_clock::now() > deadline)
        return {.cut_off = Message{"exercise.slow_compiler", {exact_number(limit)}}};
    }
    const platform::Ending ending = process.ending();
    result.succeeded = ending.kind == platform::Ending::Kind::exited && ending.status == 0;
    if (was_cut_off(ending, result.output) && !mentions_any(result.output, {"size limit exceeded"}))
      result.cut_off = {"exercise.compiler_stopped", {unexplained(result).said}};
    return result;
  }

  CompilerRun run(const Words& arguments, Work work = Work::on_the_file) const {
    CompilerRun result = try_to_run(arguments, work);
    if (result.cut_off) throw platform::Unavailable(*result.cut_off);
    return result;
  }

  fs::path runner(const platform::LinkRecipe& recipe) const {
    const std::string_view text = embedded::read("templates/runner/runner.cpp");
    fs::path program = cache_ / (cached_name("runner", text) + recipe.program_suffix);
    if (fs::exists(program)) return program;
    put_file(folder() / "runner.cpp", text);
    const std::string made = "runner" + recipe.program_suffix;
    const CompilerRun result =
        run(Words{"-std=c++20", "-O1", "runner.cpp", "-o", made} + recipe.program_flags,
            Work::kept_for_later);
    if (!result.succeeded || !fs::exists(folder() / made)) {
      throw platform::Unavailable(
          {"exercise.compiler_fails", {join(compiler_, " "), unexplained(result).said}});
    }
    std::error_code built_meanwhile;
    fs::rename(folder() / made, program, built_meanwhile);
    return program;
  }

  // The flags that load these headers ready compiled; none if they could not be compiled.
  Words precompiled(const std::string& includes) const {
    if (includes.empty()) return {};
    const std::string name = cached_name("headers", includes) + ".h";
    std::error_code missing;
    fs::last_write_time(cache_ / (name + ".gch"), fs::file_time_type::clock::now(), missing);
    if ((missing || !fs::exists(cache_ / name)) && !precompile(name, includes)) return {};
    return {"-include", "../" + name};
  }

  // A mark is left until it succeeds, so that a try that fails or is killed is not made each time.
  bool precompile(const std::string& name, const std::string& includes) const {
    const fs::path mark = cache_ / (name + ".tried");
    std::error_code ignored;
    if (fs::last_write_time(mark, ignored) > fs::file_time_type::clock::now() - before_another_try)
      return false;
    if (!fs::exists(cache_ / name) && platform::write_atomically(cache_ / name, includes))
      return false;
    put_file(mark, includes);
    try {
      const Words making = {"-x", "c++-header", "../" + name, "-o", "headers.gch"};
      if (!try_to_run(learner_flags() + making, Work::kept_for_later).succeeded) {
        fs::remove(cache_ / name, ignored);
        return false;
      }
    } catch (const Abandoned&) {
      fs::remove(mark, ignored);
      throw;
    }
    fs::rename(folder() / "headers.gch", cache_ / (name + ".gch"), ignored);
    fs::remove(mark, ignored);
    tidy_cache(cache_);
    return true;
  }

  const GiveUp& give_up_;
  Words compiler_ = find_compiler();
  fs::path cache_ = cache_folder();
  std::shared_ptr<const Scratch> scratch_ = std::make_shared<const Scratch>(cache_);
};

std::optional<std::filesystem::path> usual_compiler() {
  for (const char* name : {"c++", "g++", "clang++"}) {
    if (auto program = platform::find_program(name)) return program;
  }
  return std::nullopt;
}

}  // namespace

Scratch::Scratch(const fs::path& parent) {
  std::random_device random;
  do {
    path_ = parent / fmt::format("work-{:08x}", random());
  } while (!fs::create_directory(path_));
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

double longest_wait_seconds() {
  const char* chosen = std::getenv("SHMUPLAB_WAIT_SECONDS");
  const double seconds = parse_number(chosen != nullptr ? chosen : "").value_or(0);
  return seconds > 0 ? std::min(seconds, 1e6) : usual_wait_seconds;
}

bool has_compiler() try {
  return usual_compiler() || !find_compiler().empty();
} catch (const platform::Unavailable&) {
  return false;
}

Words find_compiler() {
  const char* variable = std::getenv("CXX");
  const std::string chosen(trim(variable != nullptr ? variable : ""));
  if (chosen.empty()) {
    if (const auto program = usual_compiler()) return {program->string()};
    throw platform::Unavailable({"exercise.no_compiler"});
  }
  // It may be a path with spaces in it, or several words, as in "ccache g++".
  if (const auto program = platform::find_program(chosen)) return {program->string()};
  Words words = split_words(chosen);
  const auto program = platform::find_program(words[0]);
  if (!program) throw platform::Unavailable({"exercise.no_such_cxx", {chosen}});
  words[0] = program->string();
  return words;
}

Built compile(const Exercise& exercise, const Source& source, const GiveUp& give_up) try {
  return Job(give_up).build(exercise, source);
} catch (const fs::filesystem_error& error) {
  throw platform::Unavailable(
      {"error.cannot_write", {error.path1().string(), error.code().message()}});
} catch (const std::system_error& error) {
  throw platform::Unavailable(
      {"exercise.compiler_fails", {join(find_compiler(), " "), error.code().message()}});
}

}  // namespace shmup::exercise
