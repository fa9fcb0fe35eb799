void fire();
static void fire() {}  // stops: compile
int main() {}
