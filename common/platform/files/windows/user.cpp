// What Windows says about the user's folders and language.
#include "common/platform/files/files.h"
#include "common/platform/windows/win32.h"

namespace shmup::platform {

std::filesystem::path data_folder() {
  const std::filesystem::path chosen = win32::environment_variable(L"SHMUPLAB_DATA_DIR");
  if (!chosen.empty()) return chosen;
  // This is the roaming folder, which follows a pupil from one school computer to the next.
  return std::filesystem::path(win32::environment_variable(L"APPDATA")) / "shmuplab";
}

std::vector<std::string> system_languages() {
  wchar_t code[9] = {};
  GetLocaleInfoW(GetUserDefaultUILanguage(), LOCALE_SISO639LANGNAME, code, 9);
  return {win32::to_utf8(code)};
}

}  // namespace shmup::platform
