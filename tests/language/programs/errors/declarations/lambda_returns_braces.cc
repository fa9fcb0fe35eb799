auto make = [] { return {1, 2}; };  // stops: compile
int main() {}
