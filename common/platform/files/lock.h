// Lets one program at a time change a file.
#pragma once

#include <filesystem>
#include <system_error>

namespace shmup::platform {

// Held until it is destroyed or its program dies, so it never goes stale.
class FileLock {
 public:
  // Creates the lock file if need be. It never waits.
  explicit FileLock(const std::filesystem::path& path);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

  // None when the lock is held; errc::operation_would_block when someone else holds it.
  std::error_code error() const { return error_; }

 private:
  int file_;
  std::error_code error_;
};

}  // namespace shmup::platform
