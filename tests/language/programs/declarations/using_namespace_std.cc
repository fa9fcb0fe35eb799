#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

using namespace std;

int main() {
  vector<string> names = {"b", "a"};
  sort(names.begin(), names.end());
  int count = 2, left = max(3, count);
  cout << names[0] << count << left << endl;  // expect: a23
  size_t size = names.size();
  cout << size << endl;  // expect: 2
}
