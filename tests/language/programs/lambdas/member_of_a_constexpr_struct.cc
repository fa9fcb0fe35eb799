struct Size {
  int width, height;
};
int main() {
  constexpr Size size{4, 5};
  int (*height)() = +[] { return size.height; };
  return height();  // returns: 5
}
