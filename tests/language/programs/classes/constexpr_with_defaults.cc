struct Field {
  int w = 3;
  int h = w * 2;
};
constexpr Field field;

int main() {
  return field.h;  // returns: 6
}
