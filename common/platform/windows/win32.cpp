#include "common/platform/windows/win32.h"

#include <algorithm>

namespace shmup::platform::win32 {

std::wstring to_utf16(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const auto size = static_cast<int>(text.size());
  wide.resize(static_cast<std::size_t>(
      MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
  return wide;
}

std::string to_utf8(std::wstring_view text) {
  constexpr int most_bytes_a_unit = 3;
  std::string narrow(text.size() * most_bytes_a_unit, '\0');
  const auto size = static_cast<int>(text.size());
  narrow.resize(static_cast<std::size_t>(WideCharToMultiByte(
      CP_UTF8, 0, text.data(), size, narrow.data(), size * most_bytes_a_unit, nullptr, nullptr)));
  return narrow;
}

std::wstring environment_variable(const wchar_t* name) {
  const DWORD room = GetEnvironmentVariableW(name, nullptr, 0);
  std::wstring value(room, L'\0');
  value.resize(GetEnvironmentVariableW(name, value.data(), room));
  return value;
}

std::error_code last_error() {
  constexpr DWORD disk_quota_exceeded = 1295;  // MinGW has no name for it
  const DWORD code = GetLastError();
  switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
      return std::make_error_code(std::errc::no_such_file_or_directory);
    case ERROR_DIRECTORY:
      return std::make_error_code(std::errc::not_a_directory);
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
      return std::make_error_code(std::errc::file_exists);
    case ERROR_ACCESS_DENIED:
      return std::make_error_code(std::errc::permission_denied);
    case ERROR_WRITE_PROTECT:
      return std::make_error_code(std::errc::read_only_file_system);
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
    case disk_quota_exceeded:
      return std::make_error_code(std::errc::no_space_on_device);
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
      return std::make_error_code(std::errc::broken_pipe);
    default:
      return {static_cast<int>(code), std::system_category()};
  }
}

std::error_code write_all(HANDLE file, std::string_view bytes) {
  while (!bytes.empty()) {
    const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1U << 20U));
    DWORD count = 0;
    if (!WriteFile(file, bytes.data(), size, &count, nullptr)) return last_error();
    bytes.remove_prefix(count);
  }
  return {};
}

}  // namespace shmup::platform::win32
