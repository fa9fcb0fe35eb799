#define NAME(a) #b  // stops: compile
int main() {}
