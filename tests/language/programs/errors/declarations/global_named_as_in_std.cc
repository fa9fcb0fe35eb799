#include <utility>
using namespace std;
int exchange = 0;
int read() { return exchange; }  // stops: compile
int main() {}
