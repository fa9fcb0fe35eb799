struct Ship {
  int hp;
};
int main() {
  auto which = &Ship::hp;  // stops: unsupported
}
