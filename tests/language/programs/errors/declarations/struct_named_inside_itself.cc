struct Ship {
  void Ship::fire() {}  // stops: compile
};
int main() {}
