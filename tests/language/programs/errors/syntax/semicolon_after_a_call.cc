void fire() {}

int main() {
  fire()  // stops: compile

  return 0;
}
