#include "common/studio/game.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <fstream>
#include <nlohmann/json.hpp>

#include "common/cpp/library/index.h"
#include "common/cpp/scan/lexer.h"
#include "common/sprites/sheet.h"
#include "common/text/text.h"

namespace shmup::studio {
namespace {

constexpr const char* parcel_mark = "shmuplab_games";

std::string bytes_of_hex(const std::string& hex) {
  std::string bytes(hex.size() / 2, '\0');
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    unsigned byte = 0;
    std::from_chars(&hex[2 * i], &hex[2 * i + 2], byte, 16);
    bytes[i] = static_cast<char>(byte);
  }
  return bytes;
}

// Its width times its height, which a PNG states before its pixels.
double pixels_in(std::string_view png) {
  const auto number_at = [&](std::size_t at) {
    double number = 0;
    for (const char byte : png.substr(std::min(at, png.size()), 4))
      number = number * 256 + static_cast<unsigned char>(byte);
    return number;
  };
  return number_at(16) * number_at(20);
}

Game game_in(const nlohmann::json& entry, double& pixels_left) {
  Game game{as_game_name(entry.at("name").get<std::string>()), entry.at("source")};
  if (game.source.size() > max_game_bytes)
    throw BadInput({"studio.too_long", {std::to_string(max_game_bytes >> 10U)}});
  if (game.source.find('\0') != std::string::npos) throw BadInput({"games.damaged"});
  const auto art = entry.find("art");
  if (art == entry.end()) return game;
  for (const auto& [name, sprite] : art->items()) {
    const std::string png = bytes_of_hex(sprite.at("png"));
    pixels_left -= pixels_in(png);
    if (pixels_left < 0) throw BadInput({"games.too_many_pixels"});
    game.art[as_sprite_name(name)] = art_from(png, sprite.at("durations_ms"));
  }
  return game;
}

}  // namespace

double pixels_of(const Game& game) {
  double pixels = 0;
  for (const auto& [name, art] : game.art) pixels += static_cast<double>(art->strip.pixels.size());
  return pixels;
}

bool are_alike(const Game& one, const Game& other) {
  const auto same = [](const auto& a, const auto& b) {
    return a.first == b.first && a.second->strip.pixels == b.second->strip.pixels &&
           a.second->durations_ms == b.second->durations_ms;
  };
  return one.source == other.source &&
         std::equal(one.art.begin(), one.art.end(), other.art.begin(), other.art.end(), same);
}

std::string parcel_of(const std::vector<Game>& games) {
  nlohmann::json entries = nlohmann::json::array();
  for (const Game& game : games) {
    nlohmann::json entry = {{"name", game.name}, {"source", game.source}};
    for (const auto& [name, art] : game.art) {
      const std::string png = platform::encode_png(art->strip);
      const std::vector<unsigned char> bytes(png.begin(), png.end());
      entry["art"][name] = {{"durations_ms", art->durations_ms},
                            {"png", fmt::format("{:02x}", fmt::join(bytes, ""))}};
    }
    entries.push_back(std::move(entry));
  }
  std::string text = entries.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  replace_all(text, "<", "\\u003c");
  // The mark comes first, where a look at a file's start finds it.
  return fmt::format(R"({{"{}":{},"games":{}}})", parcel_mark, games_format, text);
}

std::vector<Game> read_parcel(std::string_view text, double most_pixels) try {
  if (text.size() > max_parcel_bytes)
    throw BadInput({"games.too_large", {std::to_string(max_parcel_bytes >> 20U)}});
  const nlohmann::json parcel = nlohmann::json::parse(text);
  if (parcel.at(parcel_mark).get<double>() > games_format) throw BadInput({"games.newer"});
  std::vector<Game> games;
  for (const nlohmann::json& entry : parcel.at("games"))
    games.push_back(game_in(entry, most_pixels));
  if (games.empty()) throw BadInput({"games.none"});
  return games;
} catch (const nlohmann::json::exception&) {
  throw BadInput({"games.damaged"});
}

bool looks_like_a_parcel(const std::filesystem::path& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return false;
  std::string start(256, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  std::erase(start, '\0');  // of UTF-16
  return start.find(parcel_mark) != std::string::npos;
}

std::shared_ptr<const sprites::Art> art_from(std::string_view png, std::vector<int> durations_ms) {
  constexpr double most_pixels = 8 << 20;
  sprites::Art art;
  if (!png.starts_with("\x89PNG") || pixels_in(png) > most_pixels)
    throw BadInput({"games.bad_art"});
  try {
    art.strip = platform::decode_image(png);
  } catch (const std::runtime_error&) {
    throw BadInput({"games.bad_art"});
  }
  if (art.strip.width % art.strip.height != 0) throw BadInput({"games.bad_art"});
  durations_ms.resize(static_cast<std::size_t>(art.strip.width / art.strip.height),
                      sprites::usual_duration_ms);
  for (int& ms : durations_ms) ms = std::clamp(ms, 1, sprites::longest_duration_ms);
  art.durations_ms = std::move(durations_ms);
  return std::make_shared<const sprites::Art>(std::move(art));
}

std::string without_tabs(const std::string& source) {
  if (source.find('\t') == std::string::npos) return source;
  std::string text;
  std::size_t copied = 0;
  for (const cpp::Token& token : cpp::scan(source)) {
    if (!token.text.starts_with('"') && !token.text.starts_with('\'')) continue;
    std::string literal(token.text);
    replace_all(literal, "\t", "\\t");
    text.append(source, copied, token.begin - copied).append(literal);
    copied = token.end;
  }
  replace_all(text.append(source, copied), "\t", "  ");
  return text;
}

std::string as_game_name(std::string_view wanted) {
  constexpr int most_characters = 40;
  constexpr std::u32string_view refused = U"/\\:*?\"<>|.";
  wanted = trim(wanted);
  std::string name;
  std::size_t next = 0;
  for (int count = 0; count < most_characters && next < wanted.size(); ++count) {
    const char32_t character = next_character(wanted, next);
    const bool is_plain = character >= U' ' && refused.find(character) == refused.npos;
    append_character(name, is_plain ? character : U'_');
  }
  name = trim(name);
  // Windows keeps these for its devices.
  const std::string stem = lower_case(name.substr(0, 3));
  const bool is_device = name.size() == 3
                             ? stem == "con" || stem == "prn" || stem == "aux" || stem == "nul"
                             : name.size() == 4 && (stem == "com" || stem == "lpt") &&
                                   std::isdigit(static_cast<unsigned char>(name[3])) != 0;
  return name.empty() ? "game" : is_device ? name + "_" : name;
}

std::string as_sprite_name(std::string_view wanted) {
  std::string name;
  for (const char letter : lower_case(narrow_text(wanted.substr(0, 120)))) {
    const bool is_plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    if (is_plain || (!name.empty() && name.back() != '_')) name += is_plain ? letter : '_';
  }
  name = name.substr(0, 32);
  if (name.ends_with('_')) name.pop_back();
  if (name.empty()) return "picture";
  // The library has macros, such as errno, that would replace it.
  const bool is_free =
      cpp::scan_code(name).front().kind == cpp::Token::Kind::name && !cpp::section_of(name);
  return is_free ? name : as_sprite_name("my_" + name);
}

}  // namespace shmup::studio
