struct Ship {
  void fire();
  void fire() {}  // stops: compile
};
int main() {}
