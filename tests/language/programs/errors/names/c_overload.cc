extern "C" int f(int);
extern "C" int f(double);  // stops: compile

int main() {}
