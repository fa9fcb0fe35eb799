int bonus() {
  return 1;
}

int bonus() {  // stops: compile
  return 2;
}

int main() {
  return bonus();
}
