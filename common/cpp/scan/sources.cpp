#include "common/cpp/scan/sources.h"

#include "common/text/text.h"

namespace shmup::cpp {

std::string Sources::quoted(Place place) const {
  constexpr std::size_t most_bytes = 60;
  const std::string text = join(split_words(text_at(place).substr(0, 4 * most_bytes)), " ");
  std::size_t end = 0;
  while (end < text.size() && end < most_bytes) next_character(text, end);
  return end < text.size() ? text.substr(0, end) + "…" : text;
}

Problem Sources::problem_at(Place place, Message message) const {
  if (place.file >= files.size()) return {std::move(message)};
  return {std::move(message), place.begin, place.end - place.begin, files[place.file].path};
}

}  // namespace shmup::cpp
