#include <iterator>
using namespace std;
reverse_iterator<int*> back;  // stops: unsupported

int main() {}
