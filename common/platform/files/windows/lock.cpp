#include "common/platform/files/lock.h"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <cerrno>

#include "common/platform/windows/win32.h"

namespace shmup::platform {
namespace {

HANDLE handle_of(int file) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(file));
}

}  // namespace

FileLock::FileLock(const std::filesystem::path& path)
    : file_(_wopen(path.c_str(), _O_RDWR | _O_CREAT | _O_NOINHERIT, _S_IREAD | _S_IWRITE)) {
  if (file_ < 0) {
    error_ = {errno, std::generic_category()};
    return;
  }
  OVERLAPPED first_byte = {};
  const DWORD how = LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY;
  // Some network disks cannot lock at all. There, saving without a lock beats never saving.
  if (!LockFileEx(handle_of(file_), how, 0, 1, 0, &first_byte) &&
      GetLastError() == ERROR_LOCK_VIOLATION) {
    error_ = std::make_error_code(std::errc::operation_would_block);
  }
}

FileLock::~FileLock() {
  if (file_ < 0) return;
  // Closing alone leaves Windows to unlock it when it finds the time.
  UnlockFile(handle_of(file_), 0, 0, 1, 0);
  _close(file_);
}

}  // namespace shmup::platform
