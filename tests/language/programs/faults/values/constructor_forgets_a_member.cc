struct Ship {
  int x, hp;
  Ship() : x(0) {}
};

int main() {
  Ship s;
  return s.hp - 1;  // stops: uninitialised
}
