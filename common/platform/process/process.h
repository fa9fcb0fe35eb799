// Another program, run as a child of this one. Nothing here goes through a shell.
#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace shmup::platform {

// The program that a name stands for on the PATH, or the path itself if it names a program.
std::optional<std::filesystem::path> find_program(const std::string& name);

// What this system's compilers need, to make a program and a library that the program can load.
struct LinkRecipe {
  std::string program_suffix;
  std::vector<std::string> program_flags;
  std::string library_suffix;
  std::vector<std::string> library_flags;
};

LinkRecipe link_recipe();

struct Launch {
  std::filesystem::path program;
  std::vector<std::string> arguments;
  std::filesystem::path folder;  // its working folder
  std::size_t most_memory_bytes = 0;
  int most_cpu_seconds = 0;  // 0 for no limit
};

struct Ending {
  enum class Kind { exited, bad_memory, bad_arithmetic, trapped, aborted, killed };
  Kind kind = Kind::exited;
  int status = 0;  // for `exited`
};

// The child writes its messages in English, so that they can be recognised. It must not outlive
// the thread that starts it.
class Process {
 public:
  // Throws std::system_error if it cannot be started.
  explicit Process(const Launch& launch);
  // Ends the child, and every process that it started.
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  // Waits up to `seconds` for anything to happen. Moves what it can from the front of `input` to
  // the child, and appends what the child wrote. False once the child has ended and all is read.
  bool exchange(std::string_view& input, std::string& out, std::string& error, double seconds);
  // Call it once `exchange` has returned false.
  Ending ending() const;
  // Empty where the system does not tell.
  std::optional<double> cpu_seconds() const;
  // Whether it waits of its own accord, and not for a processor or a disk, or because it has been
  // stopped. False where the system does not tell.
  bool asleep() const;

 private:
  struct Handles;
  std::unique_ptr<Handles> handles_;
};

}  // namespace shmup::platform
