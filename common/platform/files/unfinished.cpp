#include "common/platform/files/unfinished.h"

#include "common/platform/files/files.h"

namespace shmup::platform {
namespace {

std::filesystem::path unfinished_prefix(const std::filesystem::path& target) {
  return "." + target.filename().string() + ".tmp-";
}

}  // namespace

std::filesystem::path unfinished_path(const std::filesystem::path& target, long number) {
  return target.parent_path() / unfinished_prefix(target).concat(std::to_string(number));
}

void remove_unfinished_writes(const std::filesystem::path& path) {
  const std::filesystem::path target = behind_links(path);
  const std::filesystem::path prefix = unfinished_prefix(target);
  std::error_code error;
  std::filesystem::directory_iterator entry(target.parent_path(), error);
  for (; !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
    if (!entry->path().filename().native().starts_with(prefix.native())) continue;
    std::error_code ignored;
    std::filesystem::remove(entry->path(), ignored);
  }
}

}  // namespace shmup::platform
