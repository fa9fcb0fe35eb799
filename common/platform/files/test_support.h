// Real folders and real processes for tests that touch the disk.
#pragma once

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <functional>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>

namespace shmup::testing {

class ScratchFolder {
 public:
  ScratchFolder() {
    std::string name = std::filesystem::temp_directory_path() / "shmuplab-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot create " + name);
    path_ = name;
  }
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::permissions(path_, std::filesystem::perms::owner_all, ignored);
    std::filesystem::remove_all(path_, ignored);
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const char* name) const { return path_ / name; }

  std::set<std::string> names() const {
    std::set<std::string> found;
    for (const auto& entry : std::filesystem::directory_iterator(path_)) {
      found.insert(entry.path().filename());
    }
    return found;
  }

 private:
  std::filesystem::path path_;
};

inline void put_bytes(const std::filesystem::path& path, std::string_view bytes) {
  std::ofstream(path, std::ios::binary) << bytes;
}

inline std::string bytes_of(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

// A forked process that reports to its parent in lines of text.
class Child {
 public:
  using Say = std::function<void(const std::string&)>;

  explicit Child(const std::function<void(const Say&)>& work) {
    int ends[2];
    if (pipe(ends) != 0 || (id_ = fork()) < 0) throw std::runtime_error("cannot fork");
    if (id_ == 0) {
      close(ends[0]);
      work_and_exit(work, ends[1]);
    }
    close(ends[1]);
    reports_ = ends[0];
  }
  ~Child() {
    kill_now();
    waitpid(id_, nullptr, 0);
    close(reports_);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  void kill_now() const { kill(id_, SIGKILL); }

  // Empty once the child is gone.
  std::string next_line() const {
    std::string line;
    for (char letter = 0; letter != '\n' && read(reports_, &letter, 1) == 1;) line += letter;
    return line;
  }

  std::string remaining_lines() const {
    std::string lines;
    for (std::string line; !(line = next_line()).empty();) lines += line;
    return lines;
  }

 private:
  // The child must never return into the test runner, not even by an exception.
  [[noreturn]] static void work_and_exit(const std::function<void(const Say&)>& work, int reports) {
    const Say say = [&](const std::string& text) {
      const std::string line = text + "\n";
      if (write(reports, line.data(), line.size()) < 0) _exit(1);
    };
    try {
      work(say);
    } catch (const std::exception& error) {
      say(error.what());
    }
    _exit(0);
  }

  pid_t id_ = -1;
  int reports_ = -1;
};

// Permissions do not bind root. Call this in a Child.
inline void become_ordinary_owner_of(const ScratchFolder& folder) {
  constexpr uid_t nobody = 65534;
  if (geteuid() != 0) return;
  if (chown(folder.path().c_str(), nobody, nobody) != 0 || setgid(nobody) != 0 ||
      setuid(nobody) != 0) {
    throw std::runtime_error("cannot drop root's privileges");
  }
}

}  // namespace shmup::testing
