union Bits {  // stops: unsupported
  int whole;
  float real;
};

int main() {
  return Bits{}.whole;
}
