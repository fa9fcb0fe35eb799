enum Size { small };
int main() {
  switch (small) {
  small:  // stops: unsupported
    break;
  }
}
