#include <algorithm>
#include <cstdio>
#include <optional>
#include <utility>
#include <vector>
struct Key {
  int door = 1;
  Key() {}
  Key(Key&&) = default;
  Key& operator=(Key&&) = default;
};
std::optional<Key> found() {
  Key key;
  return key;
}
int main() {
  std::vector<Key> keys(20), pocket;
  keys[19].door = 0;
  std::stable_sort(keys.begin(), keys.end(),
                   [](const Key& a, const Key& b) { return a.door < b.door; });
  keys.push_back(std::move(*found()));
  keys.shrink_to_fit();
  pocket = std::move(keys);
  printf("%zu %zu %d\n", keys.size(), pocket.size(), pocket[0].door);  // expect: 0 21 0
}
