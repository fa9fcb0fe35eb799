#include "common/text/percent.h"

#include <charconv>

namespace shmup {

std::string percent_encoded(std::string_view text) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string encoded;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
        std::string_view("-._~").find(c) != std::string_view::npos) {
      encoded += c;
    } else {
      encoded += {'%', digits[byte / 16], digits[byte % 16]};
    }
  }
  return encoded;
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char* const at = text.data() + i;
    unsigned byte = 0;
    const bool escape = *at == '%' && i + 2 < text.size() &&
                        std::from_chars(at + 1, at + 3, byte, 16).ptr == at + 3;
    decoded += escape ? static_cast<char>(byte) : *at;
    if (escape) i += 2;
  }
  return decoded;
}

}  // namespace shmup
