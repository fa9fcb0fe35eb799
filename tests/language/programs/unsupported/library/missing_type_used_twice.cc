#include <map>
using namespace std;
map<int, int> a;  // stops: unsupported
const map<int, int> b;
int main() {}
