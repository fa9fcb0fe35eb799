void fire(int power = most) {}  // stops: compile
int main() {}
