int main() {
  int hour = 7;
  hour = 08;  // stops: compile
  return hour;
}
