// std::string.
#pragma headers string
namespace std {
const char* __end_with_zero(const __list<char>& letters) = native;
void __format(__list<char>& letters, const char* format, ...) = native;

const char* __two_texts() {
  __fail("fault.index.two_texts", 0, 0);
  return nullptr;
}

struct string {
  using value_type = char;
  using size_type = size_t;
  using iterator = __iterator<char, 2>;
  using const_iterator = __iterator<const char, 2>;
  static constexpr size_t npos = -1;
  __list<char> __items;
  string() = default;
  string(const char* text) { __format(__items, "%s", text); }
  string(const char* text, size_t count) : string(text, text + count) {}
  string(size_t count, char letter) { resize(count, letter); }
  string(const string& text, size_t start, size_t count = npos)
      : string(text.substr(start, count)) {}
  string(initializer_list<char> letters) : __items(std::move(letters.__items)) {}
  template <class I>
  string(I first, I last) {
    for (; first != last; ++first) push_back(*first);
  }
  string& operator=(initializer_list<char> letters) { return *this = string(letters); }
  string& operator=(const char* text) { return *this = string(text); }
  string& operator=(char letter) { return *this = string(1, letter); }

  inline size_t size() const { return __items.size; }
  inline size_t length() const { return __items.size; }
  inline bool empty() const { return __items.size == 0; }
  inline const char* c_str() const { return __end_with_zero(__items); }
  inline const char* data() const { return __end_with_zero(__items); }
  inline char* data() { return const_cast<char*>(__end_with_zero(__items)); }
  // One past the last letter is a zero.
  char& operator[](size_t index) { return index == size() ? data()[index] : __items[index]; }
  const char& operator[](size_t index) const {
    return index == size() ? data()[index] : __items[index];
  }
  inline char& at(size_t index) { return __items[index]; }
  inline const char& at(size_t index) const { return __items[index]; }
  inline char& front() { return __items[0]; }
  inline const char& front() const { return __items[0]; }
  char& back() { return __items[__last(size())]; }
  const char& back() const { return __items[__last(size())]; }
  inline iterator begin() { return __items.data; }
  inline const_iterator begin() const { return __items.data; }
  inline const_iterator cbegin() const { return __items.data; }
  iterator end() { return __items.data + size(); }
  const_iterator end() const { return __items.data + size(); }
  const_iterator cend() const { return end(); }
  auto rbegin() { return __backwards<iterator>{end()}; }
  auto rbegin() const { return __backwards<const_iterator>{end()}; }
  auto rend() { return __backwards<iterator>{begin()}; }
  auto rend() const { return __backwards<const_iterator>{begin()}; }

  inline void push_back(char letter) { return __push(__items, letter); }
  void pop_back() { __erase(__items, size() - 1, 1); }
  void clear() { __erase(__items, 0, size()); }
  void reserve(size_t count) { __reserve(__items, count); }
  void resize(size_t count, char letter = 0) {
    if (count < size())
      erase(count);
    else
      reserve(count);
    while (size() < count) push_back(letter);
  }
  void swap(string& other) { std::swap(*this, other); }
  // How many of `count` letters from `start` on there are.
  size_t __within(size_t start, size_t count) const {
    if (start > size()) __fail("fault.index.position", start, size());
    return count < size() - start ? count : size() - start;
  }
  string& insert(size_t place, const string& added) {
    __within(place, 0);
    __splice(__items, place, added.__items);
    return *this;
  }
  string& insert(size_t place, size_t count, char letter) {
    return insert(place, string(count, letter));
  }
  iterator insert(const_iterator place, size_t count, char letter) {
    const size_t index = place - begin();
    return insert(index, count, letter).begin() + index;
  }
  iterator insert(const_iterator place, char letter) {
    return insert(place, 1, letter);
  }
  string& erase(size_t start = 0, size_t count = npos) {
    __erase(__items, start, __within(start, count));
    return *this;
  }
  iterator erase(const_iterator first, const_iterator last) {
    const size_t index = first - begin();
    __erase(__items, index, last - first);
    return begin() + index;
  }
  iterator erase(const_iterator place) {
    return erase(place, place + 1);
  }
  string& replace(size_t start, size_t count, const string& added) {
    const string copy = added;
    return erase(start, count).insert(start, copy);
  }
  string& append(const string& added) { return insert(size(), added); }
  string& append(size_t count, char letter) { return append(string(count, letter)); }
  string& append(const char* text, size_t count) { return append(string(text, count)); }
  string& append(const string& text, size_t start, size_t count = npos) {
    return append(text.substr(start, count));
  }
  template <class I>
  string& append(I first, I last) {
    return append(string(first, last));
  }
  string& assign(const char* text, size_t count) { return *this = string(text, count); }
  template <class I>
  string& assign(I first, I last) {
    return *this = string(first, last);
  }
  string& assign(string text) { return *this = std::move(text); }
  string& assign(size_t count, char letter) { return *this = string(count, letter); }
  string& operator+=(initializer_list<char> letters) { return append(string(letters)); }
  string& operator+=(const string& added) { return append(added); }
  string& operator+=(const char* added) { return append(added); }
  string& operator+=(char letter) {
    push_back(letter);
    return *this;
  }
  string substr(size_t start = 0, size_t count = npos) const {
    return string(begin() + start, __within(start, count));
  }

  bool __has_at(size_t place, const string& wanted) const {
    return place <= size() && wanted.size() <= size() - place &&
           std::equal(wanted.begin(), wanted.end(), begin() + place);
  }
  bool starts_with(const string& wanted) const { return __has_at(0, wanted); }
  bool starts_with(char letter) const { return !empty() && front() == letter; }
  bool ends_with(const string& wanted) const { return __has_at(size() - wanted.size(), wanted); }
  bool ends_with(char letter) const { return !empty() && back() == letter; }
  size_t find(const string& wanted, size_t start = 0) const {
    for (; start <= size(); ++start) {
      if (__has_at(start, wanted)) return start;
    }
    return npos;
  }
  size_t find(char letter, size_t start = 0) const {
    for (; start < size(); ++start) {
      if (__items[start] == letter) return start;
    }
    return npos;
  }
  size_t rfind(const string& wanted, size_t start = npos) const {
    for (start = std::min(start, size()); start != npos && !__has_at(start, wanted);) --start;
    return start;
  }
  size_t rfind(char letter, size_t start = npos) const { return rfind(string(1, letter), start); }
  size_t __search(const string& letters, bool is_among, size_t start, int step) const {
    if (step < 0 && start >= size()) start = size() - 1;
    for (; start < size(); start += step) {
      if ((letters.find(__items[start]) != npos) == is_among) return start;
    }
    return npos;
  }
  size_t find_first_of(const string& letters, size_t start = 0) const {
    return __search(letters, true, start, 1);
  }
  size_t find_first_of(char letter, size_t start = 0) const { return find(letter, start); }
  size_t find_last_of(const string& letters, size_t start = npos) const {
    return __search(letters, true, start, -1);
  }
  size_t find_last_of(char letter, size_t start = npos) const { return rfind(letter, start); }
  size_t find_first_not_of(const string& letters, size_t start = 0) const {
    return __search(letters, false, start, 1);
  }
  size_t find_first_not_of(char letter, size_t start = 0) const {
    return __search({letter}, false, start, 1);
  }
  size_t find_last_not_of(const string& letters, size_t start = npos) const {
    return __search(letters, false, start, -1);
  }
  size_t find_last_not_of(char letter, size_t start = npos) const {
    return __search({letter}, false, start, -1);
  }
  int compare(const string& other) const {
    for (size_t i = 0; i < size() && i < other.size(); ++i) {
      const int difference =
          static_cast<unsigned char>(__items[i]) - static_cast<unsigned char>(other.__items[i]);
      if (difference != 0) return difference;
    }
    return size() - other.size();
  }
  int compare(size_t start, size_t count, const string& other) const {
    return substr(start, count).compare(other);
  }
};

string operator+(string left, const string& right) {
  left += right;
  return left;
}
string operator+(string left, char right) {
  left += right;
  return left;
}
string operator+(char left, const string& right) {
  return string(1, left) + right;
}
bool operator==(const string& a, const string& b) {
  return a.size() == b.size() && a.compare(b) == 0;
}
bool operator<(const string& a, const string& b) {
  return a.compare(b) < 0;
}
bool operator>(const string& a, const string& b) {
  return a.compare(b) > 0;
}
bool operator<=(const string& a, const string& b) {
  return a.compare(b) <= 0;
}
bool operator>=(const string& a, const string& b) {
  return a.compare(b) >= 0;
}

template <class T>
string __printed(const char* format, T value) {
  string text;
  __format(text.__items, format, value);
  return text;
}
string to_string(int value) {
  return __printed("%d", value);
}
string to_string(long value) {
  return __printed("%ld", value);
}
string to_string(long long value) {
  return __printed("%lld", value);
}
string to_string(unsigned value) {
  return __printed("%u", value);
}
string to_string(unsigned long value) {
  return __printed("%lu", value);
}
string to_string(unsigned long long value) {
  return __printed("%llu", value);
}
string to_string(double value) {
  return __printed("%f", value);
}

template <class Read>
auto __checked(Read read, size_t* length) {
  if (read.length == 0) __fail("fault.conversion.not_a_number", 0, 0);
  if (read.is_too_large) __fail("fault.conversion.out_of_range", 0, 0);
  if (length) *length = read.length;
  return read.value;
}
long stol(const string& text, size_t* length = nullptr, int base = 10) {
  return __checked(__read_whole(text.c_str(), base), length);
}
long long stoll(const string& text, size_t* length = nullptr, int base = 10) {
  return stol(text, length, base);
}
int stoi(const string& text, size_t* length = nullptr, int base = 10) {
  const long value = stol(text, length, base);
  if (value != int(value)) __fail("fault.conversion.out_of_range", 0, 0);
  return value;
}
double stod(const string& text, size_t* length = nullptr) {
  return __checked(__read_real(text.c_str(), false), length);
}
float stof(const string& text, size_t* length = nullptr) {
  return __checked(__read_real(text.c_str(), true), length);
}
}  // namespace std
