void fire() {}

int main() {
  fire;  // stops: unsupported
}
