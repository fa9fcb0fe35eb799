#if __has_include(<vector>)  // stops: unsupported
#endif
int main() {}
