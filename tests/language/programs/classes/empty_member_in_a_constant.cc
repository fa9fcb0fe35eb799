struct Tag {};
struct Marked {
  Tag tag;
  constexpr Marked() {}
};
constexpr Marked marked;

int main() {}
