#include <iostream>
#include <optional>
#include <string>
struct Point {
  int x, y;
};
int main() {
  std::optional<std::string> name = std::string("ace");
  auto taken = std::move(name);
  std::cout << name.has_value() << *taken << "\n";  // expect: 1ace
  std::optional<int> lives = 3;
  int& held = *lives;
  lives = 5;
  std::optional<float> wider;
  wider = lives;
  std::optional<Point> at;
  at = {3, 4};
  std::cout << held << *wider << at->y << sizeof(lives) << "\n";  // expect: 5548
}
