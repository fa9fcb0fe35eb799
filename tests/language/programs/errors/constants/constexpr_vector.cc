#include <vector>
constexpr std::vector<int> lanes{1, 2};  // stops: compile
int main() {}
