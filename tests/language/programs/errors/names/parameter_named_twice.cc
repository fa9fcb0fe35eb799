void move(int x, int x);  // stops: compile
int main() {}
