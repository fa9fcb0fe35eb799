struct Ship {
  void fire();
};
namespace game {
void Ship::fire() {}  // stops: compile
}  // namespace game

int main() {}
