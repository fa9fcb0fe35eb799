#include <cfloat>
#include <climits>
#include <cstdint>
#include <cstdio>
#include <limits>

int main() {
  std::printf("%d %u %lld %d\n", INT_MIN, UINT_MAX, LLONG_MAX, CHAR_MIN);
  // expect: -2147483648 4294967295 9223372036854775807 -128
  std::printf("%g %g %g\n", DBL_MAX, FLT_EPSILON, DBL_MIN);
  // expect: 1.79769e+308 1.19209e-07 2.22507e-308
  std::printf("%g %g\n", std::numeric_limits<float>::min(), std::numeric_limits<float>::lowest());
  // expect: 1.17549e-38 -3.40282e+38
  std::printf("%d %d\n", std::numeric_limits<short>::max(),
              std::numeric_limits<std::uint8_t>::max());  // expect: 32767 255
}
