int main() {
  const char* name = "boss;  // stops: compile
  int hp = 3;
  return hp;
}
