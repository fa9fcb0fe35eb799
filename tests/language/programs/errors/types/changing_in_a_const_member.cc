struct Ship {
  int hp;
  void hurt() const {
    --hp;  // stops: compile
  }
};

int main() {}
