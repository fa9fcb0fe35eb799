int main() {
  const float speed = 1;
  return const_cast<float>(speed);  // stops: compile
}
