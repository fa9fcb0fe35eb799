struct Ship {
  int hp;
  constexpr Ship() {}
};
constexpr Ship ship;  // stops: compile

int main() {}
