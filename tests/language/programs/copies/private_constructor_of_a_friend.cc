class Key {
  Key() {}
  ~Key() {}
  friend struct Door;

 public:
  int cut = 4;
};
struct Door {
  Key key;
};
int main() {
  Door door;
  return door.key.cut;  // returns: 4
}
