class Ship {
  int hp = 3;
};

int main() {
  Ship s;
  return s.hp;  // stops: compile
}
