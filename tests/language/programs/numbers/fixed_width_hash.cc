#include <cstdint>
#include <cstdio>

std::uint32_t next(std::uint32_t& s) {
  s ^= s << 13;
  s ^= s >> 17;
  s ^= s << 5;
  return s;
}

int main() {
  std::uint32_t state = 1;
  std::uint64_t hash = 14695981039346656037ull;
  for (int i = 0; i < 50; ++i) hash = (hash ^ std::uint8_t(next(state))) * 1099511628211ull;
  std::printf("%u %lu\n", state, hash);  // expect: 2670584965 11820238120110714705
  std::int16_t low = hash;
  std::printf("%d\n", low);  // expect: -4271
}
