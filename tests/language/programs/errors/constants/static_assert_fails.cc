constexpr int lanes = 3;
static_assert(lanes % 2 == 0, "lanes come in pairs");  // stops: compile

int main() {
  return lanes;
}
