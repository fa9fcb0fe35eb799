int main() {
  switch (1) {
    case 1:
      break;
    case 1:  // stops: compile
      break;
  }
}
