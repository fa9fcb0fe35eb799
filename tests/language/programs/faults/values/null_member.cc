struct Enemy {
  int x, hp;
};
Enemy* target;

int main() {
  return target->hp;  // stops: null
}
