#include <random>

int main() {
  std::mt19937 engine(1);  // stops: unsupported
  engine();
}
