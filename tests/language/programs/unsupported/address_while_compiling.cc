int a, b;
static_assert(&a != &b);  // stops: unsupported

int main() {}
