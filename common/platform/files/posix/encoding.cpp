#include "common/platform/files/encoding.h"

#include <iconv.h>

#include <algorithm>
#include <cstdint>

namespace shmup::platform {

Converted to_utf8(std::string_view bytes, const Encoding& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.name);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return {};
  Converted converted = {std::string(3 * bytes.size(), '\0'), true};
  char* from = const_cast<char*>(bytes.data());
  char* to = converted.text.data();
  std::size_t unread = bytes.size();
  std::size_t room = converted.text.size();
  while (iconv(converter, &from, &unread, &to, &room) == static_cast<std::size_t>(-1)) {
    const std::size_t skipped = std::min(encoding.unit_bytes, unread);
    from += skipped;
    unread -= skipped;
    to = std::copy_n("\uFFFD", 3, to);
    room -= 3;
    converted.valid = false;
  }
  iconv_close(converter);
  converted.text.resize(converted.text.size() - room);
  return converted;
}

}  // namespace shmup::platform
