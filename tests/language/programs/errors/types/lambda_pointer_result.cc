auto same = [](auto x) { return x; };
char (*f)(int) = same;  // stops: compile

int main() {}
