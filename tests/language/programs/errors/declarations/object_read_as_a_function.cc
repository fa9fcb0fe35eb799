struct Vec {
  Vec(double) {}
  int x = 0;
};
int use(int n) {
  Vec v(double(n));
  return v.x;  // stops: compile
}
int main() {}
