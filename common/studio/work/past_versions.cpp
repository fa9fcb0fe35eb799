#include "common/studio/work/past_versions.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <random>

#include "common/platform/files/files.h"
#include "common/platform/files/folders.h"
#include "common/studio/game.h"

namespace shmup::studio {
namespace {

std::size_t bytes_replaced(const std::string& before, const std::string& after) {
  const auto head = std::mismatch(before.begin(), before.end(), after.begin(), after.end());
  const auto tail = std::mismatch(before.rbegin(), std::make_reverse_iterator(head.first),
                                  after.rbegin(), std::make_reverse_iterator(head.second));
  return static_cast<std::size_t>(tail.first.base() - head.first);
}

std::string unused_stem(std::int64_t now) {
  static unsigned made = 0;
  static const unsigned window = std::random_device()();
  return fmt::format("{}-{:06}-{}", now, ++made, window);
}

}  // namespace

std::string PastVersion::text() const {
  return platform::read_text_file(file, max_game_bytes).text;
}

std::vector<PastVersion> PastVersions::list() const {
  std::vector<PastVersion> versions;
  for (const platform::FolderEntry& entry : platform::list_folder(folder_, {".cpp"}).entries) {
    PastVersion version{.file = folder_ / entry.name};
    std::from_chars(entry.name.data(), entry.name.data() + entry.name.size(), version.unix_seconds);
    if (!entry.folder) versions.push_back(std::move(version));
  }
  std::reverse(versions.begin(), versions.end());
  return versions;
}

std::error_code PastVersions::follow(const std::string& text, std::int64_t now) {
  constexpr std::size_t a_few_lines = 120;
  if (open_.file.empty() || std::abs(now - open_.unix_seconds) >= seconds_in_one ||
      bytes_replaced(last_text_, text) > a_few_lines)
    return begin_version(text, now);
  const std::error_code error = platform::write_atomically(open_.file, text);
  if (!error) last_text_ = text;
  return error;
}

std::error_code PastVersions::archive(const std::string& text, std::int64_t now) {
  if (text == last_text_) return {};
  const std::vector<PastVersion> versions = list();
  const bool is_known = !versions.empty() && versions.front().text() == text;
  const std::error_code error = is_known ? std::error_code() : begin_version(text, now);
  if (!error) last_text_ = text;
  open_ = {};
  return error;
}

// A rename cannot go to another disk.
std::error_code PastVersions::set_aside(const std::vector<std::filesystem::path>& files,
                                        std::int64_t now) const {
  const std::filesystem::path kept = folder_ / "pictures";
  const std::string stem = unused_stem(now) + "~";
  std::error_code error;
  for (const std::filesystem::path& file : files) {
    if (!error) std::filesystem::create_directories(kept, error);
    if (!error) std::filesystem::copy_file(file, kept / (stem + file.filename().string()), error);
    if (!error) std::filesystem::remove(file, error);
  }
  return error;
}

std::map<std::string, std::filesystem::path> PastVersions::pictures() const {
  const std::filesystem::path kept = folder_ / "pictures";
  std::map<std::string, std::filesystem::path> newest;
  for (const platform::FolderEntry& entry : platform::list_folder(kept, {".png"}).entries) {
    const std::string stem = std::filesystem::path(entry.name).stem().string();
    newest[as_sprite_name(stem.substr(stem.find('~') + 1))] = kept / entry.name;
  }
  return newest;
}

std::error_code PastVersions::begin_version(const std::string& text, std::int64_t now) {
  const PastVersion version{now, folder_ / (unused_stem(now) + ".cpp")};
  if (const std::error_code error = platform::write_with_folders(version.file, text)) return error;
  open_ = version;
  last_text_ = text;
  thin_out();
  return {};
}

// Of the older half, the one goes that is closest in time to its neighbours.
void PastVersions::thin_out() const {
  const std::vector<PastVersion> versions = list();
  if (versions.size() <= most_kept) return;
  const auto gap = [&](std::size_t i) {
    return versions[i - 1].unix_seconds - versions[i + 1].unix_seconds;
  };
  std::size_t closest = most_kept / 2;
  for (std::size_t i = closest; i + 1 < versions.size(); ++i) {
    if (gap(i) <= gap(closest)) closest = i;
  }
  std::error_code ignored;
  std::filesystem::remove(versions[closest].file, ignored);
}

}  // namespace shmup::studio
