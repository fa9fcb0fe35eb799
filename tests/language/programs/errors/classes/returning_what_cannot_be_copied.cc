struct Key {
  Key() {}
  Key(const Key&) = delete;
};
Key cut() {
  Key key;
  return key;  // stops: compile
}
int main() {}
