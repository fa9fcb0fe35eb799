// The browser has its own tables, so the program need not carry iconv's.
#include "common/platform/files/encoding.h"

#include "common/platform/web/page.h"

namespace shmup::platform {

Converted to_utf8(std::string_view bytes, const Encoding& encoding) {
  return {page::call("decode", encoding.name, bytes),
          page::call("decodes", encoding.name, bytes) == "yes"};
}

}  // namespace shmup::platform
