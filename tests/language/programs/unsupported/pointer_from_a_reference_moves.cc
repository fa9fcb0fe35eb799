int main() {
  int lives[2] = {1, 0};
  int& first = lives[0];
  return (&first)[1];  // stops: unsupported
}
