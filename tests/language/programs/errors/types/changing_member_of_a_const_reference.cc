struct Ship {
  int hp;
  void hurt() { --hp; }
};
void hit(const Ship& s) {
  s.hurt();  // stops: compile
}

int main() {}
