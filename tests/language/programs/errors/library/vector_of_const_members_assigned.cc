#include <vector>
struct Shot {
  const int power;
};
int main() {
  std::vector<Shot> shots, kept;
  shots = kept;  // stops: compile
}
