int main() {
  for (int y = 0; y < 3; ++y) {
    for (int x = 0; x < 3; y = 0) {  // stops: endless_loop
      continue;
    }
  }
}
