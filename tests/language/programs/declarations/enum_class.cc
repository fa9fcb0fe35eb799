#include <cstdio>

enum class State : unsigned char { title, playing = 200, over };
enum class Door { open, over };

State after(State s) {
  switch (s) {
    case State::title:
      return State::playing;
    case State::playing:
      return State::over;
    default:
      return State{};
  }
}

int main() {
  State s = after(after(State::title));
  std::printf("%d %d %zu\n", static_cast<int>(s), (int)Door::over, sizeof s);  // expect: 201 1 1
  std::printf("%d %d\n", s > State::playing, after(s) == State::title);        // expect: 1 1
}
