#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
struct Pair {
  int x, y;
  Pair operator+(const Pair& other) const { return {x, other.x}; }
};
int count = 0;
std::string name = "a";
Pair shared{1, 1};
int next() { return ++count; }
Pair next_pair() { return {next(), 0}; }
std::string rename() { return name = "b"; }
int nudge() { return shared.x += 5; }
void show(int, Pair pair) { std::cout << pair.x << "\n"; }
int main() {
  const Pair sum = next_pair() + next_pair();
  std::cout << sum.x << sum.y << "\n";  // expect: 21
  std::vector<Pair> pairs;
  pairs.emplace_back(next(), next());
  std::cout << pairs[0].x << pairs[0].y << "\n";               // expect: 43
  std::cout << std::min(next(), count) << "\n";                // expect: 5
  std::cout << std::make_pair(next(), count).second << "\n";  // expect: 6
  std::cout << rename() + name << "\n";                        // expect: bb
  int local = 0;
  const auto bump = [&] { return ++local; };
  std::cout << std::min(bump(), local) << "\n";  // expect: 1
  show(nudge(), shared);                                       // expect: 6
}
