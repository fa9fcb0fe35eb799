enum class State { title, playing };

int main() {
  State s = playing;  // stops: compile
}
