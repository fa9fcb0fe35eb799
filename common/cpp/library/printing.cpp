#include "common/cpp/library/printing.h"

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "common/cpp/run/arithmetic.h"

namespace shmup::cpp {
namespace {

constexpr std::int64_t steps_to_format = 100;

// Only parts that were checked one by one go into `format`, never the program's own text.
template <typename Argument>
std::string printed(const std::string& format, int width, int precision, Argument argument) {
  const int length = std::snprintf(nullptr, 0, format.c_str(), width, precision, argument);
  std::string text(static_cast<std::size_t>(std::max(length, 0)), ' ');
  std::snprintf(text.data(), text.size() + 1, format.c_str(), width, precision, argument);
  return text;
}

class Formatter {
 public:
  Formatter(NativeCall& call, std::size_t pointer)
      : call_(call),
        format_(c_string(call, pointer)),
        rest_(format_),
        values_left_(call[pointer + 2]),
        next_value_(pointer + 3) {}

  std::string text() {
    std::string text;
    while (!rest_.empty() && text.size() <= max_output_bytes) {
      const std::size_t percent = std::min(rest_.find('%'), rest_.size());
      text += rest_.substr(0, percent);
      rest_.remove_prefix(percent);
      if (!rest_.empty()) text += conversion();
    }
    call_.steps += static_cast<std::int64_t>(text.size());
    return text;
  }

 private:
  std::string_view take_all(std::string_view letters, std::size_t most = std::string_view::npos) {
    const std::string_view taken =
        rest_.substr(0, std::min(rest_.find_first_not_of(letters), most));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string written() const { return {start_, rest_.data()}; }

  // Where the next value's tag is.
  std::size_t take_value() {
    if (values_left_-- == 0) halt("fault.format.missing", {written()});
    next_value_ += tagged_cells;
    return next_value_ - tagged_cells;
  }

  [[noreturn]] void halt_on_mismatch(Cell tag) const {
    if (tag == object_tag) halt("fault.format.object", {written()});
    const bool is_number = tag <= static_cast<Cell>(Type::float64);
    const Type type = is_number ? static_cast<Type>(tag) : Type::int32;
    halt("fault.format.type", {written(),
                               is_number         ? std::string(type_name(type))
                               : tag == text_tag ? "char*"
                                                 : "void*",
                               !is_number            ? "%s"
                               : is_floating(type)   ? "%f"
                               : bits_in(type) == 64 ? "%lld"
                                                     : "%d"});
  }

  // A wider value is cut, as everywhere. What a narrower one leaves open is zero in practice.
  Cell take_whole(int bits) {
    const std::size_t at = take_value();
    if (call_[at] >= static_cast<Cell>(Type::float32)) halt_on_mismatch(call_[at]);
    if (bits > bits_in(static_cast<Type>(call_[at])) && whole_in(call_[at + 1]) < 0)
      halt_on_mismatch(call_[at]);
    return call_[at + 1];
  }

  int take_size() {
    constexpr auto most = static_cast<std::int64_t>(max_output_bytes);
    if (!take_all("*", 1).empty())
      return static_cast<int>(std::clamp(whole_in(take_whole(32)), -most, most));
    std::int64_t size = 0;
    for (const char digit : take_all("0123456789")) size = std::min(10 * size + digit - '0', most);
    return static_cast<int>(size);
  }

  std::string conversion() {
    start_ = take_all("%", 1).data();
    const std::string flags(take_all("-+ #0"));
    const int width = take_size();
    const int precision = take_all(".", 1).empty() ? -1 : take_size();
    const std::string_view size = take_all("hlzjt", 2);
    const char letter = rest_.empty() ? '\0' : rest_.front();
    rest_.remove_prefix(rest_.empty() ? 0 : 1);
    const auto is_among = [letter](std::string_view set) { return set.find(letter) != set.npos; };
    call_.steps += steps_to_format;
    if (letter == '%') return "%";
    // In "100% Clear" nothing of the kind is meant.
    const bool may_be_meant = values_left_ > 0 && flags.find(' ') == flags.npos;
    if (may_be_meant && (is_among("L'$nqCS") || (letter == 's' && size == "l")))
      halt("unsupported.word", {written()});
    if (size.size() == 2 && size != "hh" && size != "ll") halt("fault.format.unknown", {written()});
    if (is_among("diuxXo")) {
      const int bits = size == "hh" ? 8 : size == "h" ? 16 : size.empty() ? 32 : 64;
      const Cell high = take_whole(bits) << (64 - bits);
      const Cell number =
          is_among("di") ? whole_cell(whole_in(high) >> (64 - bits)) : high >> (64 - bits);
      return printed("%" + flags + "*.*ll" + letter, width, precision,
                     static_cast<long long>(number));
    }
    if (is_among("fFeEgGaA")) {
      const std::size_t at = take_value();
      if (call_[at] != static_cast<Cell>(Type::float64)) halt_on_mismatch(call_[at]);
      return printed("%" + flags + "*.*" + letter, width, precision, real_in(call_[at + 1]));
    }
    if (letter == 'p') halt("unsupported.address");
    if (!is_among("cs")) halt("fault.format.unknown", {written()});
    const std::string text =
        letter == 'c' ? std::string(1, static_cast<char>(take_whole(32))) : take_text(precision);
    const auto room = static_cast<std::size_t>(std::abs(width));
    const std::string padding(room - std::min(room, text.size()), ' ');
    return width < 0 || flags.find('-') != flags.npos ? text + padding : padding + text;
  }

  std::string take_text(int precision) {
    const std::size_t at = take_value();
    if (call_[at] != text_tag) halt_on_mismatch(call_[at]);
    return c_string(call_, at + 1,
                    precision < 0 ? std::string::npos : static_cast<std::size_t>(precision));
  }

  NativeCall& call_;
  std::string format_;
  std::string_view rest_;
  const char* start_ = nullptr;  // of the conversion being read
  Cell values_left_;
  std::size_t next_value_;
};

}  // namespace

std::string c_string(NativeCall& call, std::size_t pointer, std::size_t most) {
  const Bounds bounds = bounds_in(call[pointer + 1]);
  if (call[pointer] == 0 && most > 0) halt("fault.null");
  std::string text;
  for (Cell index = whole_cell(bounds.index); text.size() < most; ++index, ++call.steps) {
    if (index >= bounds.count) halt("fault.index.unended_text");
    const Cell character = call.memory.read(call[pointer] + index);
    if (character == 0) break;
    text += static_cast<char>(character);
  }
  return text;
}

std::string formatted(NativeCall& call, std::size_t pointer) {
  return Formatter(call, pointer).text();
}

}  // namespace shmup::cpp
