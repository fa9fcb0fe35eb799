enum class State { title };

int main() {
  return State::title;  // stops: compile
}
