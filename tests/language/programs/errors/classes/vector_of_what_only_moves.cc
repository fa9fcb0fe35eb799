#include <vector>
struct Key {
  Key() {}
  Key(Key&&) = default;
};
int main() {
  std::vector<Key> keys;
  auto spare = keys;  // stops: compile
}
