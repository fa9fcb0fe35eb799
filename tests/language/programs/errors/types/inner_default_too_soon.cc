struct Ship {
  struct Look {
    int size = 1;
  };
  Ship(Look look = Look()) {}  // stops: compile
};

int main() {}
