auto counter() {
  int n = 0;
  return [&n] {
    return ++n;  // stops: dangling
  };
}

int main() {
  return counter()();
}
