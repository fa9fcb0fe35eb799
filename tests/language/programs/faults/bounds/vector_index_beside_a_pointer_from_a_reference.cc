#include <vector>

int first_of(int* numbers) { return numbers[0]; }

int main() {
  std::vector<int> lives = {3};
  int* target = nullptr;
  for (int& life : lives) target = &life;
  return first_of(target) + lives[1];  // stops: index
}
