#include <algorithm>
#include <cmath>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>
using namespace std;
using string = std::string;
float distance(float a, float b) { return fabs(a - b); }
int size(double radius) { return 2 * radius; }
struct Timer {
  float left;
  operator float() const { return left; }
};
struct Tag {
  int id;
  bool operator==(const Tag& other) { return id == other.id; }
};
int main() {
  cout << distance(5, 2) << " " << size(3) << "\n";              // expect: 3 6
  cout << Timer{65.5f} << " " << to_string(Timer{1.5f}) << "\n";  // expect: 65.5 1.500000
  vector<Tag> tags{{2}, {1}};
  cout << count(tags.begin(), tags.end(), Tag{1}) << lcm(-4, 6U) << "\n";  // expect: 112
  cout << max({1, 2, 3}, greater<int>()) << minmax({3, 1, 2}).second << "\n";  // expect: 13
  int a = 5, b = 2;
  auto both = minmax(a, b);
  a = both.first;
  const pair<double, double> wider = minmax(b, 7);
  cout << both.second << wider.second << "\n";  // expect: 27
}
