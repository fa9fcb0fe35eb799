// The system's own conversion of text.
#pragma once

#include <string>
#include <string_view>

namespace shmup::platform {

// As iconv and as Windows know it.
struct Encoding {
  const char* name;
  unsigned code_page;
  std::size_t unit_bytes = 1;
};

struct Converted {
  std::string text;  // with U+FFFD for what is not valid
  bool valid = false;
};

Converted to_utf8(std::string_view bytes, const Encoding& encoding);

}  // namespace shmup::platform
