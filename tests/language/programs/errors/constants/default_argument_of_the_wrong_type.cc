struct Ship {
  void fire(int power = "full");  // stops: compile
};
int main() {}
