int main() {
  for (int x : {1, 2}) return x;  // stops: compile
}
