#include <algorithm>
#include <string_view>
#include <vector>

#include "common/cpp/scan/lexer.h"
#include "tests/language/generator/attempts.h"

namespace shmup::cpp::generator {
namespace {

// Each is declared only where a line names it, and then printed afterwards.
struct Operand {
  std::string_view name;
  std::string_view declaration;
  std::string_view shown;
};

constexpr Operand operands[] = {
    {"i", "int i = 2;", "i"},
    {"k", "const int k = 3;", "k"},
    {"u", "unsigned u = 1;", "u"},
    {"l", "long l = -4;", "l"},
    {"d", "double d = 2.5;", "d"},
    {"f", "float f = 0.75f;", "f"},
    {"b", "bool b = true;", "b"},
    {"c", "char c = 'e';", "int(c)"},
    {"side", "Side side = port;", "side"},
    {"mode", "Mode mode = Mode::play;", "int(mode)"},
    {"ship", "Ship ship{4, 5};", "ship.x << ship.y"},
    {"boss", "const Ship boss{6, 7};", "boss.x"},
    {"coins", "Coins coins(3);", "coins.count"},
    {"row", "int row[3] = {5, 1, 3};", "row[0] << row[1] << row[2]"},
    {"word", "char word[12] = \"hello\";", "word"},
    {"p", "int cells[4] = {9, 8, 7, 6}; int* p = cells + 1;", "cells[1] << cells[2]"},
    {"q", "Ship own{1, 2}; Ship* q = &own;", "own.x"},
    {"text", "const char* text = \"ten\";", "(text != nullptr)"},
    {"s", "std::string s = \"12 ships\";", "s"},
    {"cs", "const std::string cs = \"ship\";", "cs"},
    {"v", "std::vector<int> v{3, 1, 2, 1};", "total(v)"},
    {"cv", "const std::vector<int> cv{1, 2, 4};", "total(cv)"},
    {"vd", "std::vector<double> vd{0.5, 1.5};", "vd.size()"},
    {"fleet", "std::vector<Ship> fleet{{1, 2}, {3, 4}};", "fleet.size()"},
    {"names", "std::vector<std::string> names{\"b\", \"a\"};", "names.size()"},
    {"a", "std::array<int, 3> a{2, 0, 1};", "a[0] << a[1] << a[2]"},
    {"it", "std::vector<int> lanes{4, 5, 6}; auto it = lanes.begin() + 1;", "total(lanes)"},
    {"view", "int seen[3] = {1, 1, 2}; std::span<int> view(seen);", "view.size() << seen[0]"},
    {"o", "std::optional<int> o = 1;", "o.value_or(-1)"},
    {"pr", "std::pair<int, double> pr{1, 0.5};", "pr.first << pr.second"},
    {"odd", "auto odd = [](int n) { return n % 2 == 1; };", "0"},
    {"more", "auto more = [](const auto& x, const auto& y) { return x > y; };", "0"},
    {"fn", "std::function<int(int)> fn = twice;", "bool(fn)"},
    {"bits", "std::vector<bool> bits{true, false, true};", "bits[0] << bits[1]"},
    {"grid", "int grid[2][2] = {{1, 2}, {3, 4}};", "grid[0][1] << grid[1][0]"},
    {"h", "short h = 300;", "h"},
    {"byte", "unsigned char byte = 200;", "+byte"},
    {"spare", "std::vector<int> spare{8, 9};", "0"},
    {"label", "std::string label = \"7up\";", "0"},
    {"out", "std::ostringstream out;", "out.str()"}};

constexpr std::string_view preamble = R"(#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <optional>
#include <span>
#include <sstream>
#include <string>
#include <vector>
enum Side { bow, port };
enum class Mode { title, play };
struct Ship { int x, y; };
struct Coins { int count; Coins(int n) : count(n) {} operator int() const { return count; } };
using Step = int (*)(int);
int twice(int n) { return 2 * n; }
void rest() {}
int total(const std::vector<int>& all) { unsigned sum = 0; for (int n : all) sum = sum * 7 + n; return sum % 1000; }
#define SHOW(...) (std::cout << (__VA_ARGS__) << ' ')
)";

// In these lists, ` parts one entry from the next.
constexpr std::string_view numbers =
    "i`k`u`l`d`f`b`c`0`1`2`-1`1.5`'s'`true`side`row[1]`v.size()`h`byte`bits[0]`s[1]`coins`2.5f`"
    "3000000000";
constexpr std::string_view texts = R"(s`cs`text`word`"ship"`""`'s'`std::string("1"))";
constexpr std::string_view positions =
    "v.begin()`v.end()`v.begin() + 1`cv.begin()`v.rbegin()`it`s.begin()`s.end()`a.begin()`"
    "fleet.begin()`p`row`row + 2`&i`v.data()";
constexpr std::string_view containers = "v`v`cv`vd`fleet`names`a`view`s`s`cs`row`bits`grid`word";
constexpr std::string_view functions =
    "odd`more`fn`twice`rest`std::greater<int>()`std::less<>()`[](Ship& one) { return one.x; }`"
    "[] { return 1; }`[](int& n) { ++n; }";
constexpr std::string_view others =
    "mode`Mode::title`ship`boss`ship.x`Ship{1, 2}`coins`q`&ship`nullptr`NULL`o`std::nullopt`pr`out`"
    "rest()`twice(1)`std::endl`std::rand`v.size`{}`{1}`{1, 2}`{i, "
    "d}`std::move(spare)`std::move(label)`*it`{\"a\", \"b\"}`{{1, 2}}`{.x = "
    "1}`&v`fleet[0]`std::hex";
constexpr std::string_view type_names =
    "int`unsigned`double`float`bool`char`Side`Mode`Ship`Coins`auto`auto&`const auto&`auto*`int&`"
    "const int&`double&`int&&`int*`const int*`char*`const char*`void*`Ship&`Ship*`std::string`"
    "const std::string&`std::string&`std::vector<int>`std::vector<double>`std::vector<int>&`"
    "std::vector<Ship>`std::vector<std::string>`std::array<int, 3>`std::span<int>`"
    "std::span<const int>`std::optional<int>`std::optional<Ship>`std::pair<int, int>`"
    "std::function<int(int)>`std::function<void()>`std::vector<int>::iterator`"
    "std::vector<int>::const_iterator`std::string::iterator`Step`long`short`auto&&`const "
    "Ship&`std::optional<std::string>`std::pair<std::string, "
    "int>`std::vector<std::vector<int>>`std::ostream&`std::initializer_list<int>`std::array<Ship, "
    "2>`std::function<bool(int, int)>";
constexpr std::string_view binary_signs =
    "+`-`*`/`%`==`!=`<`>=`<<`>>`&`|`&&`||`=`=`=`+=`-=`*=`%=`<<=`|=`,";

// $x is any value, $n a number, $s a text, $p a position, $c a container, $r a container's begin
// and end, $f a function, $T a type and $o an operator.
constexpr std::string_view operations =
    "$x $o $x`$x $o $x`$x $o $x`$x $o $n`$n $o $n`$s $o $s`$p $o $p`$p $o $n`$c $o $c`b ? $x : $x`"
    "$x ? 1 : 2`$x[$x]`$c[$n]`$x($x)`$f($x)`$f($x, $x)`-$x`+$x`!$x`~$x`*$x`&$x`++$x`$x--`*--$p`"
    "$x.x`$x->x`sizeof($x)`($T)$x`static_cast<$T>($x)";
constexpr std::string_view statements =
    "$T made = $x;`$T made = $x;`$T made($x);`$T made{$x};`$T made = {$x};`$T made($x, $x);`"
    "$T made{$x, $x};`$T made($r);`$T made;`$T made[2] = {$x, $x};`constexpr $T made = $x;`"
    "for ($T each : $x) std::cout << 1;`for ($T each : $c) std::cout << 1;`if ($x) std::cout << 1;`"
    "switch ($x) { case $x: std::cout << 1; }`auto [one, two] = $x;`[&]($T given) {}($x);`"
    "[&]() -> $T { return $x; }();`int made[$x];`$T made{}; made = $x;`$T made{}; made = {$x, "
    "$x};`$T made = {$x, $x};`static const $T made = $x;`struct Own { $T part; }; Own "
    "made{$x};`struct Own { static int f($T) { return 1; } static int f($T) { return 2; } }; "
    "std::cout << Own::f($x);`$T made = $x; std::cout << made;`auto made = $x; made = "
    "$x;`std::cout << sizeof($T);`std::printf(\"%d\", $n);`std::printf(\"%s\", $s);";
constexpr std::string_view calls =
    "min($n, $n)`max({$n, $n})`clamp($n, $n, $n)`minmax($n, $n).first`swap($x, $x)`max($s, $s)`"
    "abs($n)`sqrt($n)`pow($n, $n)`fmod($n, $n)`lround($n)`isnan($n)`lerp($n, $n, $n)`hypot($n, $n)`"
    "gcd($n, $n)`to_string($n)`stoi($s)`stod($s)`atoi($s)`strlen($s)`strcpy($s, $s)`puts($s)`"
    "toupper($n)`putchar($n)`srand($n)`setw($n)`setprecision($n)`size($c)`empty($c)`"
    "begin($c)`distance($r)`next($p)`advance($p, $n)`make_pair($x, $x)`exchange($n, $n)`"
    "erase($c, $n)`erase_if($c, $f)`sort($r)`sort($r, $f)`reverse($r)`find($r, $n)`find_if($r, $f)`"
    "count($r, $n)`count_if($r, $f)`any_of($r, $f)`for_each($r, $f)`remove($r, $n)`unique($r)`"
    "remove_if($r, $f)`fill($r, $n)`iota($r, $n)`accumulate($r, $n)`accumulate($r, $n, $f)`"
    "min_element($r)`max_element($r, $f)`generate($r, $f)`replace($r, $n, $n)`lower_bound($r, $n)`"
    "copy($r, std::back_inserter(vd))`transform($r, std::back_inserter(vd), $f)`equal($r, $p)`"
    "ranges::sort($c)`ranges::count($c, $n)`ranges::find_if($c, $f)`ranges::max($c)";
constexpr std::string_view members =
    "$c.size()`$c.at($n)`$c.front()`$c.back()`$c.data()`$c.clear()`$c.push_back($x)`$c.pop_back()`"
    "$c.emplace_back($x)`$c.emplace_back($n, $n)`$c.resize($n)`$c.resize($n, $n)`$c.reserve($n)`"
    "$c.assign($n, $n)`$c.assign($r)`$c.swap($c)`$c.fill($n)`v.insert(v.begin(), $n)`v.erase($p)`"
    "v.insert(v.end(), $r)`s.find($s)`s.find($s, $n)`s.substr($n, $n)`s.append($s)`s.erase($n)`"
    "s.insert($n, $s)`s.replace($n, $n, $s)`s.starts_with($s)`s.assign($s)`s.append($n, $n)`"
    "o.value_or($n)`o.emplace($n)`view.subspan($n)`out << $x`out.str($s)`out.put($n)`out << "
    "std::setfill($n)";

std::string one_of(std::string_view list, Dice& dice) {
  std::vector<std::string_view> entries;
  for (std::size_t start = 0; start <= list.size(); start += entries.back().size() + 1)
    entries.push_back(list.substr(start, list.find('`', start) - start));
  return std::string(dice.among(entries));
}

// Now and then a hole gets a value of another sort.
std::string filling(char hole, Dice& dice) {
  if (hole == 'T' || hole == 'o') return one_of(hole == 'T' ? type_names : binary_signs, dice);
  if (hole == 'r') {
    const std::string whole = one_of(containers, dice);
    return dice.one_in(8) ? cat({filling('x', dice), ", ", filling('x', dice)})
                          : cat({"std::begin(", whole, "), std::end(", whole, ")"});
  }
  constexpr std::string_view sorts[] = {numbers, texts, positions, containers, functions, others};
  const std::size_t sort = std::string_view("nspcf").find(hole);
  const std::string value =
      one_of(hole == 'x' || dice.one_in(4) ? dice.among(sorts) : sorts[sort], dice);
  return value.find(" + ") != value.npos ? cat({"(", value, ")"}) : value;
}

std::string filled(std::string_view form, Dice& dice) {
  std::string text;
  for (std::size_t at = 0; at < form.size(); ++at)
    text += form[at] == '$' ? filling(form[++at], dice) : std::string(1, form[at]);
  return text;
}

std::string any_line(Dice& dice) {
  const int choice = dice.below(5);
  if (choice == 0) return filled(one_of(statements, dice), dice);
  const std::string value = filled(choice == 1   ? "std::" + one_of(calls, dice)
                                   : choice == 2 ? one_of(members, dice)
                                                 : one_of(operations, dice),
                                   dice);
  return dice.one_in(2) ? value + ";" : cat({"std::cout << (", value, ");"});
}

}  // namespace

Attempt program_around(const std::string& line) {
  const std::size_t divider = line.find("@@");
  const std::string above = divider == line.npos ? "" : line.substr(0, divider);
  const std::string inside = line.substr(divider == line.npos ? 0 : divider + 2);
  const Tokens tokens = scan_code(inside);
  std::string before;
  std::string after;
  for (const Operand& operand : operands) {
    if (std::ranges::count(tokens, operand.name, &Token::text) == 0) continue;
    before += cat({"  ", operand.declaration, "\n"});
    after += cat({"  std::cout << ' ' << ", operand.shown, ";\n"});
  }
  return {cat({preamble, above, "\nint main() {\n", before, "  ", inside, "\n", after, "}\n"}),
          line};
}

Attempt combine(Dice& dice) {
  return program_around(any_line(dice));
}

}  // namespace shmup::cpp::generator
