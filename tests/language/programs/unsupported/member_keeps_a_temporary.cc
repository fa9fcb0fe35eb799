struct Holder {
  const int& value;
};

int main() {
  Holder holder{1 - 1};
  return holder.value;  // stops: unsupported
}
