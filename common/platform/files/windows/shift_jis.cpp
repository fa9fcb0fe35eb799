#include "common/platform/files/shift_jis.h"

#include "common/platform/windows/win32.h"

namespace shmup::platform {

std::optional<std::string> from_shift_jis(std::string bytes) {
  constexpr UINT shift_jis = 932;
  const auto size = static_cast<int>(bytes.size());
  std::wstring wide(bytes.size(), L'\0');
  const int length =
      MultiByteToWideChar(shift_jis, MB_ERR_INVALID_CHARS, bytes.data(), size, wide.data(), size);
  if (length == 0) return std::nullopt;
  wide.resize(static_cast<std::size_t>(length));
  return win32::to_utf8(wide);
}

}  // namespace shmup::platform
