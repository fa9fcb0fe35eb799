struct Key {
  Key& operator=(const Key&) = delete;
};
struct Ship {
  Key keys[2];
};
int main() {
  Ship first, second;
  second = first;  // stops: compile
}
