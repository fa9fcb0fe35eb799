int main() {}
int main(int, char**) {}  // stops: compile
