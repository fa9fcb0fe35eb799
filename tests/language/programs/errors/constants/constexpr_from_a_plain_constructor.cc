struct Vec {
  Vec(float) {}
};
constexpr Vec zero(0);  // stops: compile
int main() {}
