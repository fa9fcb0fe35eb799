#include <algorithm>
#include <vector>
using namespace std;

int main() {
  vector<int> scores = {3, 2, 1};
  return is_heap(scores.begin(), scores.end()) ? 0 : 1;  // stops: unsupported
}
