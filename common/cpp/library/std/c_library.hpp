// What C has too. library/index.h says how these files are read: they are C++, but for `= native`,
// __list, `inline`, which puts a function's one return in the place of each call, `requires`, which
// lets a call choose a function only if its body compiles, and a member __base, which is inherited.
#pragma headers
#define __cplusplus 202002L
#define __STDC__ 1
#define __STDC_HOSTED__ 1
#define __GNUC__ 12
#define __GNUG__ 12
#define __linux__ 1
#define __unix__ 1
#define __x86_64__ 1
#define __LP64__ 1
#define _LP64 1
#define __CHAR_BIT__ 8
#define __INT_MAX__ 2147483647
#define __LONG_MAX__ 9223372036854775807L
#define __LONG_LONG_MAX__ 9223372036854775807LL
#define __SIZEOF_INT__ 4
#define __SIZEOF_LONG__ 8
#define __SIZEOF_LONG_LONG__ 8
#define __SIZEOF_POINTER__ 8
#define __SIZE_TYPE__ unsigned long
#define __PTRDIFF_TYPE__ long
#define __restrict
#define __restrict__
void __builtin_abort() {
  abort();
}

#pragma headers cstddef any
namespace std {
using size_t = unsigned long;
using ptrdiff_t = long;
using nullptr_t = decltype(nullptr);
}  // namespace std

#pragma headers cstddef stddef.h ios optional span exception atomic mutex stdexcept
using ptrdiff_t = long;

// clang-format off
#pragma headers cstddef stddef.h cstdio stdio.h cstdlib stdlib.h cstring string.h ctime time.h clocale csignal signal.h cwchar wchar.h exception iosfwd optional span string_view
// clang-format on
#define NULL 0L
using size_t = unsigned long;
void __fail(const char* key, long first, long second) = native;
double __take_number() = native;
void __put_number(double number) = native;
void __ask_host() = native;

#pragma headers ctime time.h cstdlib stdlib.h
using time_t = long;

#pragma headers ctime time.h ios atomic mutex
// Time stands still, so that srand(time(0)) gives the same run everywhere.
time_t time(time_t* copy) {
  if (copy) *copy = 0;
  return 0;
}

#pragma headers cstdint stdint.h cinttypes inttypes.h ratio string string_view cstdlib stdlib.h
using int8_t = signed char;
using int16_t = short;
using int32_t = int;
using int64_t = long;

#pragma headers cstdint stdint.h cinttypes inttypes.h ratio string string_view
using uint8_t = unsigned char;
using uint16_t = unsigned short;
using uint32_t = unsigned;
using uint64_t = unsigned long;
using intptr_t = long;
using uintptr_t = unsigned long;
using intmax_t = long;
using uintmax_t = unsigned long;
#define INT8_MIN (-128)
#define INT8_MAX 127
#define UINT8_MAX 255
#define INT16_MIN (-32768)
#define INT16_MAX 32767
#define UINT16_MAX 65535
#define INT32_MIN (-2147483647 - 1)
#define INT32_MAX 2147483647
#define UINT32_MAX 4294967295U
#define INT64_MIN (-9223372036854775807L - 1)
#define INT64_MAX 9223372036854775807L
#define UINT64_MAX 18446744073709551615UL
#define SIZE_MAX 18446744073709551615UL
#define INTPTR_MAX INT64_MAX
#define UINTPTR_MAX UINT64_MAX
#define INTMAX_MAX INT64_MAX
#define UINTMAX_MAX UINT64_MAX
#define PTRDIFF_MAX INT64_MAX
#define WCHAR_MAX INT32_MAX

#pragma headers cinttypes inttypes.h
#define PRId32 "d"
#define PRIu32 "u"
#define PRIx32 "x"
#define PRId64 "ld"
#define PRIu64 "lu"
#define PRIx64 "lx"

#pragma headers climits limits.h atomic memory thread
#define CHAR_BIT 8
#define CHAR_MIN (-128)
#define CHAR_MAX 127
#define SCHAR_MIN (-128)
#define SCHAR_MAX 127
#define UCHAR_MAX 255
#define SHRT_MIN (-32768)
#define SHRT_MAX 32767
#define USHRT_MAX 65535
#define INT_MIN (-2147483647 - 1)
#define INT_MAX 2147483647
#define UINT_MAX 4294967295U
#define LONG_MIN (-9223372036854775807L - 1)
#define LONG_MAX 9223372036854775807L
#define ULONG_MAX 18446744073709551615UL
#define LLONG_MIN (-9223372036854775807LL - 1)
#define LLONG_MAX 9223372036854775807LL
#define ULLONG_MAX 18446744073709551615ULL

#pragma headers cfloat float.h
#define FLT_DIG 6
#define FLT_MANT_DIG 24
#define FLT_MIN 0x1p-126f
#define FLT_MAX 0x1.fffffep127f
#define FLT_EPSILON 0x1p-23f
#define DBL_DIG 15
#define DBL_MANT_DIG 53
#define DBL_MIN 0x1p-1022
#define DBL_MAX 0x1.fffffffffffffp1023
#define DBL_EPSILON 0x1p-52

#pragma headers cassert assert.h
#define assert(claim) __assert(claim)
#define __assert(...) ((__VA_ARGS__) ? void() : __fail("fault.assertion", 0, 0))

// The rest of <cmath> is in library/builtins.cpp.
#pragma headers cmath
#define M_PI 3.14159265358979323846
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.78539816339744830962
#define M_1_PI 0.31830988618379067154
#define M_2_PI 0.63661977236758134308
#define M_E 2.7182818284590452354
#define M_LN2 0.69314718055994530942
#define M_LN10 2.30258509299404568402
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 0.70710678118654752440
#define INFINITY __infinity
#define HUGE_VAL double(__infinity)
#define NAN __not_a_number
double modf(double x, double* whole) {
  *whole = std::trunc(x);
  return std::copysign(std::isinf(x) ? 0.0 : x - *whole, x);
}
float modf(float x, float* whole) {
  *whole = std::trunc(x);
  return std::copysign(std::isinf(x) ? 0.0f : x - *whole, x);
}
constexpr double nan(const char* detail) {
  return __not_a_number;
}
constexpr double ldexp(double x, int power) = native;
constexpr float ldexp(float x, int power) {
  return ldexp(double(x), power);
}
template <class T>
constexpr double ldexp(T x, int power) {
  return ldexp(double(x), power);
}

#pragma headers cstdio stdio.h string
#define EOF (-1)
#define BUFSIZ 8192
constexpr float __infinity = 0x1p127f * 2;
constexpr float __not_a_number = std::fabs(__infinity - __infinity);
enum class __stream { out = 1, error };
constexpr __stream stdout = __stream::out;
constexpr __stream stderr = __stream::error;
int printf(const char* format, ...) = native;
int fprintf(__stream stream, const char* format, ...) = native;
int sprintf(char* text, const char* format, ...) = native;
int snprintf(char* text, size_t room, const char* format, ...) = native;
int puts(const char* text) {
  return printf("%s\n", text);
}
int fputs(const char* text, __stream stream) {
  fprintf(stream, "%s", text);
  return 1;
}
int fputc(int character, __stream stream) {
  fprintf(stream, "%c", character);
  return static_cast<unsigned char>(character);
}
int putc(int character, __stream stream) {
  return fputc(character, stream);
}
int putchar(int character) {
  return fputc(character, stdout);
}
int fflush(__stream stream) {
  return 0;
}
int fflush(decltype(nullptr) all) {
  return 0;
}

#pragma headers cstdlib stdlib.h
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 2147483647
void exit(int status) = native;
void abort() {
  __fail("fault.assertion.abort", 0, 0);
}

// The GNU C library's sequence: each number is the sum of those 3 and 31 before it.
struct __random_numbers {
  unsigned last[31];
  int next;
  bool is_seeded;
};
__random_numbers __random;
int rand() {
  if (!__random.is_seeded) srand(1);
  const int older = __random.next;
  __random.next = older == 30 ? 0 : older + 1;
  return (__random.last[older < 28 ? older + 3 : older - 28] += __random.last[older]) >> 1;
}
void srand(unsigned seed) {
  long value = static_cast<int>(seed == 0 ? 1 : seed);
  for (unsigned& number : __random.last) {
    number = value;
    value = (value * 16807 % 2147483647 + 2147483647) % 2147483647;
  }
  __random.next = 0;
  __random.is_seeded = true;
  for (int i = 0; i < 310; ++i) rand();
}

struct __whole {
  long value;
  size_t length;
  bool is_too_large;
};
struct __real {
  double value;
  size_t length;
  bool is_too_large;
};
__whole __read_whole(const char* text, int base) = native;
__real __read_real(const char* text, bool as_float) = native;
int atoi(const char* text) {
  return __read_whole(text, 10).value;
}
long atol(const char* text) {
  return __read_whole(text, 10).value;
}
long long atoll(const char* text) {
  return atol(text);
}
template <class Read>
auto __up_to(Read read, const char* text, char** end) {
  if (end) *end = const_cast<char*>(text) + read.length;
  return read.value;
}
long strtol(const char* text, char** end, int base) {
  return __up_to(__read_whole(text, base), text, end);
}
double strtod(const char* text, char** end) {
  return __up_to(__read_real(text, false), text, end);
}
double atof(const char* text) {
  return __read_real(text, false).value;
}

// For true, each gives the GNU C library's own bit.
#pragma headers cctype ctype.h string
constexpr int isdigit(int c) {
  return c >= '0' && c <= '9';
}
int isupper(int c) {
  return (c >= 'A' && c <= 'Z') << 8;
}
int islower(int c) {
  return (c >= 'a' && c <= 'z') << 9;
}
int isalpha(int c) {
  return (isupper(c) || islower(c)) << 10;
}
int isalnum(int c) {
  return (isalpha(c) || isdigit(c)) << 3;
}
int isxdigit(int c) {
  return (isdigit(c) || (tolower(c) >= 'a' && tolower(c) <= 'f')) << 12;
}
int isspace(int c) {
  return (c == ' ' || (c >= '\t' && c <= '\r')) << 13;
}
int isprint(int c) {
  return (c >= ' ' && c <= '~') << 14;
}
int ispunct(int c) {
  return (isgraph(c) && !isalnum(c)) << 2;
}
int isgraph(int c) {
  return (c > ' ' && c <= '~') << 15;
}
int iscntrl(int c) {
  return ((c >= 0 && c < ' ') || c == 127) << 1;
}
int isblank(int c) {
  return c == ' ' || c == '\t';
}
int __as_byte(int c) {
  return c >= -128 && c < -1 ? c + 256 : c;
}
int toupper(int c) {
  return islower(c) ? c - 'a' + 'A' : __as_byte(c);
}
int tolower(int c) {
  return isupper(c) ? c - 'A' + 'a' : __as_byte(c);
}

#pragma headers cstring string.h
// The machine has no bytes, so these three work on whole objects of one type.
template <class T>
void __zero(T& object) = native;
template <class T>
void __copy(T& to, const T& from) = native;
size_t __objects_in(size_t bytes, size_t each) {
  if (bytes % each != 0) __fail("unsupported.bytes", 0, 0);
  return bytes / each;
}
template <class T, size_t N>
void __set_bytes(T (&array)[N], unsigned long bytes) {
  for (T& element : array) __set_bytes(element, bytes);
}
template <class T>
void __set_bytes(T& object, unsigned long bytes) {
  if (bytes != 0) __fail("unsupported.bytes", 0, 0);
  __zero(object);
}
void __set_bytes(bool& object, unsigned long bytes) {
  object = bytes;
}
void __set_bytes(char& object, unsigned long bytes) {
  object = bytes;
}
void __set_bytes(unsigned char& object, unsigned long bytes) {
  object = bytes;
}
void __set_bytes(short& object, unsigned long bytes) {
  object = bytes;
}
void __set_bytes(int& object, unsigned long bytes) {
  object = bytes;
}
void __set_bytes(unsigned& object, unsigned long bytes) {
  object = bytes;
}
void __set_bytes(long& object, unsigned long bytes) {
  object = bytes;
}
void __set_bytes(long long& object, unsigned long bytes) {
  object = bytes;
}
template <class T>
void* memset(T* first, unsigned char byte, size_t bytes) {
  for (size_t i = __objects_in(bytes, sizeof(T)); i-- > 0;)
    __set_bytes(first[i], byte * 0x0101010101010101UL);
  return first;
}
template <class T>
void* memmove(T* to, const T* from, size_t bytes) {
  const size_t count = __objects_in(bytes, sizeof(T));
  for (size_t i = 0; i < count; ++i) {
    const size_t index = to < from ? i : count - 1 - i;
    if (to != from) __copy(to[index], from[index]);
  }
  return to;
}
template <class T>
void* memcpy(T* to, const T* from, size_t bytes) {
  return memmove(to, from, bytes);
}
void* memcpy(void* to, const void* from, size_t bytes) {
  __fail("unsupported.bytes", 0, 0);
  return to;
}

constexpr size_t strlen(const char* text) {
  size_t length = 0;
  while (text[length] != 0) ++length;
  return length;
}
constexpr int strncmp(const char* a, const char* b, size_t most) {
  for (size_t i = 0; i < most; ++i) {
    const int difference = static_cast<unsigned char>(a[i]) - static_cast<unsigned char>(b[i]);
    if (difference != 0 || a[i] == 0) return difference;
  }
  return 0;
}
constexpr int strcmp(const char* a, const char* b) {
  return strncmp(a, b, -1);
}
char* strcpy(char* to, const char* from) {
  for (size_t i = 0; (to[i] = from[i]) != 0;) ++i;
  return to;
}
char* strncpy(char* to, const char* from, size_t count) {
  for (size_t i = 0; i < count; ++i) to[i] = *from != 0 ? *from++ : 0;
  return to;
}
char* strcat(char* to, const char* from) {
  strcpy(to + strlen(to), from);
  return to;
}
char* strncat(char* to, const char* from, size_t most) {
  char* end = to + strlen(to);
  for (size_t i = 0; i < most && from[i] != 0; ++i) *end++ = from[i];
  *end = 0;
  return to;
}
constexpr const char* strchr(const char* text, int wanted) {
  for (; *text != static_cast<char>(wanted); ++text) {
    if (*text == 0) return nullptr;
  }
  return text;
}
constexpr const char* strrchr(const char* text, int wanted) {
  for (size_t i = strlen(text) + 1; i-- > 0;) {
    if (text[i] == static_cast<char>(wanted)) return text + i;
  }
  return nullptr;
}
constexpr const char* strstr(const char* text, const char* wanted) {
  for (const size_t length = strlen(wanted); strncmp(text, wanted, length) != 0; ++text) {
    if (*text == 0) return nullptr;
  }
  return text;
}
constexpr char* strchr(char* text, int wanted) {
  return const_cast<char*>(strchr(static_cast<const char*>(text), wanted));
}
constexpr char* strrchr(char* text, int wanted) {
  return const_cast<char*>(strrchr(static_cast<const char*>(text), wanted));
}
constexpr char* strstr(char* text, const char* wanted) {
  return const_cast<char*>(strstr(static_cast<const char*>(text), wanted));
}
