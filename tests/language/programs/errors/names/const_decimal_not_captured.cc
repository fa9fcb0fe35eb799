void fall() {
  const float gravity = 9.8f;
  [](float speed) { return speed + gravity; }(1);  // stops: compile
}
int main() {}
