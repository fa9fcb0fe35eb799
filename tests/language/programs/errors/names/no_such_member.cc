struct Ship {
  int hp;
};

int main() {
  Ship s{};
  return s.life;  // stops: compile
}
