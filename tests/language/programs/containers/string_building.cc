#include <iostream>
#include <string>

int main() {
  std::string s = "HP";
  s += ':';
  s = s + " " + std::to_string(42) + '/' + std::string(2, '9');
  s.push_back('!');
  s[0] = 'M';
  std::cout << s << ' ' << s.size() << '\n';  // expect: MP: 42/99! 10
  s += s;
  s.pop_back();
  std::cout << "<" + s << s.back() << '\n';  // expect: <MP: 42/99!MP: 42/999
  std::cout << std::to_string(1.5) << std::to_string(-7ll) << '\n';  // expect: 1.500000-7
}
