#include <cstdio>

class Health {
  int now_;

 public:
  explicit Health(int n) : now_(n) {}
  void hurt(int n) { now_ = limited(now_ - n); }
  int now() const { return now_; }
  bool beats(const Health& other) const { return now_ > other.now_; }

 private:
  static int limited(int n) { return n < 0 ? 0 : n; }
};

int main() {
  Health a(5), b(2);
  a.hurt(9);
  std::printf("%d %d\n", a.now(), b.beats(a));  // expect: 0 1
}
