int heal(int hp) {
  int hp = 2;  // stops: compile
  return hp;
}

int main() {
  return heal(1);
}
