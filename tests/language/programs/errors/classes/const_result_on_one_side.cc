struct Ship {
  const int hp();
};
int Ship::hp() { return 1; }  // stops: compile
int main() {}
