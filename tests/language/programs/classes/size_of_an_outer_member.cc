struct Ship {
  int life;
  int bytes() {
    struct Local {
      int count(int size = sizeof(life)) { return size; }
    };
    return Local().count();
  }
};

int main() {
  return Ship().bytes();  // returns: 4
}
