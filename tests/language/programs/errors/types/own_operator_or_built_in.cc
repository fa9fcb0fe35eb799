struct Hp {
  Hp(int) {}
  operator int() const { return 1; }
  bool operator<(const Hp&) const { return true; }
};
bool is_low = Hp(1) < 5;  // stops: compile
int main() {}
