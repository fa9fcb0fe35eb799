#include <iostream>
#include <string>
#include <vector>
struct Kept {
  std::string name;
  ~Kept() = default;
};
int main() {
  Kept a{"x"};
  Kept b = std::move(a);
  std::string tail = "k", all;
  all += std::move(tail);
  std::cout << a.name << b.name << tail << all << "\n";  // expect: xxkk
  all = {};
  std::vector<int> v{1};
  v.insert(v.begin(), {});
  std::string names[] = {"a", "b", "c"};
  std::cout << all.size() << v.size() << sizeof(names) / sizeof(names[0]) << "\n";  // expect: 013
  std::vector<bool> bits(2);
  const bool& before = bits[0];
  bits[0] = true;
  std::cout << before << bits.capacity() << "\n";  // expect: 064
}
