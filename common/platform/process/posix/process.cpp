#include "common/platform/process/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <sstream>
#include <system_error>
#include <utility>

namespace shmup::platform {
namespace {

// A stray loop that writes to a file must not fill the disk. Precompiled headers need this much.
constexpr rlim_t largest_child_file = rlim_t{512} << 20;

[[noreturn]] void throw_system_error(int code) {
  throw std::system_error(code, std::generic_category());
}

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::transform(words.begin(), words.end(), pointers.begin(),
                 [](std::string& word) { return word.data(); });
  return pointers;
}

std::vector<std::string> english_environment() {
  std::vector<std::string> entries = {"LC_ALL=C"};
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (!std::string_view(*entry).starts_with("LC_ALL=")) entries.emplace_back(*entry);
  }
  return entries;
}

void lower_limit(decltype(RLIMIT_AS) resource, rlim_t most) {
  const rlimit limit = {most, most};
  setrlimit(resource, &limit);  // it fails only where the limit is lower already
}

Ending ending_from(const siginfo_t& info) {
  if (info.si_code == CLD_EXITED) return {Ending::Kind::exited, info.si_status};
  switch (info.si_status) {
    case SIGSEGV:
    case SIGBUS:
      return {Ending::Kind::bad_memory};
    case SIGFPE:
      return {Ending::Kind::bad_arithmetic};
    case SIGILL:
    case SIGTRAP:
      return {Ending::Kind::trapped};
    case SIGABRT:
      return {Ending::Kind::aborted};
    default:
      return {Ending::Kind::killed};
  }
}

bool is_program(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

}  // namespace

std::optional<std::filesystem::path> find_program(const std::string& name) {
  if (name.find('/') != std::string::npos) {
    return is_program(name) ? std::optional(std::filesystem::absolute(name)) : std::nullopt;
  }
  const char* search_path = std::getenv("PATH");
  std::istringstream folders(search_path != nullptr ? search_path : "");
  for (std::string folder; std::getline(folders, folder, ':');) {
    const std::filesystem::path candidate = std::filesystem::path(folder) / name;
    if (is_program(candidate)) return std::filesystem::absolute(candidate);
  }
  return std::nullopt;
}

LinkRecipe link_recipe() {
  // The library finds the standard libraries in the program, which saves most of the linking.
  return {"", {"-Wl,--no-as-needed", "-ldl"}, ".so", {"-shared", "-fPIC", "-nodefaultlibs"}};
}

// Sockets and not pipes, because only a socket can be written to without risking SIGPIPE.
class Channel {
 public:
  Channel() {
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends_.data()) != 0) {
      throw_system_error(errno);
    }
  }
  ~Channel() {
    close_theirs();
    close_ours();
  }
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;

  int ours() const { return ends_[0]; }
  int theirs() const { return ends_[1]; }
  void close_ours() { close_end(ends_[0]); }
  void close_theirs() { close_end(ends_[1]); }

  // True if anything was read.
  bool read_into(std::string& text) {
    std::array<char, 65536> buffer;
    const ssize_t count = recv(ours(), buffer.data(), buffer.size(), MSG_DONTWAIT);
    if (count > 0) text.append(buffer.data(), static_cast<std::size_t>(count));
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) close_ours();
    return count > 0;
  }

  // True if anything was written. Input for a child that has stopped reading is dropped.
  bool write_from(std::string_view& text) const {
    if (text.empty()) return false;
    const ssize_t count = send(ours(), text.data(), text.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (count > 0) text.remove_prefix(static_cast<std::size_t>(count));
    if (count < 0 && errno != EAGAIN && errno != EINTR) text = {};
    return count > 0;
  }

 private:
  static void close_end(int& end) {
    if (end >= 0) close(std::exchange(end, -1));
  }

  std::array<int, 2> ends_ = {-1, -1};
};

struct Process::Handles {
  Channel input;
  Channel out;
  Channel error;
  pid_t id = 0;
  std::optional<Ending> ending;

  ~Handles() {
    if (id <= 0) return;
    kill(-id, SIGKILL);
    while (waitpid(id, nullptr, 0) < 0 && errno == EINTR) {
    }
  }

  // The child is not reaped yet, so that its number cannot pass to another process.
  bool ended() {
    siginfo_t info = {};
    if (ending) return true;
    if (waitid(P_PID, static_cast<id_t>(id), &info, WEXITED | WNOHANG | WNOWAIT) != 0) {
      ending = Ending{Ending::Kind::killed};
    } else if (info.si_pid != 0) {
      ending = ending_from(info);
      kill(-id, SIGKILL);
    }
    return ending.has_value();
  }
};

Process::Process(const Launch& launch) : handles_(std::make_unique<Handles>()) {
  std::vector<std::string> words = launch.arguments;
  words.insert(words.begin(), launch.program.string());
  std::vector<std::string> settings = english_environment();
  const std::vector<char*> arguments = pointers_to(words);
  const std::vector<char*> environment = pointers_to(settings);
  Handles& child = *handles_;
  Channel failure;

  child.id = fork();
  if (child.id < 0) throw_system_error(errno);
  if (child.id == 0) {
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);  // for when this program is killed
#endif
    lower_limit(RLIMIT_CORE, 0);
    lower_limit(RLIMIT_FSIZE, largest_child_file);
    if (launch.most_memory_bytes > 0) lower_limit(RLIMIT_AS, launch.most_memory_bytes);
    if (launch.most_cpu_seconds > 0) {
      lower_limit(RLIMIT_CPU, static_cast<rlim_t>(launch.most_cpu_seconds));
    }
    if (dup2(child.input.theirs(), 0) == 0 && dup2(child.out.theirs(), 1) == 1 &&
        dup2(child.error.theirs(), 2) == 2 && chdir(launch.folder.c_str()) == 0) {
      execve(arguments[0], arguments.data(), environment.data());
    }
    const int code = errno;
    _exit(write(failure.theirs(), &code, sizeof code) > 0 ? 127 : 126);
  }
  for (Channel* channel : {&child.input, &child.out, &child.error, &failure}) {
    channel->close_theirs();
  }
  int code = 0;
  while (read(failure.ours(), &code, sizeof code) < 0 && errno == EINTR) {
  }
  if (code != 0) throw_system_error(code);
}

Process::~Process() = default;

bool Process::exchange(std::string_view& input, std::string& out, std::string& error,
                       double seconds) {
  Handles& child = *handles_;
  child.input.write_from(input);
  std::array<pollfd, 3> waiting = {{{child.out.ours(), POLLIN},
                                    {child.error.ours(), POLLIN},
                                    {input.empty() ? -1 : child.input.ours(), POLLOUT}}};
  // With both closed, only the child's ending is left to wait for, and poll cannot see that.
  const bool silent = child.out.ours() < 0 && child.error.ours() < 0;
  poll(waiting.data(), waiting.size(), silent ? 1 : static_cast<int>(seconds * 1000));
  const auto read_both = [&] {
    const bool wrote = child.out.read_into(out);
    return child.error.read_into(error) || wrote;
  };
  return read_both() || !child.ended() || read_both();
}

Ending Process::ending() const {
  return handles_->ending.value_or(Ending{Ending::Kind::killed});
}

std::optional<double> Process::cpu_seconds() const {
  clockid_t clock = 0;
  timespec used = {};
  if (clock_getcpuclockid(handles_->id, &clock) != 0 || clock_gettime(clock, &used) != 0) {
    return std::nullopt;
  }
  return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

bool Process::asleep() const {
  std::string status;
  std::getline(std::ifstream("/proc/" + std::to_string(handles_->id) + "/stat"), status);
  // The state follows the program's name, which is in brackets.
  return std::string_view(status).substr(status.rfind(')') + 1).starts_with(" S");
}

}  // namespace shmup::platform
