// Random whole programs, on which the interpreter and a real compiler must agree.
#pragma once

#include <cstdint>
#include <string>

namespace shmup::cpp {

// 60 to 150 lines, the same on every platform. The program ends quickly, and has no undefined or
// unspecified behaviour in C++20 where `long` has 64 bits and `char` is signed.
std::string generate_program(std::uint64_t seed);

}  // namespace shmup::cpp
