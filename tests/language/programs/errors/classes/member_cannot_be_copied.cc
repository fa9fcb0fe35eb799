struct Key {
  Key() {}
  Key(const Key&) = delete;
};
struct Ship {
  Key key;
};
int main() {
  Ship first;
  Ship second = first;  // stops: compile
}
