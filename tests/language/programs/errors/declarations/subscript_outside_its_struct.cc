struct Row {};
int operator[](Row, int);  // stops: compile
int main() {}
