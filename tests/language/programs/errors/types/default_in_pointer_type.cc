void (*fire)(int = 1);  // stops: compile

int main() {}
