#include "common/platform/process/process.h"

#include <algorithm>
#include <array>
#include <cwchar>
#include <sstream>

#include "common/platform/process/windows/pipe.h"
#include "common/platform/windows/win32.h"

namespace shmup::platform {
namespace {

constexpr long long clock_steps_a_second = 10'000'000;

void require_success(bool succeeded) {
  if (!succeeded) throw std::system_error(win32::last_error());
}

// A child gets one line, and splits it itself. A backslash is special only before a quote.
std::wstring as_one_word(std::wstring_view text) {
  if (!text.empty() && text.find_first_of(L" \t\n\v\"*?'") == text.npos) return std::wstring(text);
  std::wstring word = L"\"";
  std::size_t backslashes = 0;
  for (const wchar_t letter : text) {
    if (letter == L'"') word.append(backslashes + 1, L'\\');
    backslashes = letter == L'\\' ? backslashes + 1 : 0;
    word += letter;
  }
  return word.append(backslashes, L'\\') + L'"';
}

std::wstring command_line_of(const Launch& launch) {
  std::wstring line = as_one_word(std::filesystem::path(launch.program).make_preferred().native());
  for (const std::string& word : launch.arguments)
    line += L' ' + as_one_word(win32::to_utf16(word));
  return line;
}

// A compiler's own programs find their libraries beside it only by way of the PATH.
std::wstring environment_for(const std::filesystem::path& program) {
  std::wstring block = L"LC_ALL=C";
  block += L'\0';
  block += L"PATH=" + program.parent_path().native() + L';' + win32::environment_variable(L"PATH");
  block += L'\0';
  wchar_t* ours = GetEnvironmentStringsW();
  for (const wchar_t* entry = ours; *entry != L'\0'; entry += std::wcslen(entry) + 1) {
    if (_wcsnicmp(entry, L"LC_ALL=", 7) == 0 || _wcsnicmp(entry, L"PATH=", 5) == 0) continue;
    block.append(entry, std::wcslen(entry) + 1);
  }
  FreeEnvironmentStringsW(ours);
  return block;
}

// Every process in it ends when it is closed, even by this program's own crash.
win32::Handle job_with_limits(const Launch& launch) {
  win32::Handle job(CreateJobObjectW(nullptr, nullptr));
  require_success(static_cast<bool>(job));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
  DWORD& kinds = limits.BasicLimitInformation.LimitFlags;
  kinds = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  if (launch.most_memory_bytes > 0) kinds |= JOB_OBJECT_LIMIT_PROCESS_MEMORY;
  if (launch.most_cpu_seconds > 0) kinds |= JOB_OBJECT_LIMIT_PROCESS_TIME;
  limits.ProcessMemoryLimit = launch.most_memory_bytes;
  limits.BasicLimitInformation.PerProcessUserTimeLimit.QuadPart =
      launch.most_cpu_seconds * clock_steps_a_second;
  require_success(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                          sizeof limits));
  return job;
}

// The child is suspended, and has inherited these three streams and nothing else.
PROCESS_INFORMATION create_child(const Launch& launch, std::array<HANDLE, 3> streams) {
  STARTUPINFOEXW start = {};
  start.StartupInfo.cb = sizeof start;
  start.StartupInfo.dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK;
  start.StartupInfo.hStdInput = streams[0];
  start.StartupInfo.hStdOutput = streams[1];
  start.StartupInfo.hStdError = streams[2];
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<char> room(size);
  start.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data());
  require_success(InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size));
  const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)> list(
      start.lpAttributeList, DeleteProcThreadAttributeList);
  require_success(UpdateProcThreadAttribute(list.get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                            streams.data(), sizeof streams, nullptr, nullptr));

  // Children inherit this: a crash or a missing library must not wait for a click on a dialog.
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
  std::wstring line = command_line_of(launch);
  std::wstring environment = environment_for(launch.program);
  PROCESS_INFORMATION child = {};
  require_success(CreateProcessW(launch.program.c_str(), line.data(), nullptr, nullptr, TRUE,
                                 CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT |
                                     EXTENDED_STARTUPINFO_PRESENT,
                                 environment.data(), launch.folder.c_str(), &start.StartupInfo,
                                 &child));
  return child;
}

Ending ending_from(DWORD status) {
  constexpr DWORD old_abort = 3;  // the C runtime's; its newer versions fail fast instead
  constexpr DWORD fail_fast = 0xC0000409;
  constexpr DWORD heap_corruption = 0xC0000374;
  constexpr DWORD first_system_status = 0x40000000;
  switch (status) {
    case EXCEPTION_ACCESS_VIOLATION:
    case EXCEPTION_IN_PAGE_ERROR:
    case EXCEPTION_STACK_OVERFLOW:
    case heap_corruption:
      return {Ending::Kind::bad_memory};
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
    case EXCEPTION_INT_OVERFLOW:
      return {Ending::Kind::bad_arithmetic};
    case EXCEPTION_ILLEGAL_INSTRUCTION:
    case EXCEPTION_BREAKPOINT:
      return {Ending::Kind::trapped};
    case old_abort:
    case fail_fast:
      return {Ending::Kind::aborted};
    default:
      // exit(-1) is still an exit.
      const auto signed_status = static_cast<int>(status);
      if (status >= first_system_status && (signed_status > 0 || signed_status < -0xFFFF)) {
        return {Ending::Kind::killed};
      }
      return {Ending::Kind::exited, signed_status};
  }
}

// Only an .exe will do: Windows would hand a batch file to a shell.
std::optional<std::filesystem::path> as_program(std::filesystem::path path) {
  if (_wcsicmp(path.extension().c_str(), L".exe") != 0) path += L".exe";
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return std::nullopt;
  return std::filesystem::absolute(path);
}

}  // namespace

std::optional<std::filesystem::path> find_program(const std::string& name) {
  if (name.find_first_of("/\\:") != std::string::npos) return as_program(name);
  std::wistringstream folders(win32::environment_variable(L"PATH"));
  for (std::wstring folder; std::getline(folders, folder, L';');) {
    std::erase(folder, L'"');
    if (folder.empty()) continue;
    if (auto program = as_program(std::filesystem::path(folder) / name)) return program;
  }
  return std::nullopt;
}

LinkRecipe link_recipe() {
  // Linked statically, neither can pick up another compiler's libraries from the PATH.
  return {".exe", {"-static"}, ".dll", {"-shared", "-static"}};
}

struct Process::Handles {
  win32::Pipe input{win32::Pipe::Way::to_child};
  win32::Pipe out{win32::Pipe::Way::from_child};
  win32::Pipe error{win32::Pipe::Way::from_child};
  win32::Handle job;
  win32::Handle process;
  std::optional<Ending> ending;

  ~Handles() {
    if (!process) return;
    TerminateJobObject(job.get(), 1);
    TerminateProcess(process.get(), 1);  // in case it never joined the job
    // Its files cannot be replaced or removed until it is gone.
    WaitForSingleObject(process.get(), 2000);
  }

  bool ended() {
    if (!ending && WaitForSingleObject(process.get(), 0) == WAIT_OBJECT_0) {
      DWORD status = 0;
      GetExitCodeProcess(process.get(), &status);
      ending = ending_from(status);
      TerminateJobObject(job.get(), 1);
    }
    return ending.has_value();
  }
};

Process::Process(const Launch& launch) : handles_(std::make_unique<Handles>()) {
  Handles& child = *handles_;
  child.job = job_with_limits(launch);
  const PROCESS_INFORMATION created =
      create_child(launch, {child.input.theirs(), child.out.theirs(), child.error.theirs()});
  child.process = win32::Handle(created.hProcess);
  const win32::Handle thread(created.hThread);
  for (win32::Pipe* pipe : {&child.input, &child.out, &child.error}) pipe->close_theirs();
  require_success(AssignProcessToJobObject(child.job.get(), child.process.get()));
  ResumeThread(thread.get());
}

Process::~Process() = default;

bool Process::exchange(std::string_view& input, std::string& out, std::string& error,
                       double seconds) {
  Handles& child = *handles_;
  const auto read_both = [&] {
    const bool wrote = child.out.read_into(out);
    return child.error.read_into(error) || wrote;
  };
  child.input.write_from(input);
  if (read_both()) return true;
  std::vector<HANDLE> waiting = {child.process.get(), child.out.event(), child.error.event(),
                                 input.empty() ? nullptr : child.input.event()};
  std::erase(waiting, nullptr);
  WaitForMultipleObjects(static_cast<DWORD>(waiting.size()), waiting.data(), FALSE,
                         static_cast<DWORD>(std::max(seconds, 0.0) * 1000));
  return read_both() || !child.ended() || read_both();
}

Ending Process::ending() const {
  return handles_->ending.value_or(Ending{Ending::Kind::killed});
}

std::optional<double> Process::cpu_seconds() const {
  FILETIME unused = {};
  FILETIME kernel = {};
  FILETIME user = {};
  if (!GetProcessTimes(handles_->process.get(), &unused, &unused, &kernel, &user)) {
    return std::nullopt;
  }
  const auto steps = [](const FILETIME& time) {
    return time.dwHighDateTime * 0x1p32 + time.dwLowDateTime;
  };
  return (steps(kernel) + steps(user)) / clock_steps_a_second;
}

bool Process::asleep() const {
  return false;
}

}  // namespace shmup::platform
