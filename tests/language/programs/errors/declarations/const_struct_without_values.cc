struct Vec {
  int x;
};
const Vec origin;  // stops: compile
int main() {}
