namespace game {
int hp = 3;
}
namespace g = game;
namespace g = game;

int main() {
  return g::hp;  // returns: 3
}
