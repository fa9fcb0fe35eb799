#include <vector>

struct Boss {
  Boss() = default;
  Boss(const Boss&) = delete;
};
std::vector<Boss> bosses{Boss{}, Boss{}};  // stops: compile

int main() {}
