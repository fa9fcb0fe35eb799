// For views and readings. A learner's version of the code may leave any value in the state, and
// return any value from a call.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "common/course/code/running_code.h"

namespace shmup {

// The code that counts as right. A bug or an exercise's answer is compared with the reference, but
// a version is an invention. So the compiled reference never meets a version's values.
inline const course::RunningCode& intended(const course::RunningCode& code) {
  static const course::RunningCode reference;
  return code.has_versions() ? code : reference;
}

// The element at an index or an enum's value, or else the nearest one. There must be one.
template <class Elements, class Index>
const auto& nearest_element(const Elements& elements, Index index) {
  const auto last = static_cast<long long>(elements.size()) - 1;
  return elements[static_cast<std::size_t>(std::clamp(static_cast<long long>(index), 0LL, last))];
}

// More of one thing than this would take long to draw, and could not be told apart.
constexpr int most_drawn = 200;

inline int drawn_count(int count) {
  return std::clamp(count, 0, most_drawn);
}

template <class Element>
std::vector<Element> drawn_part(std::vector<Element> elements) {
  if (elements.size() > most_drawn) elements.resize(most_drawn);
  return elements;
}

}  // namespace shmup
