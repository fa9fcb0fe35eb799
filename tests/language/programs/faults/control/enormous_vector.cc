#include <vector>

int main() {
  std::vector<double> v;
  v.resize(4000000000);  // stops: memory
}
