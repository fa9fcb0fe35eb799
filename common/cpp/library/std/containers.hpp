// array, vector and span. Their iterators run as pointers, which the machine checks.
#pragma headers initializer_list algorithm bits/ranges optional utility variant
namespace std {
template <class T>
void __reserve(__list<T>& list, size_t capacity) = native;
template <class T>
void __push(__list<T>& list, T value) = native;
template <class T>
void __insert(__list<T>& list, size_t index, T value) = native;
template <class T>
void __splice(__list<T>& list, size_t index, __list<T> added) = native;
template <class T>
void __erase(__list<T>& list, size_t index, size_t count) = native;
template <class T>
T* __narrow(T* first, size_t count) = native;

template <class T>
struct initializer_list {
  __list<T> __items;
  inline size_t size() const { return __items.size; }
  inline const T* begin() const { return __items.data; }
  const T* end() const { return __items.data + __items.size; }
};

// A vector<bool> and its iterators give this, where other vectors give a reference.
struct __bit {
  bool& __place;
  inline operator bool() const { return __place; }
  __bit& operator=(bool truth) {
    __place = truth;
    return *this;
  }
  __bit& operator=(const __bit& other) { return *this = other.__place; }
  void flip() { __place = !__place; }
  friend void swap(__bit a, __bit b) { std::swap(a.__place, b.__place); }
  friend void swap(__bit a, bool& b) { std::swap(a.__place, b); }
  friend void swap(bool& a, __bit b) { std::swap(a, b.__place); }
};

template <class I>
struct __backwards {
  I __after = I();
  using __element = decltype(*__after);
  __backwards() = default;
  explicit __backwards(I after) : __after(after) {}
  template <class J>
  __backwards(__backwards<J> other) requires : __after(other.__after) {}
  __element operator*() const { return __after[-1]; }
  auto operator->() const { return &__after[-1]; }
  __element operator[](long index) const { return __after[-1 - index]; }
  I base() const { return __after; }
  __backwards<I>& operator+=(long count) {
    __after -= count;
    return *this;
  }
  __backwards<I>& operator-=(long count) { return *this += -count; }
  __backwards<I>& operator++() { return *this += 1; }
  __backwards<I>& operator--() { return *this += -1; }
  __backwards<I> operator++(int) { return __backwards<I>(__after--); }
  __backwards<I> operator--(int) { return __backwards<I>(__after++); }
  __backwards<I> operator+(long count) const { return __backwards<I>(__after - count); }
  __backwards<I> operator-(long count) const { return __backwards<I>(__after + count); }
  template <class J>
  long operator-(__backwards<J> other) const { return other.__after - __after; }
  template <class J>
  bool operator==(__backwards<J> other) const { return other.__after == __after; }
  template <class J>
  bool operator<(__backwards<J> other) const { return other.__after < __after; }
  template <class J>
  bool operator>(__backwards<J> other) const { return other.__after > __after; }
  template <class J>
  bool operator<=(__backwards<J> other) const { return other.__after <= __after; }
  template <class J>
  bool operator>=(__backwards<J> other) const { return other.__after >= __after; }
};
template <class I>
__backwards<I> operator+(long count, __backwards<I> place) {
  return place + count;
}

#pragma headers iterator bits/ranges valarray
template <class T, size_t N>
T* begin(T (&whole)[N]) {
  return whole;
}
template <class C>
auto begin(const C& whole) {
  return whole.begin();
}
template <class C>
auto begin(C& whole) {
  return whole.begin();
}
template <class T, size_t N>
T* end(T (&whole)[N]) {
  return whole + N;
}
template <class C>
auto end(const C& whole) {
  return whole.end();
}
template <class C>
auto end(C& whole) {
  return whole.end();
}

#pragma headers iterator bits/ranges
template <class T, size_t N>
size_t size(const T (&whole)[N]) {
  return N;
}
template <class C>
size_t size(const C& whole) {
  return whole.size();
}
template <class C>
long ssize(const C& whole) {
  return std::size(whole);
}
template <class C>
bool empty(const C& whole) {
  return std::size(whole) == 0;
}

#pragma headers iterator bits/algorithms
template <class I>
long distance(I first, I last) {
  return last - first;
}
template <class I>
I next(I place, long count = 1) {
  return place + count;
}
template <class I>
I prev(I place, long count = 1) {
  return place - count;
}
template <class I>
void advance(I& place, long count) {
  place += count;
}
template <class C>
struct back_insert_iterator {
  C* __whole;
  explicit back_insert_iterator(C& whole) : __whole(&whole) {}
  back_insert_iterator<C>& operator=(C::value_type value) {
    __whole->push_back(std::move(value));
    return *this;
  }
  back_insert_iterator<C>& operator*() { return *this; }
  back_insert_iterator<C>& operator++() { return *this; }
  back_insert_iterator<C> operator++(int) { return *this; }
};
template <class C>
back_insert_iterator<C> back_inserter(C& whole) {
  return back_insert_iterator<C>(whole);
}

#pragma headers array
template <class T, size_t N>
struct array {
  using value_type = T;
  using size_type = size_t;
  using iterator = T*;
  using const_iterator = const T*;
  T __items[N];
  inline size_t size() const { return N; }
  inline size_t max_size() const { return N; }
  inline bool empty() const { return N == 0; }
  inline T& operator[](size_t index) { return __items[index]; }
  inline const T& operator[](size_t index) const { return __items[index]; }
  inline T& at(size_t index) { return __items[index]; }
  inline const T& at(size_t index) const { return __items[index]; }
  inline T& front() { return __items[0]; }
  inline const T& front() const { return __items[0]; }
  inline T& back() { return __items[N - 1]; }
  inline const T& back() const { return __items[N - 1]; }
  inline T* data() { return __items; }
  inline const T* data() const { return __items; }
  inline T* begin() { return __items; }
  inline const T* begin() const { return __items; }
  inline const T* cbegin() const { return __items; }
  inline T* end() { return __items + N; }
  inline const T* end() const { return __items + N; }
  inline const T* cend() const { return __items + N; }
  auto rbegin() { return __backwards<iterator>{end()}; }
  auto rbegin() const { return __backwards<const_iterator>{end()}; }
  auto rend() { return __backwards<iterator>{begin()}; }
  auto rend() const { return __backwards<const_iterator>{begin()}; }
  void fill(const T& value) { std::fill(begin(), end(), value); }
  void swap(array<T, N>& other) { std::swap(*this, other); }
  bool operator==(const array<T, N>& other) const { return equal(begin(), end(), other.begin()); }
  bool operator<(const array<T, N>& other) const { return std::__order(*this, other) < 0; }
  bool operator>(const array<T, N>& other) const { return std::__order(*this, other) > 0; }
  bool operator<=(const array<T, N>& other) const { return std::__order(*this, other) <= 0; }
  bool operator>=(const array<T, N>& other) const { return std::__order(*this, other) >= 0; }
};

#pragma headers vector
template <class T>
inline size_t __room(const __list<T>& list) {
  return list.capacity;
}
size_t __room(const __list<bool>& bits) {
  return (bits.capacity + 63) / 64 * 64;
}

template <class T>
struct vector {
  using value_type = T;
  using size_type = size_t;
  using reference = __reference<T>;
  using const_reference = __reference<const T>;
  using iterator = __iterator<T, 1>;
  using const_iterator = __iterator<const T, 1>;
  using reverse_iterator = __backwards<iterator>;
  __list<T> __items;
  vector() = default;
  explicit vector(size_t count) { resize(count); }
  vector(size_t count, const T& value) { resize(count, value); }
  vector(initializer_list<T> values) : __items(std::move(values.__items)) {}
  template <class I>
  vector(I first, I last) {
    reserve(last - first);
    for (; first != last; ++first) emplace_back(*first);
  }

  inline size_t size() const { return __items.size; }
  inline size_t capacity() const { return __room(__items); }
  inline bool empty() const { return __items.size == 0; }
  inline reference operator[](size_t index) { return __items[index]; }
  inline const_reference operator[](size_t index) const { return __items[index]; }
  inline reference at(size_t index) { return __items[index]; }
  inline const_reference at(size_t index) const { return __items[index]; }
  inline reference front() { return __items[0]; }
  inline const_reference front() const { return __items[0]; }
  reference back() { return __items[__last(__items.size)]; }
  const_reference back() const { return __items[__last(__items.size)]; }
  T* data() { return __items.capacity > 0 ? __items.data : nullptr; }
  const T* data() const { return __items.capacity > 0 ? __items.data : nullptr; }
  inline iterator begin() { return __items.data; }
  inline const_iterator begin() const { return __items.data; }
  inline const_iterator cbegin() const { return __items.data; }
  iterator end() { return __items.data + __items.size; }
  const_iterator end() const { return __items.data + __items.size; }
  const_iterator cend() const { return end(); }
  auto rbegin() { return __backwards<iterator>{end()}; }
  auto rbegin() const { return __backwards<const_iterator>{end()}; }
  auto rend() { return __backwards<iterator>{begin()}; }
  auto rend() const { return __backwards<const_iterator>{begin()}; }

  inline void push_back(T value) { return __push(__items, value); }
  reference emplace_back(T value) {
    __push(__items, std::move(value));
    return __items[__items.size - 1];
  }
  void pop_back() { __erase(__items, __items.size - 1, 1); }
  void clear() { __erase(__items, 0, __items.size); }
  void reserve(size_t count) {
    if (count > __items.capacity) __reserve(__items, count);
  }
  void shrink_to_fit() {
    if (__items.size == __items.capacity) return;
    vector<T> fitted;
    fitted.reserve(size());
    for (reference element : *this) fitted.push_back(std::move(element));
    *this = std::move(fitted);
  }
  void __make_room(size_t count) {
    if (count < size()) __erase(__items, count, size() - count);
    if (count > __items.capacity) reserve(count > 2 * size() ? count : 2 * size());
  }
  void resize(size_t count) {
    for (__make_room(count); size() < count;) push_back(T());
  }
  // The value may be one of its own elements, so it is copied first.
  void resize(size_t count, const T& given) {
    const T value = given;
    for (__make_room(count); size() < count;) push_back(value);
  }
  void assign(size_t count, const T& given) {
    const T value = given;
    clear();
    resize(count, value);
  }
  void assign(initializer_list<T> values) { assign(values.begin(), values.end()); }
  template <class I>
  void assign(I first, I last) {
    if (false) __items[0] = *first;  // as the real one must be able to
    const vector<T> values(first, last);
    *this = values;
  }
  iterator insert(const_iterator place, initializer_list<T> values) {
    return __insert_all(place, vector<T>(values));
  }
  iterator insert(const_iterator place, T value) {
    if (false) __items[0] = std::move(value);  // as the real one must be able to
    const size_t index = place - begin();
    __insert(__items, index, std::move(value));
    return begin() + index;
  }
  iterator __insert_all(const_iterator place, vector<T> added) {
    const size_t index = place - begin();
    __splice(__items, index, std::move(added.__items));
    return begin() + index;
  }
  iterator insert(const_iterator place, size_t count, const T& value) {
    return __insert_all(place, vector<T>(count, value));
  }
  template <class I>
  iterator insert(const_iterator place, I first, I last) {
    if (false) __items[0] = *first;  // as the real one must be able to
    return __insert_all(place, vector<T>(first, last));
  }
  iterator erase(const_iterator first, const_iterator last) {
    if (false) __items[0] = std::move(__items[1]);  // as the real one must be able to
    const size_t index = first - begin();
    __erase(__items, index, last - first);
    return begin() + index;
  }
  iterator erase(const_iterator place) { return erase(place, place + 1); }
  void swap(vector<T>& other) { std::swap(*this, other); }

  bool operator==(const vector<T>& other) const {
    return size() == other.size() && equal(begin(), end(), other.begin());
  }
  bool operator<(const vector<T>& other) const { return std::__order(*this, other) < 0; }
  bool operator>(const vector<T>& other) const { return std::__order(*this, other) > 0; }
  bool operator<=(const vector<T>& other) const { return std::__order(*this, other) <= 0; }
  bool operator>=(const vector<T>& other) const { return std::__order(*this, other) >= 0; }
};

size_t __last(size_t size) {
  if (size == 0) __fail("fault.index.no_last", 0, 0);
  return size - 1;
}

#pragma headers vector string
template <class C, class F>
size_t erase_if(C& whole, F is_unwanted) {
  const size_t count = whole.size();
  size_t kept = 0;
  size_t index = 0;
  for (auto&& element : whole) {
    if (!is_unwanted(element)) {
      if (kept != index) whole.__items[kept] = std::move(element);
      ++kept;
    }
    ++index;
  }
  __erase(whole.__items, kept, count - kept);
  return count - kept;
}
template <class C, class T>
size_t erase(C& whole, const T& value) {
  return std::erase_if(whole, [&](auto&& element) { return element == value; });
}

#pragma headers span
template <class T>
struct span {
  using value_type = __plain<T>;
  using iterator = __iterator<T, 3>;
  T* __first = nullptr;
  size_t __count = 0;
  span() = default;
  span(T* first, size_t count) : __first(__narrow(first, count)), __count(count) {}
  template <class I>
  span(I first, I last) requires : span(first, size_t(last - first)) {
    if (false) __first = &*first;
  }
  template <class I>
  span(I first, size_t count) requires : __first(__narrow<T>(first, count)), __count(count) {
    if (false) __first = &*first;  // which a vector<bool> has not
  }
  template <size_t N>
  span(T (&whole)[N]) : span(whole, N) {}
  template <class U>
  span(vector<U>& whole) requires : span(whole.begin(), whole.end()) {
    if (!whole.data()) __first = nullptr;
  }
  template <class U>
  span(const vector<U>& whole) requires : span(whole.begin(), whole.end()) {
    if (!whole.data()) __first = nullptr;
  }
  template <class C>
  span(C& whole) requires : span(whole.begin(), whole.end()) {}
  template <class C>
  span(const C& whole) requires : span(whole.begin(), whole.end()) {}
  inline size_t size() const { return __count; }
  inline bool empty() const { return __count == 0; }
  inline T& operator[](size_t index) const { return __first[index]; }
  inline T& front() const { return __first[0]; }
  T& back() const { return __first[__last(__count)]; }
  inline T* data() const { return __first; }
  inline iterator begin() const { return __first; }
  iterator end() const { return __first + __count; }
  auto rbegin() const { return __backwards<iterator>{end()}; }
  auto rend() const { return __backwards<iterator>{begin()}; }
  span<T> first(size_t count) const { return {__first, count}; }
  span<T> last(size_t count) const { return {__first + (__count - count), count}; }
  span<T> subspan(size_t start) const { return {__first + start, __count - start}; }
  span<T> subspan(size_t start, size_t count) const {
    return {__first + start, count == size_t(-1) ? __count - start : count};
  }
};
}  // namespace std
