int main() {
  int i = 0;
  return i++ + i++;  // stops: unsequenced
}
