int main() {
  switch (1) {
    case 0:
      int n = 1;
      break;
    case 1:  // stops: compile
      break;
  }
}
