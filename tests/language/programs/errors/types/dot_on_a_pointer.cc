struct Ship {
  int hp;
};

int main() {
  Ship s{}, *p = &s;
  return p.hp;  // stops: compile
}
