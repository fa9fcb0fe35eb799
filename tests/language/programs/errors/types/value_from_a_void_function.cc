void update() {
  return 1;  // stops: compile
}

int main() {
  update();
}
