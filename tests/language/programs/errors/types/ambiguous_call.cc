void move_by(long) {}
void move_by(double) {}

int main() {
  move_by(1);  // stops: compile
}
