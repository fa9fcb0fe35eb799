int main() {
  struct Ship {
    static int count;  // stops: compile
  };
}
