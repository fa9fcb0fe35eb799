struct Counter {
  int value;
  int& same;
  Counter(int start) : value(start), same(value) {}
  Counter(const Counter& other) : value(other.value), same(value) {}
};

int read(Counter counter) { return counter.same; }  // stops: unsupported

int main() {
  Counter counter(0);
  return read(counter);
}
