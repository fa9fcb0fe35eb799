struct Ship {
  Ship(int) {}
};

int main() {
  Ship s;  // stops: compile
}
