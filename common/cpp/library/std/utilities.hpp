// Limits, constants, pair, optional and function.
#pragma headers numbers algorithm span string string_view
namespace std {
namespace numbers {
constexpr double pi = 3.141592653589793238;
constexpr double inv_pi = 0.318309886183790671;
constexpr double e = 2.718281828459045235;
constexpr double ln2 = 0.693147180559945309;
constexpr double ln10 = 2.302585092994045684;
constexpr double sqrt2 = 1.414213562373095048;
constexpr double sqrt3 = 1.732050807568877293;
constexpr double phi = 1.618033988749894848;
}  // namespace numbers

#pragma headers limits cmath numeric
template <class T>
struct numeric_limits {
  static constexpr bool is_integer = T(0.25) == T(0.5);
  static constexpr bool is_signed = T(-1) < 0;
  static constexpr bool has_infinity = !is_integer;
  static constexpr bool __is_float = sizeof(T) == 4;
  static constexpr int digits = !is_integer    ? (__is_float ? 24 : 53)
                                : T(2) == T(1) ? 1
                                               : 8 * sizeof(T) - is_signed;
  static constexpr int digits10 = (digits - !is_integer) * 30103 / 100000;
  static constexpr int max_digits10 = is_integer ? 0 : __is_float ? 9 : 17;
  static inline T max() {
    return is_integer ? T(~0ULL >> (64 - digits))
                      : T(__is_float ? 0x1.fffffep127 : 0x1.fffffffffffffp1023);
  }
  static inline T lowest() { return !is_signed ? T(0) : T(-max() - is_integer); }
  static inline T min() { return is_integer ? lowest() : T(__is_float ? 0x1p-126 : 0x1p-1022); }
  static inline T epsilon() { return is_integer ? T(0) : T(__is_float ? 0x1p-23 : 0x1p-52); }
  static inline T infinity() { return is_integer ? T(0) : T(__infinity); }
  static inline T quiet_NaN() { return is_integer ? T(0) : T(__not_a_number); }
};

#pragma headers utility bits/algorithms exception numeric optional tuple variant
// The parser knows these four, and `function`.
template <class T, size_t Owner>
struct __iterator;
template <class T>
struct __plain;
template <class T>
struct __reference;
template <class T>
struct __list;

template <class T>
inline T&& move(T& value) {
  return static_cast<T&&>(value);
}
template <class T>
inline T&& move(T&& value) {
  return static_cast<T&&>(value);
}
template <class I, class J>
J move(I first, I last, J out) {
  for (; first != last; ++first, ++out) *out = std::move(*first);
  return out;
}

template <class T, size_t N>
void swap(T (&a)[N], T (&b)[N]) {
  for (size_t i = 0; i < N; ++i) swap(a[i], b[i]);
}
// Whole, since some of its numbers may have no value yet.
template <class S, size_t N>
void swap(array<S, N>& a, array<S, N>& b) {
  a = std::exchange(b, a);
}
template <class T, size_t N>
void swap(array<T, N>& a, array<T, N>& b) {
  swap(a.__items, b.__items);
}
template <class A, class B>
void swap(pair<A, B>& a, pair<A, B>& b) {
  swap(a.first, b.first);
  swap(a.second, b.second);
}
template <class T>
void swap(optional<T>& a, optional<T>& b) {
  if (a && b) return swap(*a, *b);
  a = std::exchange(b, std::move(a));
}
template <class T>
void swap(T& a, T& b) {
  T first = static_cast<T&&>(a);
  a = static_cast<T&&>(b);
  b = static_cast<T&&>(first);
}
template <class A, class B>
void __mixed_swap(A& a, B& b) {
  a = std::exchange(b, a);
}

// Below, at or above 0, as <=> would say. A NaN has no order.
template <class A, class B>
double __order(const pair<A, B>& a, const pair<A, B>& b) {
  const double first = std::__order(a.first, b.first);
  return first != 0 ? first : std::__order(a.second, b.second);
}
template <class T>
double __order(const vector<T>& a, const vector<T>& b) {
  return __order_of_all(a, b);
}
template <class T, size_t N>
double __order(const array<T, N>& a, const array<T, N>& b) {
  return __order_of_all(a, b);
}
template <class T>
double __order(const T& a, const T& b) {
  return a < b ? -1 : b < a ? 1 : 0;
}
double __order(double a, double b) {
  return a == b ? 0 : a - b;
}
double __order(float a, float b) {
  return __order(double(a), double(b));
}
template <class C>
double __order_of_all(const C& a, const C& b) {
  for (size_t i = 0; i < a.size() && i < b.size(); ++i) {
    if (const double order = std::__order(a[i], b[i])) return order;
  }
  return double(a.size()) - double(b.size());
}

#pragma headers utility bits/algorithms tuple
template <class T>
struct __pair_of_references {
  const T& first;
  const T& second;
};
template <class A, class B>
struct pair {
  A first = A();
  B second = B();
  pair() = default;
  pair(A a, B b);  // the parser builds it
  template <class U, class V>
  pair(pair<U, V>&& other) requires : first(std::move(other).first), second(std::move(other).second) {}
  template <class U, class V>
  pair(const pair<U, V>& other) requires : first(other.first), second(other.second) {}
  template <class U>
  pair(__pair_of_references<U> other) : first(other.first), second(other.second) {}
  bool operator==(const pair<A, B>& other) const {
    return first == other.first && second == other.second;
  }
  bool operator<(const pair<A, B>& other) const { return std::__order(*this, other) < 0; }
  bool operator>(const pair<A, B>& other) const { return std::__order(*this, other) > 0; }
  bool operator<=(const pair<A, B>& other) const { return std::__order(*this, other) <= 0; }
  bool operator>=(const pair<A, B>& other) const { return std::__order(*this, other) >= 0; }
};
template <class A, class B>
pair<A, B> make_pair(A a, B b) {
  return {static_cast<A&&>(a), static_cast<B&&>(b)};
}

#pragma headers utility
template <class T, class U>
T exchange(T& place, U value) {
  T old = static_cast<T&&>(place);
  place = static_cast<U&&>(value);
  return old;
}

#pragma headers functional
template <class Signature>
struct function;
template <class F, class T>
F __as_function(T held) {
  return held;
}

#pragma headers functional bits/containers numeric
template <class T>
struct less {
  bool operator()(const T& a, const T& b) const { return a < b; }
};
template <class T>
struct greater {
  bool operator()(const T& a, const T& b) const { return a > b; }
};
struct __any_less {
  template <class A, class B>
  inline bool operator()(const A& a, const B& b) const {
    return a < b;
  }
};
struct __any_greater {
  template <class A, class B>
  inline bool operator()(const A& a, const B& b) const {
    return a > b;
  }
};
struct __any_plus {
  template <class A, class B>
  auto operator()(const A& a, const B& b) const {
    return a + b;
  }
};
struct __any_multiplies {
  template <class A, class B>
  auto operator()(const A& a, const B& b) const {
    return a * b;
  }
};
template <class T>
struct plus {
  T operator()(const T& a, const T& b) const { return a + b; }
};
template <class T>
struct multiplies {
  T operator()(const T& a, const T& b) const { return a * b; }
};

#pragma headers optional ranges
struct nullopt_t {
  explicit constexpr nullopt_t(int) {}
};
constexpr nullopt_t nullopt(0);
template <class T>
void __replace(T& object, T value) = native;
template <class T>
void __unset(T& object) = native;

template <class T>
struct optional {
  T __held = native;  // all zeros, so that an empty one builds no T
  bool __is_set = false;
  optional() = default;
  optional(nullopt_t) {}
  optional(T value) : __held(static_cast<T&&>(value)), __is_set(true) {}
  template <class U>
  optional(const optional<U>& other) requires {
    if (!other) return;
    T converted = *other;
    emplace(std::move(converted));
  }
  bool has_value() const { return __is_set; }
  explicit operator bool() const { return __is_set; }
  T& value() {
    if (!__is_set) __fail("fault.null.optional", 0, 0);
    return __held;
  }
  const T& value() const { return const_cast<optional<T>&>(*this).value(); }
  template <class U>
  T value_or(U&& other) const {
    if (__is_set) return __held;
    return static_cast<U&&>(other);
  }
  T& operator*() { return value(); }
  const T& operator*() const { return value(); }
  T* operator->() { return &value(); }
  const T* operator->() const { return &value(); }
  void reset() {
    __replace(*this, optional<T>());
    __unset(__held);  // for a reference that still leads to it
  }
  T& emplace(T value) {
    __replace(*this, optional<T>(static_cast<T&&>(value)));
    return __held;
  }
  optional<T>& operator=(nullopt_t) {
    reset();
    return *this;
  }
  bool operator==(nullopt_t) const { return !__is_set; }
  bool operator!=(nullopt_t) const { return __is_set; }
  template <class U>
  bool operator==(const optional<U>& other) const {
    return has_value() && other ? value() == *other : has_value() == other.has_value();
  }
  template <class U>
  bool operator!=(const optional<U>& other) const {
    return has_value() && other ? value() != *other : has_value() != other.has_value();
  }
  template <class U>
  bool operator==(const U& other) const {
    return has_value() && value() == other;
  }
  template <class U>
  bool operator!=(const U& other) const {
    return !has_value() || value() != other;
  }
};
template <class U, class T>
bool operator==(const U& a, const optional<T>& b) requires {
  return b && a == *b;
}
template <class U, class T>
bool operator!=(const U& a, const optional<T>& b) requires {
  return !b || a != *b;
}
template <class T>
optional<T> make_optional(T value) {
  return value;
}
}  // namespace std
