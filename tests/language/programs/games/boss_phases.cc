#include <cstdio>

class Boss {
 public:
  enum class Phase { entering, firing, fleeing };

  void update() {
    ++timer_;
    switch (phase_) {
      case Phase::entering:
        if ((y_ += 4) >= 40) change(Phase::firing);
        break;
      case Phase::firing:
        shots_ += timer_ % 4 == 0 ? 3 : 0;
        if (timer_ > 20) change(Phase::fleeing);
        break;
      case Phase::fleeing:
        y_ -= timer_;
        break;
    }
  }
  bool gone() const { return y_ < 0; }
  int shots() const { return shots_; }

 private:
  void change(Phase to) {
    phase_ = to;
    timer_ = 0;
  }

  Phase phase_ = Phase::entering;
  int timer_ = 0, y_ = 0, shots_ = 0;
};

int main() {
  Boss boss;
  int ticks = 0;
  for (; !boss.gone(); ++ticks) boss.update();
  std::printf("%d %d\n", ticks, boss.shots());  // expect: 40 15
}
