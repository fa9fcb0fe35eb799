struct Enemy {
  int hp;
};
struct Boss : Enemy {  // stops: unsupported
  int phase;
};

int main() {
  return Boss{}.hp;
}
