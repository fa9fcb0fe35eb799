namespace a {
struct Shot {};
}
namespace b {
struct Shot {};
}
using namespace a;
using namespace b;
Shot shot;  // stops: compile
int main() {}
