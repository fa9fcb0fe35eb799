constexpr double far = 1.0 / 0.0;  // stops: compile

int main() {}
