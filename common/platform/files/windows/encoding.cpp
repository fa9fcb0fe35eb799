#include "common/platform/files/encoding.h"

#include <cstdlib>
#include <cstring>

#include "common/platform/windows/win32.h"

namespace shmup::platform {

Converted to_utf8(std::string_view bytes, const Encoding& encoding) {
  constexpr unsigned big_endian = 1201;
  const auto size = static_cast<int>(bytes.size());
  std::wstring wide(bytes.size() / encoding.unit_bytes, L'\0');
  bool valid = true;
  if (encoding.code_page == big_endian) {
    _swab(const_cast<char*>(bytes.data()), reinterpret_cast<char*>(wide.data()), size);
  } else if (encoding.unit_bytes == sizeof(wchar_t)) {
    std::memcpy(wide.data(), bytes.data(), wide.size() * sizeof(wchar_t));
  } else {
    const int length = MultiByteToWideChar(encoding.code_page, MB_ERR_INVALID_CHARS, bytes.data(),
                                           size, wide.data(), size);
    wide.resize(static_cast<std::size_t>(length));
    valid = length > 0;
  }
  return {win32::to_utf8(wide), valid};
}

}  // namespace shmup::platform
