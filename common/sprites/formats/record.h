// One frame's or tag's values as an atlas wrote them, under names such as "frame.x".
#pragma once

#include <cmath>
#include <map>
#include <optional>
#include <string>

#include "common/text/message.h"
#include "common/text/text.h"

namespace shmup::sprites {

constexpr int largest_field = 1'000'000'000;

class Record {
 public:
  // A value that is missing or unusable is refused with this message, about `label`.
  Record(const char* error_key, std::string label)
      : error_key_(error_key), label_(std::move(label)) {}

  void put(const std::string& name, std::string text) {
    constexpr std::size_t most_fields = 64;
    if (values_.size() < most_fields) values_[name] = std::move(text);
  }

  bool has(const std::string& name) const { return values_.contains(name); }
  std::string text(const std::string& name) const { return has(name) ? values_.at(name) : ""; }
  bool flag(const std::string& name) const {
    return lower_case(text(name)) == "true" || parse_number(text(name)).value_or(0) != 0;
  }

  int whole(const std::string& name, int least, std::optional<int> otherwise = {}) const {
    if (!has(name) && otherwise) return *otherwise;
    const std::optional<double> number = parse_number(text(name));
    if (!number || *number < least || *number > largest_field) refuse(name);
    return static_cast<int>(std::lround(*number));
  }

  [[noreturn]] void refuse(const std::string& name) const {
    throw BadInput({error_key_, {label_, name}});
  }

 private:
  const char* error_key_;
  std::string label_;
  std::map<std::string, std::string> values_;
};

}  // namespace shmup::sprites
