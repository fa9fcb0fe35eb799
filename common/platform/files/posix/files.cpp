#include "common/platform/files/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <utility>

#include "common/platform/files/unfinished.h"

namespace shmup::platform {
namespace {

std::error_code last_file_error() {
  return {errno, std::generic_category()};
}

std::error_code require_regular_file(const struct stat& status) {
  if (S_ISREG(status.st_mode)) return {};
  return std::make_error_code(S_ISDIR(status.st_mode) ? std::errc::is_a_directory
                                                      : std::errc::not_supported);
}

// Unlike mkstemp, this gives the file the user's usual permissions.
int create_unfinished(const std::filesystem::path& target, std::filesystem::path& created) {
  for (long number = getpid();; ++number) {
    created = unfinished_path(target, number);
    const int file = open(created.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file >= 0 || errno != EEXIST) return file;
  }
}

std::error_code write_through_to_disk(int file, std::string_view bytes) {
  // By default, passing the user's limit on file size kills the program.
  std::signal(SIGXFSZ, SIG_IGN);
  while (!bytes.empty()) {
    const ssize_t count = write(file, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return last_file_error();
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return fsync(file) == 0 ? std::error_code() : last_file_error();
}

std::error_code read_at_most(int file, std::size_t max_bytes, std::string& bytes) {
  struct stat status {};
  if (fstat(file, &status) != 0) return last_file_error();
  if (const std::error_code error = require_regular_file(status)) return error;
  std::array<char, 16384> block{};
  while (bytes.size() <= max_bytes) {
    const ssize_t count = read(file, block.data(), block.size());
    if (count == 0) return {};
    if (count < 0 && errno != EINTR) return last_file_error();
    if (count > 0) bytes.append(block.data(), static_cast<std::size_t>(count));
  }
  return std::make_error_code(std::errc::file_too_large);
}

}  // namespace

std::filesystem::path behind_links(const std::filesystem::path& path) {
  std::error_code error;
  const std::filesystem::path target = std::filesystem::weakly_canonical(path, error);
  return error ? path : target;
}

std::error_code write_atomically(const std::filesystem::path& path, std::string_view bytes) {
  const std::filesystem::path target = behind_links(path);
  struct stat old {};
  const bool replacing = stat(target.c_str(), &old) == 0;
  if (replacing) {
    if (const std::error_code error = require_regular_file(old)) return error;
    // A rename would go ahead whatever the file's own permissions say.
    if (access(target.c_str(), W_OK) != 0) return last_file_error();
  }

  std::filesystem::path unfinished;
  const int file = create_unfinished(target, unfinished);
  if (file < 0) return last_file_error();
  // This fails harmlessly on a disk without permissions, such as a USB stick.
  if (replacing) fchmod(file, old.st_mode & 0777U);
  std::error_code error = write_through_to_disk(file, bytes);
  if (close(file) != 0 && !error) error = last_file_error();
  if (!error) std::filesystem::rename(unfinished, target, error);
  if (error) unlink(unfinished.c_str());
  return error;
}

bool is_out_of_space(std::error_code error) {
  return error == std::errc::no_space_on_device || error == std::errc::file_too_large ||
         error == std::error_condition(EDQUOT, std::generic_category());
}

TextFile read_text_file(const std::filesystem::path& path, std::size_t max_bytes,
                        Encodings encodings) {
  // Without O_NONBLOCK, opening a pipe waits for a writer.
  const int file = open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  if (file < 0) return {.error = last_file_error()};
  std::string bytes;
  const std::error_code error = read_at_most(file, max_bytes, bytes);
  close(file);
  if (error) return {.error = error};
  return {.text = decode_text(bytes, encodings)};
}

}  // namespace shmup::platform
