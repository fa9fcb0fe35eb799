#include "common/platform/files/shift_jis.h"

#include <iconv.h>

#include <cstdint>

namespace shmup::platform {

std::optional<std::string> from_shift_jis(std::string bytes) {
  // Microsoft's variant, in which 0x5C stays a backslash.
  iconv_t converter = iconv_open("UTF-8", "CP932");
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string text(3 * bytes.size(), '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  if (unread > 0) return std::nullopt;
  text.resize(text.size() - room);
  return text;
}

}  // namespace shmup::platform
