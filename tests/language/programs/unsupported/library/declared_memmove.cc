extern "C" void* memmove(void*, const void*, unsigned long);

int main() {
  char s[4] = "ab";
  memmove(s, s + 1, 1);  // stops: unsupported
}
