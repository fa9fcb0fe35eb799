int puts(const char*);
namespace game {}

int main() {
  puts("hello");  // stops: compile
}
