#include <cstdio>
#include <string>

int main() {
  std::string a = "apple", b = "Banana";
  std::printf("%d %d %d %d\n", a < b, a == "apple", "app" < a, a.compare("apply") < 0);
  // expect: 0 1 1 1
  a.insert(0, "pine");
  a.erase(6, 2);
  a.replace(0, 1, "sp");
  a.append("s");
  for (char& c : b)
    if (c == 'a') c = 'o';
  std::printf("%s %s %d\n", a.c_str(), b.c_str(), a[a.length()]);  // expect: spineapes Bonono 0
}
