struct Flags {
  unsigned alive : 1;  // stops: unsupported
};

int main() {
  return Flags{}.alive;
}
