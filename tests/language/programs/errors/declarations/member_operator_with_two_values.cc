struct Vec {
  Vec operator+(Vec a, Vec b);  // stops: compile
};
int main() {}
