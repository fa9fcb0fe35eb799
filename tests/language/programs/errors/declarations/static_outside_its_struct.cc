struct Ship {
  static int count;
};
static int Ship::count = 0;  // stops: compile
int main() {}
