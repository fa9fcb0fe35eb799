auto count = 1, speed = 2.0;  // stops: compile
int main() {}
