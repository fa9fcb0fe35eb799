// What every call to Windows needs: UTF-16 text, handles that close, and portable errors.
#pragma once

#include <windows.h>

#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace shmup::platform::win32 {

// What is not valid text becomes U+FFFD.
std::wstring to_utf16(std::string_view text);
std::string to_utf8(std::wstring_view text);

// Empty when it is not set.
std::wstring environment_variable(const wchar_t* name);

// GetLastError, as the std::errc that a POSIX system would give, where there is one.
std::error_code last_error();

class Handle {
 public:
  // Some functions fail with null and others with INVALID_HANDLE_VALUE. Both make an empty Handle.
  explicit Handle(HANDLE handle = nullptr)
      : handle_(handle == INVALID_HANDLE_VALUE ? nullptr : handle) {}
  Handle(Handle&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Handle() { close(); }

  HANDLE get() const { return handle_; }
  explicit operator bool() const { return handle_ != nullptr; }
  void close() {
    if (handle_ != nullptr) CloseHandle(std::exchange(handle_, nullptr));
  }

 private:
  HANDLE handle_;
};

std::error_code write_all(HANDLE file, std::string_view bytes);

}  // namespace shmup::platform::win32
