struct Ship {
  Ship() {}
  int Ship;
};  // stops: compile

int main() {}
