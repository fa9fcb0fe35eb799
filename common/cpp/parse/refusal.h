// How the lexer and the parser stop at the first mistake. It never leaves this layer.
#pragma once

#include <exception>
#include <string>
#include <utility>
#include <vector>

#include "common/cpp/function.h"
#include "common/cpp/parse/tree.h"

namespace shmup::cpp {

struct Refusal : std::exception {
  explicit Refusal(Problem why) : problem(std::move(why)) {}
  Problem problem;
};

[[noreturn]] inline void refuse(Place place, const char* key,
                                std::vector<std::string> details = {}) {
  throw Refusal({{key, std::move(details)}, place.begin, place.end - place.begin});
}

}  // namespace shmup::cpp
