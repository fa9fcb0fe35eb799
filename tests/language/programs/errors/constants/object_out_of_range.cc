struct Row {
  int at[2];
};
constexpr Row row() {
  Row r{};
  for (int i = 0; i <= 2; ++i) r.at[i] = i;
  return r;
}
constexpr Row first = row();  // stops: compile

int main() {}
