int main() {
  char* name = const_cast<char*>("Ace");
  name[0] = 'I';  // stops: literal
}
