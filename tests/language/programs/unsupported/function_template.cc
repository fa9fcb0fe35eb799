template <class T>  // stops: unsupported
T twice(T n) {
  return n * 2;
}

int main() {
  return twice(0);
}
