// A one-way pipe to or from a child process. Our end never blocks.
#pragma once

#include <string>
#include <string_view>

#include "common/platform/windows/win32.h"

namespace shmup::platform::win32 {

class Pipe {
 public:
  enum class Way { to_child, from_child };

  // Throws std::system_error.
  explicit Pipe(Way way);
  ~Pipe();
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;

  HANDLE theirs() const { return theirs_.get(); }
  void close_theirs() { theirs_.close(); }

  // True if anything was read.
  bool read_into(std::string& text);
  // Input for a child that has stopped reading is dropped.
  void write_from(std::string_view& text);
  // Signalled when the transfer under way ends; null when there is none.
  HANDLE event() const { return busy_ ? done_.get() : nullptr; }

 private:
  void note_start(BOOL finished_at_once);
  DWORD take_finished();

  Handle ours_;
  Handle theirs_;
  Handle done_;
  OVERLAPPED transfer_ = {};
  std::string buffer_;
  bool busy_ = false;
};

}  // namespace shmup::platform::win32
