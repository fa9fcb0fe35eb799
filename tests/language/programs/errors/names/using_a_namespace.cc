namespace a::b {}
using a::b;  // stops: compile

int main() {}
