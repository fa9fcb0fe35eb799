#include <cstdio>

struct Box {
  int n = 0;
  mutable int looks = 0;
  int& get() { return n; }
  int get() const {
    ++looks;
    return n + 100;
  }
};

int main() {
  Box box;
  const Box& view = box;
  box.get() = 4;
  std::printf("%d\n", view.get());               // expect: 104
  std::printf("%d %d\n", box.get(), box.looks);  // expect: 4 1
}
