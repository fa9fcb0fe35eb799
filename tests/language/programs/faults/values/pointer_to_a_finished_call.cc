int* kept;
void remember() {
  int local = 1;
  kept = &local;
}
int read_back() {
  int other = 2;
  return *kept + other;  // stops: dangling
}

int main() {
  remember();
  return read_back();
}
