#include <algorithm>
#include <iomanip>
#include <iostream>
#include <vector>

using namespace std;

struct Entry {
  string name;
  int score;
};

void enter(vector<Entry>& table, const Entry& e) {
  auto place = find_if(table.begin(), table.end(), [&](Entry& o) { return o.score < e.score; });
  table.insert(place, e);
  if (table.size() > 3) table.pop_back();
}

int main() {
  vector<Entry> table;
  enter(table, {"Aoi", 300});
  enter(table, {"Ben", 1200});
  enter(table, {"Chika", 50});
  enter(table, {"Dev", 300});
  for (auto [name, score] : table)
    cout << left << setw(6) << name << right << setw(5) << score << endl;
  // expect: Ben    1200
  // expect: Aoi     300
  // expect: Dev     300
}
