struct Ship {
  ~Ship(int) {}  // stops: compile
};
int main() {}
