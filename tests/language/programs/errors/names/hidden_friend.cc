class Ship {
  friend class Dock;
  Dock* home;  // stops: compile
};

int main() {}
