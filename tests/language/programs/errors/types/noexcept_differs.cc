void fire() noexcept;
void fire() {}  // stops: compile

int main() {}
