// Choices that depend on the seed alone.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <string>
#include <string_view>

namespace shmup::cpp::generator {

class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {  // SplitMix64
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
  }
  int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }
  int between(int least, int most) { return least + below(most - least + 1); }
  bool one_in(int count) { return below(count) == 0; }

  template <typename Items>
  auto among(const Items& items) {
    return std::data(items)[below(static_cast<int>(std::size(items)))];
  }
  template <typename Item>
  Item pick(std::initializer_list<Item> items) {
    return among(items);
  }

 private:
  std::uint64_t state_;
};

// Braces are evaluated left to right. Operands of + are not, so compilers would roll differently.
inline std::string cat(std::initializer_list<std::string_view> parts) {
  std::string whole;
  for (const std::string_view part : parts) whole += part;
  return whole;
}

inline void add_to_list(std::string& list, std::string_view item) {
  list += cat({list.empty() ? "" : ", ", item});
}

}  // namespace shmup::cpp::generator
