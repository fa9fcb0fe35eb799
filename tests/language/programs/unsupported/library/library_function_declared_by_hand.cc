extern "C" void* malloc(unsigned long) noexcept;
int main() {
  return malloc(1) == nullptr;  // stops: unsupported
}
