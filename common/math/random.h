// Seeded random numbers. The generator is a plain value, so it rewinds with the state it is in.
#pragma once

#include <cstdint>

namespace shmup {

struct Random {
  unsigned long long state = 1;

  // SplitMix64: the same sequence on every compiler, unlike <random>'s distributions.
  constexpr std::uint64_t next() {
    state += 0x9E3779B97F4A7C15ULL;
    std::uint64_t mixed = (state ^ (state >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBULL;
    return mixed ^ (mixed >> 31U);
  }

  // Other numbers than this one's, and other ones for each `branch`.
  constexpr Random forked(int branch) const {
    return {state ^ Random{static_cast<unsigned long long>(branch)}.next()};
  }

  // From low up to, but not including, high.
  constexpr double real(double low, double high) {
    return low + (high - low) * static_cast<double>(next() >> 11U) * 0x1p-53;
  }

  // From low to high, both included.
  constexpr int whole(int low, int high) {
    const long long count = 1LL + high - low;
    return static_cast<int>(low + static_cast<long long>(next() >> 1U) % count);
  }
};

}  // namespace shmup
