#include <cstdio>
enum Way { up, right };
bool operator==(Way way, char letter) { return "UR"[way] == letter; }
struct Score {
  Score(int) {}
  bool operator==(int) const { return true; }
  int kind() { return 1; }
  int kind() const { return 2; }
  enum { most = 9 };
};
bool operator==(const Score&, const Score&) { return false; }
const Score best() {
  printf("best ");
  return 0;
}
struct Handle {
  int* held;
  operator int&() const { return *held; }
};
int main() {
  const Way way = right;
  printf("%d %d %d\n", way == right, way == 'R', 5 == Score(1));  // expect: 1 1 1
  printf("%d\n", best().kind() + best().most);                    // expect: best best 11
  const Score fixed = 0;
  printf("%d %d\n", static_cast<const Score>(1).kind(), (way ? Score(1) : fixed).kind());  // expect: 2 2
  int lives = 1;
  const int& seen = Handle{&lives};
  lives = 4;
  printf("%d\n", seen);  // expect: 4
}
