#ifdef __cpp_concepts  // stops: unsupported
#endif
int main() {}
