const double width = 800;
constexpr double middle = width / 2;  // stops: compile
int main() {}
