#define ADD(a, a) a + a  // stops: compile
int main() {}
