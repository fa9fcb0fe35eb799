#include <cstdio>
#include <iostream>
#include <string>

int main() {
  bool yes = true;
  std::printf("%g\n", (yes ? 1 : 2.0) / 2);                          // expect: 0.5
  std::cout << (yes ? 'a' : 0) << ' ' << (yes ? 'a' : 'b') << '\n';  // expect: 97 a
  std::puts(yes ? "hit" : "missed");                                 // expect: hit
  int score = 75;
  std::printf("%c\n", score > 90 ? 'A' : score > 70 ? 'B' : 'C');  // expect: B
  std::string name = "Ace";
  std::cout << (!yes ? name : "nobody") << '\n';  // expect: nobody
}
