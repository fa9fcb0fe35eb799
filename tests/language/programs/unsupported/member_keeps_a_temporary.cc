struct Holder {
  const int& value;
};

int main() {
  Holder holder{1 - 1};
  const int& same = holder.value;
  return same;  // stops: unsupported
}
