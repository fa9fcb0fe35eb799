void run(float x) {
  float y = x;
  int(y);  // stops: compile
}
int main() {}
