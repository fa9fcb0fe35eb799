#include <cstdio>
#include <vector>
struct World {
  std::vector<std::vector<int>> rows;
};
int main() {
  std::vector<int> v;
  printf("%d\n", v.data() == nullptr);  // expect: 1
  v.reserve(100);
  v = {1, 2};
  int* first = &v[0];
  v.push_back(3);
  printf("%d %zu %d\n", *first, v.capacity(), *(&v.back() - 1));  // expect: 1 100 2
  v.assign({4});
  printf("%d %zu\n", *first, v.capacity());  // expect: 4 100
  v.shrink_to_fit();
  printf("%zu\n", v.capacity());  // expect: 1
  v = std::vector<int>(3);
  printf("%zu\n", v.capacity());  // expect: 3
  World now{{{1, 2}, {3}, {4}}}, saved{{{5}, {6, 7}}};
  int& corner = now.rows[0][0];
  now = saved;
  saved.rows[0][0] = 0;
  printf("%d %zu %d\n", corner, now.rows.size(), now.rows[1][1]);  // expect: 5 2 7
  now = now;
  printf("%d\n", corner);  // expect: 5
}
