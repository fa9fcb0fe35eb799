int main() {
  goto done;  // stops: unsupported
done:
  return 0;
}
