// Finding one's way about the disk: familiar folders, listings, and paths as people type them.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace shmup::platform {

struct KnownFolder {
  enum class Kind { home, desktop, documents, downloads, drive };
  Kind kind = Kind::home;
  std::filesystem::path path;
};

// Those that exist, home first, under the names that the user's desktop gives them.
std::vector<KnownFolder> known_folders();

struct FolderEntry {
  std::string name;
  bool folder = false;
};

struct Listing {
  std::vector<FolderEntry> entries;  // folders first; "2" comes before "10"
  bool cut_short = false;
  std::error_code error;
};

constexpr std::size_t most_entries_read = 20000;

// Hidden names are left out. `extensions` are lower case; none lists every file.
Listing list_folder(const std::filesystem::path& folder,
                    const std::vector<std::string>& extensions);

// Quotes, a file:// address and ~ are understood. A relative path starts from `base`.
std::filesystem::path typed_path(std::string_view text, const std::filesystem::path& base);

}  // namespace shmup::platform
