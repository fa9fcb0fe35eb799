#include <cstdio>
#include <iterator>

int main() {
  int counted[] = {
      1,
      2,
      3,
  };
  int partial[5] = {7};
  double none[2]{};
  std::printf("%zu %d %d %g\n", std::size(counted), partial[0], partial[4], none[1]);
  // expect: 3 7 0 0
  char word[8] = "hi";
  std::printf("%d %zu\n", word[7], sizeof word);  // expect: 0 8
}
