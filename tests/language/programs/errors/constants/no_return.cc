constexpr int damage() {}  // stops: compile

int main() {}
