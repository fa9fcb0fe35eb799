struct Ship {
  int;  // stops: compile
};
int main() {}
