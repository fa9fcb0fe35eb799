#include <set>

int main() {
  std::set<int> seen;  // stops: unsupported
  seen.insert(1);
}
