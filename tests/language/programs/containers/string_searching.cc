#include <iostream>
#include <string>

int main() {
  std::string line = "boss,120,-4";
  auto comma = line.find(',');
  std::cout << line.substr(0, comma) << ' ' << std::stoi(line.substr(comma + 1)) + 1 << '\n';
  // expect: boss 121
  std::cout << line.rfind(',') << ' ' << line.find(",", 5) << ' ' << line.substr(9, 99) << '\n';
  // expect: 8 8 -4
  std::cout << (line.find("x") == std::string::npos) << line.starts_with("bo") << '\n';
  // expect: 11
  std::cout << std::stod("2.5e1") << ' ' << std::stoi("  -12px") << '\n';  // expect: 25 -12
}
