#include "common/platform/files/lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace shmup::platform {

FileLock::FileLock(const std::filesystem::path& path)
    : file_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
  // Some network disks cannot lock at all. There, saving without a lock beats never saving.
  if (file_ < 0 || (flock(file_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)) {
    error_ = {errno, std::generic_category()};
  }
}

FileLock::~FileLock() {
  if (file_ < 0) return;
  // Closing alone would leave it locked while a forked child has the file open.
  flock(file_, LOCK_UN);
  close(file_);
}

}  // namespace shmup::platform
