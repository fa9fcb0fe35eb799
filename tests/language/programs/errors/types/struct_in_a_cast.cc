int main() {
  return sizeof(struct A { int x; });  // stops: compile
}
