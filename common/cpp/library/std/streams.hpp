// cout, and streams that write into a string.
#pragma headers iostream ostream
namespace std {
void __write(const __list<char>& letters) = native;

// A manipulator: it sets one of a stream's settings.
struct __setting {
  int index;
  int value;
  ostream& operator()(ostream& stream) const { return stream << *this; }
};
enum __settings {
  __width,
  __precision,
  __fill,
  __radix,
  __notation,
  __is_left,
  __in_words,
  __plus,
  __point,
  __prefix,
  __capitals,
  __new_line
};
constexpr __setting endl = {__settings::__new_line, 1};
constexpr __setting flush = {__settings::__new_line, 0};

#pragma headers iostream ios
constexpr __setting dec = {__settings::__radix, 'u'};
constexpr __setting hex = {__settings::__radix, 'x'};
constexpr __setting oct = {__settings::__radix, 'o'};
constexpr __setting fixed = {__settings::__notation, 'f'};
constexpr __setting scientific = {__settings::__notation, 'e'};
constexpr __setting defaultfloat = {__settings::__notation, 'g'};
constexpr __setting left = {__settings::__is_left, 1};
constexpr __setting right = {__settings::__is_left, 0};
constexpr __setting boolalpha = {__settings::__in_words, 1};
constexpr __setting noboolalpha = {__settings::__in_words, 0};
constexpr __setting showpos = {__settings::__plus, 1};
constexpr __setting noshowpos = {__settings::__plus, 0};
constexpr __setting showpoint = {__settings::__point, 1};
constexpr __setting noshowpoint = {__settings::__point, 0};
constexpr __setting showbase = {__settings::__prefix, 1};
constexpr __setting noshowbase = {__settings::__prefix, 0};
constexpr __setting uppercase = {__settings::__capitals, 1};
constexpr __setting nouppercase = {__settings::__capitals, 0};

#pragma headers iostream iosfwd string
// What setw, setprecision and setfill give, which differ in type.
template <size_t Index>
struct __amount {
  int __value;
};

struct ostream {
  using enum __settings;
  enum __ends { __in_text, __on_screen, __nowhere, __broken };
  __ends __end;
  int __set[11] = {0, 6, ' ', 'u', 'g'};
  string __text;
  explicit ostream(__ends end) : __end(end) {}
  explicit ostream(nullptr_t) : __end(__broken) {}

  void __start_with(const string& text) {
    if (!text.empty()) __fail("unsupported.stream_start", 0, 0);
    __text.clear();
  }
  void clear() {}
  explicit operator bool() const { return __end != __broken; }
  ostream& flush() { return *this; }
  long precision() const { return __set[__precision]; }
  long precision(int digits) { return std::exchange(__set[__precision], digits); }
  long width() const { return __set[__width]; }
  char fill() const { return __set[__fill]; }
  long width(int letters) { return std::exchange(__set[__width], letters); }
  char fill(char letter) { return std::exchange(__set[__fill], letter); }
  ostream& __put(string text) {
    if (__end == __on_screen) __write(text.__items);
    if (__end == __in_text) __text += std::move(text);
    return *this;
  }
  ostream& put(char letter) { return __put(string(1, letter)); }

  ostream& operator<<(__setting setting) {
    if (setting.index != __new_line) __set[setting.index] = setting.value;
    return setting.index == __new_line && setting.value != 0 ? put('\n') : *this;
  }
  template <size_t Index>
  ostream& operator<<(__amount<Index> amount) {
    __set[Index] = amount.__value;
    return *this;
  }
  ostream& operator<<(const string& given) {
    string text = given;
    const long missing = __set[__width] - long(text.size());
    if (missing > 0) text.insert(__set[__is_left] ? text.size() : 0, missing, __set[__fill]);
    __set[__width] = 0;
    return __put(std::move(text));
  }
  ostream& operator<<(const char* text) { return *this << string(text); }
  ostream& operator<<(char letter) { return *this << string(1, letter); }
  ostream& operator<<(signed char letter) { return *this << char(letter); }
  ostream& operator<<(unsigned char letter) { return *this << char(letter); }
  ostream& operator<<(bool truth) {
    return __set[__in_words] ? *this << (truth ? "true" : "false") : *this << int(truth);
  }
  ostream& operator<<(nullptr_t) { return *this << "nullptr"; }
  ostream& operator<<(ostream& (*manipulate)(ostream&)) { return manipulate(*this); }
  ostream& operator<<(const void* address) {
    __fail("unsupported.address", 0, 0);
    return *this;
  }

  char __letter(int setting) const {
    const int letter = __set[setting];
    return __set[__capitals] && letter != 'u' && letter != 'o' && letter != 'f' ? toupper(letter)
                                                                                : letter;
  }
  ostream& operator<<(unsigned long number) {
    const char format[] = {'%', __set[__prefix] && __set[__radix] != 'u' ? '#' : '-', 'l',
                           __letter(__radix), 0};
    return *this << __printed(format, number);
  }
  // In hex or octal, a negative number shows as its bits.
  ostream& __signed(long number, unsigned long bits) {
    return __set[__radix] == 'u' ? *this << __printed(__set[__plus] ? "%+ld" : "%ld", number)
                                : *this << bits;
  }
  ostream& operator<<(short number) {
    return __signed(number, static_cast<unsigned short>(number));
  }
  ostream& operator<<(int number) { return __signed(number, unsigned(number)); }
  ostream& operator<<(long number) { return __signed(number, number); }
  ostream& operator<<(long long number) { return __signed(number, number); }
  ostream& operator<<(unsigned short number) { return *this << size_t(number); }
  ostream& operator<<(unsigned number) { return *this << size_t(number); }
  ostream& operator<<(unsigned long long number) { return *this << size_t(number); }
  ostream& operator<<(double number) {
    const char format[] = {
        '%', __set[__plus] ? '+' : '-', __set[__point] ? '#' : '-', '.', '*', __letter(__notation),
        0};
    string text;
    __format(text.__items, format, __set[__precision], number);
    return *this << std::move(text);
  }
};

#pragma headers iostream
ostream cout = ostream(ostream::__on_screen);
ostream cerr = ostream(ostream::__nowhere);
ostream clog = ostream(ostream::__nowhere);

#pragma headers sstream iomanip
// These two are alike only because reading is left out.
struct ostringstream {
  ostream __base = ostream(ostream::__in_text);
  ostringstream() = default;
  explicit ostringstream(const string& text) { str(text); }
  string str() const { return __base.__text; }
  void str(const string& text) { __base.__start_with(text); }
};
struct stringstream {
  ostream __base = ostream(ostream::__in_text);
  stringstream() = default;
  explicit stringstream(const string& text) { str(text); }
  string str() const { return __base.__text; }
  void str(const string& text) { __base.__start_with(text); }
};

#pragma headers iomanip
auto setw(int letters) {
  return __amount<__settings::__width>{letters};
}
auto setprecision(int digits) {
  return __amount<__settings::__precision>{digits};
}
auto setfill(char letter) {
  return __amount<__settings::__fill>{letter};
}
}  // namespace std
