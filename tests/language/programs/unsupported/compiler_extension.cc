struct Tight {
  int x;
} __attribute__((packed));  // stops: unsupported
int main() {}
