struct Ship {
  int hp() const {
    return hp();  // stops: recursion
  }
};

int main() {
  return Ship{}.hp();
}
