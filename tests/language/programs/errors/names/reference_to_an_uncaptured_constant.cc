void use(const int&) {}
void run() {
  const int most = 4;
  [] { use(most); }();  // stops: compile
}
int main() {}
