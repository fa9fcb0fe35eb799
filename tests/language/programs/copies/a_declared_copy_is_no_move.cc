#include <utility>
#include <vector>
struct Wave {
  std::vector<int> lanes{1};
  Wave() {}
  Wave(const Wave&) = default;
};
int main() {
  Wave first;
  Wave second = std::move(first);
  return first.lanes.size();  // returns: 1
}
