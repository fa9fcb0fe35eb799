#include <optional>

struct Counted {
  Counted(const Counted&) {}
};
int main() {
  std::optional<Counted> none;  // stops: unsupported
}
