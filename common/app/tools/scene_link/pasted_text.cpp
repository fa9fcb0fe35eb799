#include "common/app/tools/scene_link/pasted_text.h"

#include <algorithm>
#include <vector>

#include "common/course/history.h"
#include "common/text/text.h"

namespace shmup::app {
namespace {

constexpr std::u32string_view quotes_and_unseen =
    U"\"'`‘’‚“”„«»「」『』\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFEFF";
constexpr std::u32string_view typeset_dashes = U"‐‑‒–—―";
constexpr std::string_view word_letters = "abcdefghijklmnopqrstuvwxyz0123456789_.+";

std::string plain_characters(std::string_view pasted) {
  const std::string narrow = lower_case(narrow_text(pasted));
  std::string plain;
  for (std::size_t offset = 0; offset < narrow.size();) {
    char32_t character = next_character(narrow, offset);
    if (quotes_and_unseen.find(character) != std::u32string_view::npos) continue;
    if (typeset_dashes.find(character) != std::u32string_view::npos) character = U'-';
    if (character == U'\t' || character == U'\u202F') character = U' ';
    if (character == U'\r' || character == U'\u2028') character = U'\n';
    append_character(plain, character);
  }
  return plain;
}

}  // namespace

PastedText::PastedText(std::string_view pasted) {
  const std::string plain = plain_characters(pasted);
  for (std::string_view line : split_lines(plain)) {
    // A reply's quoting marks go, and so does a shell's sign that the line goes on.
    line.remove_prefix(std::min(line.find_first_not_of("> "), line.size()));
    breaks_.insert(text_.size());
    text_ += line.substr(0, line.find_last_not_of("\\^ ") + 1);
  }
  breaks_.insert(text_.size());
}

std::optional<Request> PastedText::open_command() const {
  const std::optional<std::size_t> start = after_open();
  if (!start) return std::nullopt;
  std::size_t at = *start;
  Request request;
  request.name = take_word(at);
  if (request.name.empty()) throw BadInput({"error.missing_option", {"open", "CHAPTER"}});
  for (std::string option; !(option = take_option(at)).empty();) {
    request.fresh = request.fresh || option == "--fresh";
    request.paused = request.paused || option == "--paused";
    request.fill = request.fill || option == "--fill";
    if (option == "--step") request.step = take_value(at);
    if (option == "--tick") request.tick = take_value(at);
    if (option == "--bug") request.bug = take_value(at);
    if (option == "--history") request.history = take_history(at);
    if (option == "--edits") request.edits = take_edits(at);
    if (option == "--lang") take_value(at);
    if (option != "--set") continue;
    at = skip(at, " =");
    const std::string key = take_word(at);
    request.assignments.push_back(key + "=" + take_value(at));
  }
  // A sentence may follow the command, but no part of the command may be dropped with it.
  const std::string rest = text_.substr(at, breaks_.contains(at) ? 0 : end_of_line(at) - at);
  if (rest.find("--") != std::string::npos || rest.find('=') != std::string::npos ||
      (rest.size() > 1 && rest[0] == ',' && rest[1] >= '0' && rest[1] <= '9')) {
    throw BadInput({"error.extra_word", {split_words(rest).front(), "open"}});
  }
  return request;
}

std::optional<std::string> PastedText::link_query() const {
  const std::size_t chapter = text_.find("chapter=");
  if (chapter == std::string::npos) return std::nullopt;
  const std::size_t start = text_.find_last_of("? ", chapter) + 1;
  std::size_t end = skip(chapter, std::string(word_letters) + "=&;%-~");
  const std::size_t query_end = end;
  const auto passes = [&](std::string_view words) {
    const bool is_next = text_.compare(end, words.size(), words) == 0;
    end += is_next ? words.size() : 0;
    return is_next;
  };
  if (passes(history_fragment)) take_history(end);
  for (const std::string sign : {"#", "&", "&amp;"}) {
    if (passes(sign + std::string(edits_field))) take_edits(end);
  }
  if (end > query_end) return text_.substr(start, end - start);
  // The next line is part of the link unless it starts with a plain word.
  const std::size_t last_value = text_.find_last_of("=%", end - 1) + 1;
  const auto next_line = breaks_.upper_bound(last_value);
  if (next_line != breaks_.end() && *next_line < end && skip(*next_line, "0123456789.") < end) {
    end = *next_line;
  }
  while (text_[end - 1] == '.') --end;
  return text_.substr(start, end - start);
}

// The "open" that follows the program's name, or else one that starts the text.
std::optional<std::size_t> PastedText::after_open() const {
  constexpr std::string_view open = "open";
  for (std::size_t at = text_.find(open); at != std::string::npos; at = text_.find(open, at + 1)) {
    const std::string_view before = trim(std::string_view(text_).substr(0, at));
    const std::string_view program = before.substr(before.find_last_of(" /\\") + 1);
    const bool apart = breaks_.contains(at) || text_[at - 1] == ' ';
    if (apart && (program.find("shmuplab") != std::string_view::npos || program == "run")) {
      return at + open.size();
    }
  }
  const std::size_t first = skip(0, "$%# ");
  if (text_.compare(first, 5, "open ") != 0 || link_query()) return std::nullopt;
  return first + open.size();
}

std::size_t PastedText::skip(std::size_t at, std::string_view characters) const {
  return std::min(text_.find_first_not_of(characters, at), text_.size());
}

std::size_t PastedText::end_of_line(std::size_t at) const {
  const auto next = breaks_.upper_bound(at);
  return next == breaks_.end() ? text_.size() : *next;
}

std::string PastedText::take_word(std::size_t& at) const {
  const std::size_t start = skip(at, " ");
  at = skip(start, word_letters);
  const bool exponent =
      at > start + 1 && text_.compare(at - 1, 2, "e-") == 0 && skip(start, "0123456789.") == at - 1;
  if (exponent) at = skip(at + 1, word_letters);
  // A word runs over a line break only if the command goes on after it, or if it ends in digits.
  const std::size_t line_end = end_of_line(start);
  const std::size_t next = skip(at, " ");
  const bool goes_on = next < text_.size() && (text_[next] == '-' || text_[next] == '=');
  if (line_end < at && !goes_on && skip(line_end, "0123456789.") < text_.size()) at = line_end;
  const std::string word = text_.substr(start, at - start);
  return word.substr(0, word.find_last_not_of('.') + 1);
}

std::string PastedText::take_value(std::size_t& at) const {
  at = skip(at, " =");
  const bool negative = text_.compare(at, 1, "-") == 0 && text_.compare(at, 2, "--") != 0;
  at += negative ? 1 : 0;
  return (negative ? "-" : "") + take_word(at);
}

// It has an end mark of its own, so it may run over any number of lines.
std::string PastedText::take_history(std::size_t& at) const {
  const std::size_t start = skip(at, " =");
  const std::string letters = text_.substr(start, skip(start, word_letters) - start);
  if (letters.empty()) throw BadInput({"scene.garbled"});
  at = start + course::history_word_length(letters);
  return letters.substr(0, at - start);
}

std::string PastedText::take_edits(std::size_t& at) const {
  const std::size_t start = skip(at, " =");
  at = std::min(text_.find(course::end_of_versions_word, start) + 1, skip(start, word_letters));
  if (at <= start) throw BadInput({"scene.garbled"});
  return text_.substr(start, at - start);
}

std::string PastedText::take_option(std::size_t& at) const {
  const std::vector<std::string> options = {"--step", "--set",  "--tick", "--paused",  "--fresh",
                                            "--fill", "--lang", "--bug",  "--history", "--edits"};
  const std::size_t dashes = skip(at, " ");
  std::size_t name = skip(dashes, "-");
  // One dash will do, as a word processor makes one long dash of two.
  if (name == dashes) return {};
  for (const std::string& option : options) {
    if (text_.compare(name, option.size() - 2, option, 2) != 0) continue;
    at = name + option.size() - 2;
    return option;
  }
  if (skip(name, word_letters) == name || breaks_.contains(name)) return {};
  const std::string unknown = "--" + take_word(name);
  throw BadInput({"error.unknown_option", {unknown, nearest_name(unknown, options)}});
}

}  // namespace shmup::app
