#include <iostream>
using namespace std;

// The library has some of these, but <iostream> brings none of them.
typedef int count_t;
count_t future = 1, launch = 2, promise = 3;

int main() {
  cout << future + launch + promise << "\n";  // expect: 6
}
