#include "common/app/share/game_link.h"

#include "common/platform/window/host.h"
#include "common/text/message.h"

namespace shmup::app {
namespace {

// Before it is packed. The longest source fits, even with every character escaped.
constexpr std::size_t max_linked_parcel_bytes = 8 * studio::max_game_bytes;

constexpr double most_linked_pixels = studio::max_parcel_pixels / 4;

}  // namespace

bool can_link_to_games() {
  return platform::page_address().starts_with("http");
}

std::optional<std::string> fragment_of(const studio::Game& game) {
  const std::string parcel = studio::parcel_of({game});
  if (parcel.size() > max_linked_parcel_bytes || studio::pixels_of(game) > most_linked_pixels)
    return std::nullopt;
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
  if (parcel.empty()) throw BadInput({"share_link.garbled"});
  return studio::read_parcel(parcel, most_linked_pixels).front();
}

bool is_on_this_computer(std::string_view link) {
  return link.starts_with("http://localhost") || link.starts_with("http://127.0.0.1");
}

}  // namespace shmup::app
