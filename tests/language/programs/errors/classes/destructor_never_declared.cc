struct Ship {};
Ship::~Ship() {}  // stops: compile
int main() {}
