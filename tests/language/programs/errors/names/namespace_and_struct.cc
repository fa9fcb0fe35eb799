struct Game;
namespace Game {  // stops: compile
int hp;
}

int main() {}
