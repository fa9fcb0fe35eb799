struct Ship {
  int ammo[2];
  int hp;
};

int main() {
  Ship s = {};
  int* ammo = s.ammo;
  ammo[2] = 5;  // stops: index
}
