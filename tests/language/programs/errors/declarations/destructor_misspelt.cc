struct Ship {
  ~Shp() {}  // stops: compile
};
int main() {}
