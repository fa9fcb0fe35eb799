int alive = 1;
struct Enemy {
  ~Enemy() { --alive; }  // stops: unsupported
};

int main() {
  Enemy e;
}
