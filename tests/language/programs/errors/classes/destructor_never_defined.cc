struct Ship {
  ~Ship();
};
int main() {
  Ship ship;  // stops: compile
}
