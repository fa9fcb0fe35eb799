enum State { idle };
struct Ship {
  State State;  // stops: compile
};
int main() {}
