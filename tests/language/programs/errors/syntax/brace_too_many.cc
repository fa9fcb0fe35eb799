int main() {
  int hp = 3;
  return hp;
}
}  // stops: compile
