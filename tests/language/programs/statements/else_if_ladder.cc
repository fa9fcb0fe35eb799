#include <cstdio>

const char* rank(int score) {
  if (score >= 900)
    return "S";
  else if (score >= 500)
    return "A";
  else if (score > 0) {
    return "B";
  } else
    return "none";
}

int main() {
  std::printf("%s %s %s %s\n", rank(900), rank(899), rank(1), rank(0));  // expect: S A B none
}
