#include "common/platform/files/files.h"

#include <array>
#include <utility>
#include <vector>

#include "common/platform/files/unfinished.h"
#include "common/platform/windows/win32.h"

namespace shmup::platform {
namespace {

// A virus scanner, an editor or another copy of the app may have the file for a moment.
template <class Attempt>
std::error_code patiently(const Attempt& succeeds) {
  for (int tries_left = 20; !succeeds(); --tries_left) {
    const DWORD code = GetLastError();
    const bool passing = code == ERROR_SHARING_VIOLATION || code == ERROR_ACCESS_DENIED;
    if (!passing || tries_left == 0) return win32::last_error();
    Sleep(5);
  }
  return {};
}

// It stands in nobody's way, and opens a folder too.
win32::Handle open_existing(const std::filesystem::path& path, DWORD access) {
  return win32::Handle(CreateFileW(path.c_str(), access,
                                   FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                   OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

// Gives FILE_ATTRIBUTE_NORMAL for a file that is not there.
DWORD attributes_of(const std::filesystem::path& path) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  return attributes == INVALID_FILE_ATTRIBUTES ? FILE_ATTRIBUTE_NORMAL : attributes;
}

// Names such as NUL and CON are devices in every folder.
std::error_code refuse_folder_or_device(const std::filesystem::path& path) {
  std::array<wchar_t, MAX_PATH> full{};
  GetFullPathNameW(path.c_str(), MAX_PATH, full.data(), nullptr);
  if (std::wstring_view(full.data()).starts_with(LR"(\\.\)")) {
    return std::make_error_code(std::errc::not_supported);
  }
  const bool folder = (attributes_of(path) & FILE_ATTRIBUTE_DIRECTORY) != 0;
  return folder ? std::make_error_code(std::errc::is_a_directory) : std::error_code();
}

// Empty for a new file, and on a disk without permissions, such as a USB stick.
std::vector<char> permissions_of(const std::filesystem::path& path) {
  DWORD size = 0;
  GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  std::vector<char> permissions(size);
  if (!GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, permissions.data(), size, &size)) {
    permissions.clear();
  }
  return permissions;
}

win32::Handle create_unfinished(const std::filesystem::path& target, std::filesystem::path& created,
                                std::error_code& error) {
  std::vector<char> permissions = permissions_of(target);
  SECURITY_ATTRIBUTES security = {sizeof security,
                                  permissions.empty() ? nullptr : permissions.data(), FALSE};
  const DWORD hidden = attributes_of(target) & FILE_ATTRIBUTE_HIDDEN;
  for (auto number = static_cast<long>(GetCurrentProcessId());; ++number) {
    created = unfinished_path(target, number);
    win32::Handle file(
        CreateFileW(created.c_str(), GENERIC_WRITE, 0, &security, CREATE_NEW, hidden, nullptr));
    error = file ? std::error_code() : win32::last_error();
    if (error != std::errc::file_exists) return file;
  }
}

std::error_code read_at_most(HANDLE file, std::size_t max_bytes, std::string& bytes) {
  std::array<char, 16384> block{};
  while (bytes.size() <= max_bytes) {
    DWORD count = 0;
    if (!ReadFile(file, block.data(), static_cast<DWORD>(block.size()), &count, nullptr)) {
      return win32::last_error();
    }
    if (count == 0) return {};
    bytes.append(block.data(), count);
  }
  return std::make_error_code(std::errc::file_too_large);
}

}  // namespace

// MinGW's std::filesystem does not see links.
std::filesystem::path behind_links(const std::filesystem::path& path) {
  if ((attributes_of(path) & FILE_ATTRIBUTE_REPARSE_POINT) == 0) return path;
  const win32::Handle file = open_existing(path, 0);
  const DWORD room = GetFinalPathNameByHandleW(file.get(), nullptr, 0, 0);
  std::wstring target(room, L'\0');
  target.resize(GetFinalPathNameByHandleW(file.get(), target.data(), room, 0));
  return target.empty() ? path : std::filesystem::path(target);
}

std::error_code write_atomically(const std::filesystem::path& path, std::string_view bytes) {
  const std::filesystem::path target = behind_links(path);
  if (const std::error_code error = refuse_folder_or_device(target)) return error;
  if ((attributes_of(target) & FILE_ATTRIBUTE_READONLY) != 0) {
    return std::make_error_code(std::errc::permission_denied);
  }

  std::filesystem::path unfinished;
  std::error_code error;
  win32::Handle file = create_unfinished(target, unfinished, error);
  if (error) return error;
  error = win32::write_all(file.get(), bytes);
  if (!error && !FlushFileBuffers(file.get())) error = win32::last_error();
  file.close();
  if (!error) {
    error = patiently([&] {
      return MoveFileExW(unfinished.c_str(), target.c_str(),
                         MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
    });
  }
  if (error) DeleteFileW(unfinished.c_str());
  return error;
}

bool is_out_of_space(std::error_code error) {
  return error == std::errc::no_space_on_device || error == std::errc::file_too_large;
}

TextFile read_text_file(const std::filesystem::path& path, std::size_t max_bytes,
                        Encodings encodings) {
  if (const std::error_code error = refuse_folder_or_device(path)) return {.error = error};
  win32::Handle file;
  std::string bytes;
  std::error_code error = patiently([&] {
    file = open_existing(path, GENERIC_READ);
    return static_cast<bool>(file);
  });
  if (!error) error = read_at_most(file.get(), max_bytes, bytes);
  if (error) return {.error = error};
  return {.text = decode_text(bytes, encodings)};
}

}  // namespace shmup::platform
