enum Kind { moth };
Kind kind{1};  // stops: compile
int main() {}
