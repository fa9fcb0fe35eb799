#include <sstream>
struct Game {
  std::ostringstream log;
};
int main() {
  Game game;
  Game saved = game;  // stops: compile
}
