struct Enemy {
  virtual void update() {}  // stops: unsupported
};

int main() {
  Enemy().update();
}
