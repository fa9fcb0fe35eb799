#include <vector>

int main() {
  int* p;
  {
    std::vector<int> v(3);
    p = v.data();
  }
  std::vector<int> other(3);
  return p[1];  // stops: dangling
}
