struct Ship {
  void fire();
};
void Ship::fire();  // stops: compile
int main() {}
