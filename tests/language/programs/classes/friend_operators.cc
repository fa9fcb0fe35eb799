#include <iostream>

class Score {
 public:
  Score(int n) : n_(n) {}
  friend Score operator+(Score a, Score b) { return a.n_ + b.n_; }
  friend bool operator<(const Score& a, const Score& b);
  friend std::ostream& operator<<(std::ostream& out, const Score& s) {
    return out << '<' << s.n_ << '>';
  }

 private:
  int n_;
};
bool operator<(const Score& a, const Score& b) {
  return a.n_ < b.n_;
}

int main() {
  Score s = 5;
  std::cout << 10 + s << s + s << (s < 6) << std::endl;  // expect: <15><10>1
}
