const double width = 3;
int main() {
  switch (1) {
    case static_cast<int>(width):  // stops: compile
      break;
  }
}
