template <int N>  // stops: unsupported
struct Pool {
  int slots[N];
};

int main() {
  return Pool<2>{}.slots[0];
}
