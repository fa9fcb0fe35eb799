struct Ship {
  void Ship() {}  // stops: compile
};
int main() {}
