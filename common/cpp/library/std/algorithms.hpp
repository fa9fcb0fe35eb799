// The everyday algorithms. They call a plain `swap`, which finds the one beside a program's type.
#pragma headers algorithm
namespace std {
template <class T>
const T& clamp(const T& value, const T& low, const T& high) {
  if (high < low) __fail("fault.clamp.order", 0, 0);
  return value < low ? low : high < value ? high : value;
}
template <class T>
__pair_of_references<T> minmax(const T& a, const T& b) {
  return {b < a ? b : a, b < a ? a : b};
}
template <class T, class F>
__pair_of_references<T> minmax(const T& a, const T& b, F before) {
  if (before(b, a)) return {b, a};
  return {a, b};
}
template <class T, class F>
pair<T, T> minmax(initializer_list<T> values, F before) {
  const auto found = minmax_element(values.begin(), values.end(), before);
  return {*found.first, *found.second};
}
template <class T>
pair<T, T> minmax(initializer_list<T> values) {
  return std::minmax(values, __any_less());
}
template <class T, class F>
const T& clamp(const T& value, const T& low, const T& high, F before) {
  if (before(high, low)) __fail("fault.clamp.order", 0, 0);
  return before(value, low) ? low : before(high, value) ? high : value;
}

template <class I, class F>
F for_each(I first, I last, F visit) {
  for (; first != last; ++first) visit(*first);
  return visit;
}
template <class I, class F>
I find_if(I first, I last, F is_wanted) {
  while (first != last && !is_wanted(*first)) ++first;
  return first;
}
template <class I, class F>
I find_if_not(I first, I last, F is_passed) {
  while (first != last && is_passed(*first)) ++first;
  return first;
}
template <class I, class T>
I find(I first, I last, const T& value) {
  while (first != last && !(*first == value)) ++first;
  return first;
}
template <class I, class F>
bool any_of(I first, I last, F holds) {
  return std::find_if(first, last, holds) != last;
}
template <class I, class F>
bool none_of(I first, I last, F holds) {
  return std::find_if(first, last, holds) == last;
}
template <class I, class F>
bool all_of(I first, I last, F holds) {
  return std::find_if_not(first, last, holds) == last;
}
template <class I, class F>
long count_if(I first, I last, F holds) {
  long count = 0;
  for (; first != last; ++first) {
    if (holds(*first)) ++count;
  }
  return count;
}
template <class I, class T>
long count(I first, I last, const T& value) {
  return std::count_if(first, last, [&](auto&& element) { return element == value; });
}
template <class I, class F>
I min_element(I first, I last, F before) {
  I best = first;
  for (; first != last; ++first) {
    if (first != best && before(*first, *best)) best = first;
  }
  return best;
}
template <class I>
I min_element(I first, I last) {
  return std::min_element(first, last, __any_less());
}
template <class I, class F>
I max_element(I first, I last, F before) {
  I best = first;
  for (; first != last; ++first) {
    if (first != best && before(*best, *first)) best = first;
  }
  return best;
}
template <class I>
I max_element(I first, I last) {
  return std::max_element(first, last, __any_less());
}
template <class I, class F>
pair<I, I> minmax_element(I first, I last, F before) {
  pair<I, I> found(first, first);
  if (last - first < 2) return found;
  (before(first[1], *first) ? found.first : found.second) = first + 1;
  // Two at a time, which saves a quarter of the comparisons.
  for (first += 2; first != last; ++first) {
    I low = first;
    const bool has_two = first + 1 != last;
    if (has_two) ++first;
    I high = first;
    if (has_two && before(*high, *low)) std::swap(low, high);
    const bool is_lowest = before(*low, *found.first);
    if (is_lowest) found.first = low;
    if ((has_two || !is_lowest) && !before(*high, *found.second)) found.second = high;
  }
  return found;
}
template <class I>
pair<I, I> minmax_element(I first, I last) {
  return std::minmax_element(first, last, __any_less());
}

template <class I, class F>
void generate(I first, I last, F make) {
  for (; first != last; ++first) *first = make();
}
template <class I, class J>
J copy_n(I first, long count, J out) {
  return std::copy(first, count > 0 ? first + count : first, out);
}
template <class I, class J, class F>
J copy_if(I first, I last, J out, F is_wanted) {
  for (; first != last; ++first) {
    if (!is_wanted(*first)) continue;
    *out = *first;
    ++out;
  }
  return out;
}
template <class I, class J, class F>
J transform(I first, I last, J out, F change) {
  for (; first != last; ++first, ++out) *out = change(*first);
  return out;
}
template <class I, class K, class J, class F>
J transform(I first, I last, K other, J out, F combine) {
  for (; first != last; ++first, ++other, ++out) *out = combine(*first, *other);
  return out;
}
template <class I, class F, class T>
void replace_if(I first, I last, F is_old, const T& value) {
  for (; first != last; ++first) {
    if (is_old(*first)) *first = value;
  }
}
template <class I, class T>
void replace(I first, I last, const T& old, const T& value) {
  std::replace_if(
      first, last, [&](const auto& element) { return element == old; }, value);
}
template <class I, class F>
I remove_if(I first, I last, F is_unwanted) {
  I out = first = std::find_if(first, last, is_unwanted);
  while (first != last && ++first != last) {
    if (is_unwanted(*first)) continue;
    *out = std::move(*first);
    ++out;
  }
  return out;
}
template <class I, class T>
I remove(I first, I last, const T& value) {
  return std::remove_if(first, last, [&](auto&& element) { return element == value; });
}
template <class I, class F>
I unique(I first, I last, F is_same) {
  if (first == last) return last;
  I kept = first;
  while (++first != last) {
    if (!is_same(*kept, *first) && ++kept != first) *kept = std::move(*first);
  }
  return ++kept;
}
template <class I>
I unique(I first, I last) {
  return std::unique(first, last, [](const auto& a, const auto& b) { return a == b; });
}
template <class I>
void reverse(I first, I last) {
  for (; first != last && first != --last; ++first) swap(*first, *last);
}
template <class I>
I rotate(I first, I middle, I last) {
  std::reverse(first, middle);
  std::reverse(middle, last);
  std::reverse(first, last);
  return first + (last - middle);
}
template <class I, class F>
I partition(I first, I last, F goes_first) {
  for (;; ++first) {
    while (first != last && goes_first(*first)) ++first;
    if (first == last) return first;
    do {
      if (--last == first) return first;
    } while (!goes_first(*last));
    swap(*first, *last);
  }
}
template <class I>
bool next_permutation(I first, I last) {
  long rise = (last - first) - 2;
  while (rise >= 0 && !(first[rise] < first[rise + 1])) --rise;
  if (rise >= 0) {
    I larger = last - 1;
    while (!(first[rise] < *larger)) --larger;
    swap(first[rise], *larger);
  }
  if (first != last) std::reverse(first + (rise + 1), last);
  return rise >= 0;
}

template <class I, class T, class F>
I upper_bound(I first, I last, const T& value, F before) {
  return std::lower_bound(first, last, value, [&](const auto& element, const T& wanted) {
    return !before(wanted, element);
  });
}
template <class I, class T>
I upper_bound(I first, I last, const T& value) {
  return std::upper_bound(first, last, value, __any_less());
}
template <class I, class T, class F>
bool binary_search(I first, I last, const T& value, F before) {
  first = std::lower_bound(first, last, value, before);
  return first != last && !before(value, *first);
}
template <class I, class T>
bool binary_search(I first, I last, const T& value) {
  return std::binary_search(first, last, value, __any_less());
}
template <class I, class F>
bool is_sorted(I first, I last, F before) {
  for (long i = 1; i < last - first; ++i) {
    if (before(first[i], first[i - 1])) return false;
  }
  return true;
}
template <class I>
bool is_sorted(I first, I last) {
  return std::is_sorted(first, last, __any_less());
}

template <class I, class F>
void __insertion_sort(I items, long count, F& before) {
  for (long i = 1; i < count; ++i) {
    __plain<decltype(*items)> moving = std::move(items[i]);
    long place = i;
    for (; place > 0 && before(moving, items[place - 1]); --place)
      items[place] = std::move(items[place - 1]);
    items[place] = std::move(moving);
  }
}

// C++ leaves the order of equal elements open. Splitting at the median of three, down to runs of
// 16, leaves them as GCC's library does.
template <class I, class F>
void __split_runs(I items, long low, long high, F& before) {
  while (high - low > 16) {
    const long a = low + 1, b = low + (high - low) / 2, c = high - 1;
    const long median = before(items[a], items[b]) ? (before(items[b], items[c])   ? b
                                                      : before(items[a], items[c]) ? c
                                                                                   : a)
                                                   : (before(items[a], items[c])   ? a
                                                      : before(items[b], items[c]) ? c
                                                                                   : b);
    swap(items[low], items[median]);
    long up = low + 1;
    for (long down = high - 1;; ++up, --down) {
      while (before(items[up], items[low])) {
        if (++up == high) __fail("fault.order", 0, 0);
      }
      while (before(items[low], items[down])) {
        if (down-- == low) __fail("fault.order", 0, 0);
      }
      if (up >= down) break;
      swap(items[up], items[down]);
    }
    __split_runs(items, up, high, before);
    high = up;
  }
}
template <class I, class F>
void __check_order(I first, I last, F& before) {
  for (long i = last - first - 1; i > 0; --i) {
    if (before(first[i], first[i - 1])) __fail("fault.order", 0, 0);
  }
}
template <class I, class F>
void sort(I first, I last, F before) {
  __split_runs(first, 0, last - first, before);
  __insertion_sort(first, last - first, before);
  __check_order(first, last, before);
}
template <class I>
void sort(I first, I last) {
  std::sort(first, last, __any_less());
}

template <class I, class F>
void __merge_sort(I first, I last, F& before) {
  const long count = last - first;
  if (count <= 16) return __insertion_sort(first, count, before);
  I right = first + count / 2;
  __merge_sort(first, right, before);
  __merge_sort(right, last, before);
  vector<__plain<decltype(*first)>> left;
  for (I each = first; each != right; ++each) left.push_back(std::move(*each));
  for (auto&& waiting : left) {
    for (; right != last && before(*right, waiting); ++first, ++right) *first = std::move(*right);
    *first = std::move(waiting);
    ++first;
  }
}
template <class I, class F>
void stable_sort(I first, I last, F before) {
  using Fixed = const __plain<decltype(*first)>&;
  if (false) before(Fixed(*first), Fixed(*first));  // as the real one does
  __merge_sort(first, last, before);
  __check_order(first, last, before);
}
template <class I>
void stable_sort(I first, I last) {
  std::stable_sort(first, last, __any_less());
}

// The functions of ranges ask for all the comparisons, though they use only one.
struct __whole_order {
  template <class T>
  bool operator()(const T& a, const T& b) const {
    if (false) a == b || a > b || a <= b || a >= b;
    return a < b;
  }
};
template <class A, class B>
void __need_equality(const A& a, const B& b) {
  if (false) a == a && b == b && b == a;
}
template <class I, class F>
struct __visited {
  I in;
  F fun;
};

namespace ranges {
template <class C>
auto sort(C&& all) {
  std::sort(std::begin(all), std::end(all), __whole_order());
  return std::end(all);
}
template <class C>
auto stable_sort(C&& all) {
  std::stable_sort(std::begin(all), std::end(all), __whole_order());
  return std::end(all);
}
template <class C>
auto reverse(C&& all) {
  std::reverse(std::begin(all), std::end(all));
  return std::end(all);
}
template <class C>
auto min_element(C&& all) {
  return std::min_element(std::begin(all), std::end(all), __whole_order());
}
template <class C>
auto max_element(C&& all) {
  return std::max_element(std::begin(all), std::end(all), __whole_order());
}
template <class C>
auto min(C&& all) {
  __plain<decltype(*std::begin(all))> best =
      *std::min_element(std::begin(all), std::end(all), __whole_order());
  return best;
}
template <class C>
auto max(C&& all) {
  __plain<decltype(*std::begin(all))> best =
      *std::max_element(std::begin(all), std::end(all), __whole_order());
  return best;
}
template <class C>
auto is_sorted(C&& all) {
  return std::is_sorted(std::begin(all), std::end(all), __whole_order());
}
template <class C, class A>
auto sort(C&& all, A with) {
  std::sort(std::begin(all), std::end(all), with);
  return std::end(all);
}
template <class C, class A>
auto stable_sort(C&& all, A with) {
  std::stable_sort(std::begin(all), std::end(all), with);
  return std::end(all);
}
template <class C, class A>
auto min_element(C&& all, A with) {
  return std::min_element(std::begin(all), std::end(all), with);
}
template <class C, class A>
auto max_element(C&& all, A with) {
  return std::max_element(std::begin(all), std::end(all), with);
}
template <class C, class A>
auto find(C&& all, const A& with) {
  if (false) __need_equality(*std::begin(all), with);
  return std::find(std::begin(all), std::end(all), with);
}
template <class C, class A>
auto find_if(C&& all, A with) {
  return std::find_if(std::begin(all), std::end(all), with);
}
template <class C, class A>
auto count(C&& all, const A& with) {
  if (false) __need_equality(*std::begin(all), with);
  return std::count(std::begin(all), std::end(all), with);
}
template <class C, class A>
auto count_if(C&& all, A with) {
  return std::count_if(std::begin(all), std::end(all), with);
}
template <class C, class A>
auto any_of(C&& all, A with) {
  return std::any_of(std::begin(all), std::end(all), with);
}
template <class C, class A>
auto all_of(C&& all, A with) {
  return std::all_of(std::begin(all), std::end(all), with);
}
template <class C, class A>
auto none_of(C&& all, A with) {
  return std::none_of(std::begin(all), std::end(all), with);
}
template <class C, class A>
auto for_each(C&& all, A with) {
  return __visited<decltype(std::end(all)), A>{
      std::end(all), std::for_each(std::begin(all), std::end(all), with)};
}
template <class C, class A>
auto fill(C&& all, const A& with) {
  std::fill(std::begin(all), std::end(all), with);
  return std::end(all);
}
}  // namespace ranges

#pragma headers algorithm bits/algorithms
template <class T>
const T& min(const T& a, const T& b) {
  return b < a ? b : a;
}
template <class T, class F>
const T& min(const T& a, const T& b, F before) {
  return before(b, a) ? b : a;
}
template <class T>
T min(initializer_list<T> values) {
  return *min_element(values.begin(), values.end());
}
template <class T, class F>
T min(initializer_list<T> values, F before) {
  return *min_element(values.begin(), values.end(), before);
}
template <class T>
const T& max(const T& a, const T& b) {
  return a < b ? b : a;
}
template <class T, class F>
const T& max(const T& a, const T& b, F before) {
  return before(a, b) ? b : a;
}
template <class T>
T max(initializer_list<T> values) {
  return *max_element(values.begin(), values.end());
}
template <class T, class F>
T max(initializer_list<T> values, F before) {
  return *max_element(values.begin(), values.end(), before);
}
template <class I, class J>
J copy(I first, I last, J out) {
  for (; first != last; ++first, ++out) *out = *first;
  return out;
}
template <class I, class J>
bool equal(I first, I last, J other) {
  for (; first != last; ++first, ++other) {
    if (!(*first == *other)) return false;
  }
  return true;
}
template <class I, class J>
bool equal(I first, I last, J other, J other_last) {
  return last - first == other_last - other && std::equal(first, last, other);
}
template <class I, class J, class F>
bool equal(I first, I last, J other, F is_same) {
  for (; first != last; ++first, ++other) {
    if (!is_same(*first, *other)) return false;
  }
  return true;
}
template <class I, class T>
void fill(I first, I last, const T& value) {
  for (; first != last; ++first) *first = value;
}
template <class I, class T>
I fill_n(I first, long count, const T& value) {
  for (; count > 0; --count, ++first) *first = value;
  return first;
}
template <class I, class J>
void iter_swap(I a, J b) {
  swap(*a, *b);
}
template <class I, class J>
bool lexicographical_compare(I first, I last, J other, J other_last) {
  for (; other != other_last; ++first, ++other) {
    if (first == last || *first < *other) return true;
    if (*other < *first) return false;
  }
  return false;
}
template <class I, class T, class F>
I lower_bound(I first, I last, const T& value, F before) {
  while (first != last) {
    const I middle = first + (last - first) / 2;
    if (before(*middle, value))
      first = middle + 1;
    else
      last = middle;
  }
  return first;
}
template <class I, class T>
I lower_bound(I first, I last, const T& value) {
  return std::lower_bound(first, last, value, __any_less());
}

#pragma headers numeric random
template <class I, class T, class F>
T accumulate(I first, I last, T total, F combine) {
  for (; first != last; ++first) total = combine(std::move(total), *first);
  return total;
}
template <class I, class T>
T accumulate(I first, I last, T total) {
  for (; first != last; ++first) total = std::move(total) + *first;
  return total;
}
template <class I, class J, class T>
T inner_product(I first, I last, J other, T total) {
  for (; first != last; ++first, ++other) total = total + *first * *other;
  return total;
}
template <class I, class T>
void iota(I first, I last, T value) {
  for (; first != last; ++first, ++value) *first = value;
}
template <class A, class B>
auto gcd(A a, B b) {
  using T = decltype(true ? A() : B());
  T larger = a < 0 ? -T(a) : a, smaller = b < 0 ? -T(b) : b;
  while (smaller != 0) smaller = std::exchange(larger, smaller) % smaller;
  return larger;
}
template <class A, class B>
auto lcm(A a, B b) {
  using T = decltype(std::gcd(a, b));
  return T(a == 0 || b == 0 ? 0 : std::gcd(a, B(0)) / std::gcd(a, b) * std::gcd(A(0), b));
}
}  // namespace std
