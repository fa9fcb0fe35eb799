#include "common/platform/process/windows/pipe.h"

#include <atomic>

namespace shmup::platform::win32 {
namespace {

constexpr DWORD pipe_block = 65536;

}  // namespace

// It has a name only because a pipe without one always blocks.
Pipe::Pipe(Way way) : done_(CreateEventW(nullptr, TRUE, FALSE, nullptr)) {
  static std::atomic<unsigned> made = 0;
  const std::wstring name = LR"(\\.\pipe\shmuplab-)" + std::to_wstring(GetCurrentProcessId()) +
                            L"-" + std::to_wstring(made++);
  const bool outward = way == Way::to_child;
  const DWORD access = outward ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
  ours_ = Handle(
      CreateNamedPipeW(name.c_str(), access | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                       PIPE_REJECT_REMOTE_CLIENTS, 1, pipe_block, pipe_block, 0, nullptr));
  if (!done_ || !ours_) throw std::system_error(last_error());
  SECURITY_ATTRIBUTES inherited = {sizeof inherited, nullptr, TRUE};
  theirs_ = Handle(CreateFileW(name.c_str(),
                               (outward ? GENERIC_READ : GENERIC_WRITE) | FILE_READ_ATTRIBUTES, 0,
                               &inherited, OPEN_EXISTING, 0, nullptr));
  if (!theirs_) throw std::system_error(last_error());
  transfer_.hEvent = done_.get();
}

Pipe::~Pipe() {
  if (!busy_) return;
  // Windows must be done with the buffer before it is freed.
  DWORD count = 0;
  CancelIoEx(ours_.get(), &transfer_);
  GetOverlappedResult(ours_.get(), &transfer_, &count, TRUE);
}

bool Pipe::read_into(std::string& text) {
  if (ours_ && !busy_) {
    buffer_.resize(pipe_block);
    note_start(ReadFile(ours_.get(), buffer_.data(), pipe_block, nullptr, &transfer_));
  }
  const DWORD count = take_finished();
  text.append(buffer_.data(), count);
  return count > 0;
}

void Pipe::write_from(std::string_view& text) {
  take_finished();
  if (!ours_) text = {};
  if (busy_ || text.empty()) return;
  buffer_ = text.substr(0, pipe_block);
  text.remove_prefix(buffer_.size());
  note_start(WriteFile(ours_.get(), buffer_.data(), static_cast<DWORD>(buffer_.size()), nullptr,
                       &transfer_));
}

void Pipe::note_start(BOOL finished_at_once) {
  busy_ = finished_at_once || GetLastError() == ERROR_IO_PENDING;
  if (!busy_) ours_.close();
}

// The number of bytes moved, once the transfer has ended.
DWORD Pipe::take_finished() {
  if (!busy_) return 0;
  DWORD count = 0;
  const bool moved = GetOverlappedResult(ours_.get(), &transfer_, &count, FALSE) != 0;
  busy_ = !moved && GetLastError() == ERROR_IO_INCOMPLETE;
  if (!moved && !busy_) ours_.close();
  return moved ? count : 0;
}

}  // namespace shmup::platform::win32
