struct Ship {
  static int count;
  static int count;  // stops: compile
};
int main() {}
