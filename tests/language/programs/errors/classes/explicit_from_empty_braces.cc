struct Ship {
  explicit Ship() {}
};
Ship ship = {};  // stops: compile
int main() {}
