struct Own {
  Own() {}
  Own(const Own&) {}
};
int main() {
  Own all[2];
  [all] {}();  // stops: unsupported
}
