struct Ship {
  int hp;
}  // stops: compile

int main() { return 0; }
