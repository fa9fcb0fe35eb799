// What the user's environment says about their folders and language.
#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "common/platform/files/files.h"
#include "common/text/text.h"

namespace shmup::platform {
namespace {

std::string user_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::filesystem::path user_home() {
  if (const std::string home = user_variable("HOME"); !home.empty()) return home;
  const passwd* account = getpwuid(getuid());
  return account == nullptr ? "." : account->pw_dir;
}

// "ja_JP.UTF-8" gives "ja".
std::string language_of_locale(const std::string& locale) {
  return lower_case(locale.substr(0, locale.find_first_of("_-.@")));
}

}  // namespace

std::filesystem::path data_folder() {
  if (const std::string chosen = user_variable("SHMUPLAB_DATA_DIR"); !chosen.empty()) return chosen;
#ifdef __APPLE__
  return user_home() / "Library/Application Support/shmuplab";
#else
  // The XDG specification says to ignore a relative path.
  const std::filesystem::path shared = user_variable("XDG_DATA_HOME");
  return (shared.is_absolute() ? shared : user_home() / ".local/share") / "shmuplab";
#endif
}

std::vector<std::string> system_languages() {
  std::string language;
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (language.empty()) language = language_of_locale(user_variable(name));
  }
  if (language.empty() || language == "c" || language == "posix") return {};

  // As in gettext, the list of preferences comes before any locale but the C locale.
  std::string preferences = user_variable("LANGUAGE");
  std::replace(preferences.begin(), preferences.end(), ':', ' ');
  std::vector<std::string> codes = split_words(preferences);
  for (std::string& code : codes) code = language_of_locale(code);
  codes.push_back(language);
  return codes;
}

}  // namespace shmup::platform
