int main() {
  int* target = nullptr;
  for (int turn = 0; turn < 2; ++turn) {
    int enemy = turn;
    if (target != nullptr && turn == 0) return 1;
    if (target == &enemy) return 2;  // stops: dangling
    target = &enemy;
  }
}
