#include "common/app/share/game_link.h"

#include <nlohmann/json.hpp>

#include "common/platform/window/host.h"
#include "common/text/message.h"

namespace shmup::app {
namespace {

// Before it is packed. The longest source fits, even with every character escaped.
constexpr std::size_t max_linked_parcel_bytes = 8 * studio::max_game_bytes;

// A plain picture packs so well that a link could hold gigabytes of them.
constexpr double most_linked_pixels = 16 << 20;

// As the PNGs' headers state them, without decoding any. Nothing if one cannot be read.
std::optional<double> pixels_in_parcel(const std::string& parcel) try {
  const nlohmann::json read = nlohmann::json::parse(parcel);
  double pixels = 0;
  for (const nlohmann::json& game : read.at("games")) {
    for (const nlohmann::json& sprite : game.value("art", nlohmann::json::object())) {
      const std::string hex = sprite.at("png");
      const auto number_at = [&](std::size_t byte) {
        return static_cast<double>(std::stoull(hex.substr(2 * byte, 8), nullptr, 16));
      };
      pixels += number_at(16) * number_at(20);
    }
  }
  return pixels;
} catch (const std::exception&) {
  return std::nullopt;
}

bool fits_a_link(const std::string& parcel) {
  if (parcel.size() > max_linked_parcel_bytes) return false;
  const std::optional<double> pixels = pixels_in_parcel(parcel);
  return pixels && *pixels <= most_linked_pixels;
}

}  // namespace

bool can_link_to_games() {
  return platform::page_address().starts_with("http");
}

std::optional<std::string> fragment_of(const studio::Game& game) {
  const std::string parcel = studio::parcel_of({game});
  if (!fits_a_link(parcel)) return std::nullopt;
  std::string fragment = std::string(game_fragment) + platform::packed_word(parcel);
  if (fragment.size() > longest_game_link) return std::nullopt;
  return fragment;
}

std::string game_link(const studio::Game& game) {
  const std::string start = platform::page_address() + "?fill=1";
  const std::optional<std::string> fragment = fragment_of(game);
  if (fragment && start.size() + fragment->size() <= longest_game_link) return start + *fragment;
  throw BadInput({game.art.empty() ? "share_link.too_long" : "share_link.too_long_with_art",
                  {std::to_string(longest_game_link)}});
}

studio::Game linked_game(std::string_view text) {
  if (!platform::in_browser()) throw BadInput({"share_link.needs_browser"});
  constexpr std::string_view letters =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  std::string_view word = text.substr(text.find(game_fragment) + game_fragment.size());
  word = word.substr(0, word.find_first_not_of(letters));
  const std::string parcel =
      word.size() > longest_game_link ? "" : platform::unpacked_word(word, max_linked_parcel_bytes);
  if (!fits_a_link(parcel)) throw BadInput({"share_link.garbled"});
  return studio::read_parcel(parcel).front();
}

}  // namespace shmup::app
