int price(int kind) {
  switch (kind) {
    case 0:
      return 10;
  }
}  // stops: no_return

int main() {
  price(1);
}
