#include <cstdio>
int main() {
  const int size = 3;
  const auto is_same = [&](const int* other) {
    int row[size] = {};
    return &size == other && size == sizeof(row) / sizeof(row[0]);
  };
  const void* untyped = &size;
  printf("%d %d\n", is_same(&size), untyped == &size);  // expect: 1 1
  printf("%d\n", [] { return size; }());  // expect: 3
}
