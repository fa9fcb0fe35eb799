void heal(int& hp) {
  ++hp;
}

int main() {
  heal(3);  // stops: compile
}
