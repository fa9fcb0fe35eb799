#include "common/platform/files/folders.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "common/platform/files/files.h"
#include "common/platform/window/host.h"
#include "common/text/percent.h"
#include "common/text/text.h"

namespace shmup::platform {
namespace {

using std::filesystem::path;

path folder_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool folder_exists(const path& folder) {
  std::error_code ignored;
  return std::filesystem::is_directory(folder, ignored);
}

path home_folder() {
  for (const char* name : {"USERPROFILE", "HOME"}) {
    if (folder_exists(folder_variable(name))) return folder_variable(name);
  }
  std::error_code ignored;
  return std::filesystem::current_path(ignored);
}

// A Linux desktop names these in its own language, in lines like XDG_DESKTOP_DIR="$HOME/Bureau".
path desktop_setting(const path& home, const std::string& name) {
  const path chosen = folder_variable("XDG_CONFIG_HOME");
  const TextFile file =
      read_text_file((chosen.is_absolute() ? chosen : home / ".config") / "user-dirs.dirs", 65536);
  const std::string start = "XDG_" + name + "_DIR=\"";
  for (std::string_view line : split_lines(file.text)) {
    if (!line.starts_with(start)) continue;
    line.remove_prefix(start.size());
    line = line.substr(0, line.find('"'));
    return line.starts_with("$HOME/") ? home / line.substr(6) : path(line);
  }
  return {};
}

void add_drives(std::vector<KnownFolder>& found, const path& home) {
  for (char letter = 'C'; home.has_root_name() && letter <= 'Z'; ++letter) {
    const path drive = std::string(1, letter) + ":\\";
    if (folder_exists(drive)) found.push_back({KnownFolder::Kind::drive, drive});
  }
  for (const path& mounts :
       {"/media" / home.filename(), "/run/media" / home.filename(), path("/Volumes")}) {
    for (const FolderEntry& entry : list_folder(mounts, {}).entries) {
      if (entry.folder) found.push_back({KnownFolder::Kind::drive, mounts / entry.name});
    }
  }
}

// Numbers are padded, so that plain comparison puts them in order.
std::string sorting_name(const std::string& name) {
  constexpr std::size_t digits = 12;
  std::string padded;
  for (std::size_t i = 0; i < name.size();) {
    const std::size_t run = std::min(name.find_first_not_of("0123456789", i), name.size()) - i;
    if (run > 0 && run < digits) padded.append(digits - run, '0');
    padded.append(name, i, std::max<std::size_t>(run, 1));
    i += std::max<std::size_t>(run, 1);
  }
  return lower_case(padded);
}

}  // namespace

std::string shown_path(const std::filesystem::path& path) {
  return (in_browser() ? path.filename() : path).string();
}

std::error_code write_with_folders(const std::filesystem::path& path, std::string_view bytes) {
  std::error_code error;
  std::filesystem::create_directories(path.parent_path(), error);
  return error ? error : write_atomically(path, bytes);
}

std::vector<KnownFolder> known_folders() {
  using Kind = KnownFolder::Kind;
  const path home = home_folder();
  const path synced = folder_variable("OneDrive");
  std::vector<KnownFolder> found = {{Kind::home, home}};
  for (const auto& [kind, setting, english, japanese] :
       {std::tuple(Kind::desktop, "DESKTOP", "Desktop", "デスクトップ"),
        std::tuple(Kind::documents, "DOCUMENTS", "Documents", "ドキュメント"),
        std::tuple(Kind::downloads, "DOWNLOAD", "Downloads", "ダウンロード")}) {
    for (const path& candidate : {desktop_setting(home, setting), synced / english,
                                  synced / japanese, home / english, home / japanese}) {
      if (!candidate.is_absolute() || candidate == home / "" || !folder_exists(candidate)) continue;
      found.push_back({kind, candidate});
      break;
    }
  }
  add_drives(found, home);
  return found;
}

Listing list_folder(const path& folder, const std::vector<std::string>& extensions) {
  Listing listing;
  std::vector<std::tuple<bool, std::string, std::string>> sorted;
  std::size_t read = 0;
  for (std::filesystem::directory_iterator entry(folder, listing.error), end;
       !listing.error && entry != end; entry.increment(listing.error)) {
    listing.cut_short = ++read > most_entries_read;
    if (listing.cut_short) break;
    const std::string name = entry->path().filename().string();
    const std::string extension = lower_case(entry->path().extension().string());
    std::error_code ignored;
    const bool file = !entry->is_directory(ignored);
    const bool wanted =
        !file || extensions.empty() ||
        std::find(extensions.begin(), extensions.end(), extension) != extensions.end();
    if (wanted && !name.starts_with('.')) sorted.emplace_back(file, sorting_name(name), name);
  }
  std::sort(sorted.begin(), sorted.end());
  for (const auto& [file, order, name] : sorted) listing.entries.push_back({name, !file});
  return listing;
}

path typed_path(std::string_view text, const path& base) {
  text = trim(text);
  if (text.size() >= 2 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0]) {
    text = text.substr(1, text.size() - 2);
  }
  std::string name(text);
  if (text.starts_with("file://")) {
    name = percent_decoded(text.substr(7));
    if (name.size() > 2 && name[2] == ':') name.erase(0, 1);  // file:///C:/
  }
  if (name == "~" || name.starts_with("~/")) name.replace(0, 1, home_folder().string());
  const path whole = (base / name).lexically_normal();
  return whole.has_filename() ? whole : whole.parent_path();
}

}  // namespace shmup::platform
