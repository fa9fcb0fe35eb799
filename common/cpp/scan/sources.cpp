#include "common/cpp/scan/sources.h"

#include <algorithm>

#include "common/cpp/scan/lexer.h"
#include "common/text/text.h"

namespace shmup::cpp {

namespace {

// Details quote the text, which may hold any bytes.
void make_printable(Message& message) {
  for (std::string& detail : message.details) detail = without_controls(detail);
  for (Message& cause : message.causes) make_printable(cause);
}

// The library's types whose names start with __ only stand in for the real ones.
bool blames_a_stand_in(const Message& mistake) {
  const auto names_one = [](const std::string& detail) {
    return detail.find("std::__") != std::string::npos || detail.starts_with("__stream");
  };
  return mistake.key.starts_with("problem.") &&
         std::any_of(mistake.details.begin(), mistake.details.end(), names_one);
}

// A pointer that has lost its array has one element.
bool blames_unsure_pointer(const Sources& sources, const Message& fault) {
  const bool leaves_one_element =
      fault.key == "fault.index"
          ? fault.details[2] == "1"
          : fault.key == "fault.index.before_start" || fault.key == "fault.index.past_end";
  if (!leaves_one_element) return false;
  const Tokens quoted = scan_code(fault.details[0]);
  return std::any_of(quoted.begin(), quoted.end(), [&](const Token& token) {
    return sources.unsure_pointers.contains(token.text);
  });
}

}  // namespace

Tokens Sources::add_own(std::string code) {
  files.push_back({own_path, std::move(code)});
  Tokens tokens = scan_code(files.back().text, static_cast<std::uint16_t>(files.size() - 1));
  tokens.pop_back();
  return tokens;
}

std::string Sources::quoted(Place place) const {
  constexpr std::size_t most_bytes = 60;
  const std::string text = join(split_words(text_at(place).substr(0, 4 * most_bytes)), " ");
  std::size_t end = 0;
  while (end < text.size() && end < most_bytes) next_character(text, end);
  return end < text.size() ? text.substr(0, end) + "…" : text;
}

Problem Sources::problem_at(Place place, Message message) const {
  make_printable(message);
  // "Score: " + score is C++, but moves a pointer off its text.
  const auto is_here = [place](const Doubt& doubt) {
    return doubt.place.file == place.file && doubt.place.begin >= place.begin &&
           doubt.place.end <= place.end &&
           doubt.key == std::string_view("problem.text_plus_number");
  };
  if (message.key.starts_with("fault.index") && std::any_of(doubts.begin(), doubts.end(), is_here))
    message = {"fault.index.explained", {}, {message, {"problem.text_plus_number"}}};
  if (unsure_of.contains(message.key) || blames_a_stand_in(message) ||
      blames_unsure_pointer(*this, message))
    message = {"unsupported.unsure", {}, {message}};
  if (is_typed_in_box && message.key == "unsupported.unsure") message = Message(message.causes[0]);
  // Each of these ends with the way to a real compiler.
  if (message.key.starts_with("unsupported.") && message.key != "unsupported.unsure")
    message = {"unsupported", {}, {message}};
  if (place.file >= files.size()) return {std::move(message)};
  if (files[place.file].path == own_path) return {std::move(message), 0, 0, own_path};
  const File& file = files[place.file];
  return {std::move(message), place.begin, place.end - place.begin, file.path,
          position_in(file.text, place.begin).line - 1};
}

}  // namespace shmup::cpp
