#include <cstdio>

class Gun {
 public:
  enum Mode { single, spread };
  Gun(int ammo);
  Mode mode() const;
  int fire(int n = 1);

 private:
  int ammo_;
};

Gun::Gun(int ammo) : ammo_(ammo) {}
Gun::Mode Gun::mode() const {
  return ammo_ > 5 ? spread : single;
}
int Gun::fire(int n) {
  return ammo_ -= n;
}

int main() {
  Gun gun(7);
  std::printf("%d\n", gun.mode());  // expect: 1
  gun.fire();
  std::printf("%d\n", gun.fire(2));                // expect: 4
  std::printf("%d\n", gun.mode() == Gun::single);  // expect: 1
}
