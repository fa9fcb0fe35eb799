struct Score {
  Score operator++(char);  // stops: compile
};
int main() {}
