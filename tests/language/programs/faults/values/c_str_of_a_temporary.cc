#include <string>

int main() {
  const char* text = std::to_string(12345).c_str();
  return text[0];  // stops: dangling
}
