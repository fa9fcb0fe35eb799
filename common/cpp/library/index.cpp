#include "common/cpp/library/index.h"

#include <algorithm>
#include <deque>
#include <unordered_map>

#include "common/cpp/library/builtins.h"
#include "common/cpp/library/left_out.h"
#include "common/cpp/scan/brackets.h"
#include "common/cpp/scan/lexer.h"
#include "common/embedded/files.h"
#include "common/text/near_miss.h"
#include "common/text/text.h"

namespace shmup::cpp {
namespace {

constexpr std::string_view standard_headers =
    " algorithm any array assert.h atomic bit bits/stdc++.h bitset cassert cctype cerrno cfloat "
    "charconv chrono cinttypes climits clocale cmath compare complex concepts csetjmp csignal "
    "cstdarg cstddef cstdint cstdio cstdlib cstring ctime ctype.h cwchar deque errno.h exception "
    "filesystem float.h format forward_list fstream functional initializer_list inttypes.h iomanip "
    "ios iosfwd iostream istream iterator limits limits.h list locale map math.h memory mutex new "
    "numbers numeric optional ostream queue random ranges ratio regex set setjmp.h signal.h span "
    "sstream stack stdarg.h stdbool.h stddef.h stdexcept stdint.h stdio.h stdlib.h string string.h "
    "string_view thread time.h tuple type_traits typeinfo unordered_map unordered_set utility "
    "valarray variant vector wchar.h ";

// Each header, and those that include it in GCC 12. The ones in bits/ stand for its inner headers.
constexpr std::pair<std::string_view, std::string_view> includers[] = {
    {"ostream",
     " chrono complex filesystem fstream iomanip iostream istream memory regex sstream thread "},
    {"ios", " iterator locale ostream ranges "},
    {"string", " atomic bitset format ios mutex random stdexcept "},
    {"algorithm", " functional valarray "},
    {"functional", " regex "},
    {"array", " functional span "},
    {"span", " ranges "},
    {"vector", " functional queue random "},
    {"cmath", " complex math.h random valarray "},
    {"cstdlib", " algorithm stdlib.h string "},
    {"stdlib.h", " cmath "},
    {"bits/containers",
     " deque forward_list list map queue set stack string unordered_map unordered_set vector "},
    {"bits/ranges", " array bits/containers string_view "},
    {"bits/algorithms", " algorithm bits/ranges cmath "}};

// C's own headers put nothing into std, but for the two that GCC replaces.
bool brings(std::string_view included, std::string_view header, bool in_std) {
  if (in_std && header.ends_with(".h") && header != "math.h" && included != "stdlib.h")
    return false;
  if (included == header || included == whole_library) return true;
  static const auto outers_of = [] {
    std::unordered_map<std::string_view, Headers> split;
    for (const auto& [inner, outers] : includers) split[inner] = split_words(outers);
    return split;
  }();
  const auto outers = outers_of.find(header);
  return outers != outers_of.end() &&
         std::any_of(outers->second.begin(), outers->second.end(),
                     [&](const std::string& outer) { return brings(included, outer, in_std); });
}

struct LibraryIndex {
  std::deque<Tokens> files;
  std::vector<LibrarySection> sections;
  std::unordered_map<std::string_view, std::vector<LibraryEntry>> entries;

  LibraryIndex() {
    constexpr std::size_t most_sections = 64;  // entries point into the list
    sections.reserve(most_sections);
    for (const embedded::File& file : embedded::content_files()) {
      if (!file.path.starts_with("common/cpp/library/std/")) continue;
      add_file(files.emplace_back(ready_to_parse(scan_code(file.bytes, library_file))));
    }
  }

  void add_file(const Tokens& tokens) {
    bool in_std = false;
    for (const Token* token = tokens.data(); token != &tokens.back();) {
      if (token->is("#")) {
        token = add_directive(token);
      } else if (token->is("}") || (token->is("namespace") && token[1].is("std"))) {
        in_std = !token->is("}");
        token += in_std ? 3 : 1;
      } else {
        entries[name_declared_at(token)->text].push_back({token, &sections.back(), in_std});
        token = after_declaration(token);
      }
    }
  }

  const Token* add_directive(const Token* hash) {
    const Token* end = hash + 1;
    while (!end->starts_line) ++end;
    if (hash[1].is("define")) {
      sections.back().macros.emplace_back(hash + 2, end);
    } else {
      const char* const first = hash[2].text.data();
      sections.push_back({split_words(std::string_view(first, end[-1].end - hash[2].begin))});
      sections.back().headers.erase(sections.back().headers.begin());
    }
    return end;
  }
};

const LibraryIndex& library_index() {
  static const LibraryIndex index;
  return index;
}

}  // namespace

bool LibrarySection::comes_with(std::string_view included, bool in_std) const {
  return std::any_of(headers.begin(), headers.end(), [&](const std::string& header) {
    return header == "any" ? !included.ends_with(".h") : brings(included, header, in_std);
  });
}

bool LibrarySection::surely_comes_with(const Headers& included) const {
  return std::any_of(included.begin(), included.end(), [&](const auto& header) {
    return header == whole_library || std::count(headers.begin(), headers.end(), header) > 0;
  });
}

bool is_brought_along(std::string_view name, bool in_std, const Headers& included) {
  struct Extra {
    bool in_std;
    std::string_view names;
    std::string_view headers;
  };
  // POSIX's names, those of C's own headers, and C's that std has again.
  static constexpr Extra extras[] = {
      {false, " clock daylight time timezone ", " ctime iomanip iostream sstream time.h "},
      {false, " remove rename rewind ", " cstdio iomanip iostream sstream stdio.h string "},
      {false, " abs div exit free rand random select system ",
       " algorithm cmath cstdlib functional iomanip iostream math.h sstream stdlib.h string "},
      {false, " gamma j0 j1 jn y0 y1 yn ", " cmath math.h "},
      {false, " index ", " cstring string.h "},
      {true, " remove ", " algorithm "},
      {true, " lconv ", " iomanip iostream sstream string "},
      {true, " timespec tm ", " ctime iomanip "},
      {true, " nullptr_t ptrdiff_t size_t ", " algorithm array cmath iostream string vector "}};
  if (real_headers_declare(included, name, in_std)) return true;
  return std::any_of(std::begin(extras), std::end(extras), [&](const Extra& extra) {
    return extra.in_std == in_std && lists_word(extra.names, name) &&
           std::any_of(included.begin(), included.end(), [&](const std::string& header) {
             return header == whole_library || lists_word(extra.headers, header);
           });
  });
}

const Token* name_declared_at(const Token* token) {
  if (token->is("template")) {
    while (!token->is(">")) ++token;
  }
  for (;; ++token) {
    if (token[1].is("class")) return token + 2;
    if (token->is("struct") || token->is("namespace") || token->is("enum")) return token + 1;
    if (token->is("operator")) return token;
    if (token[1].is("(") || token[1].is("=") || token[1].is(";") || token[1].is("[")) return token;
  }
}

const Token* after_declaration(const Token* token) {
  while (!token->is(";") && !token->is("{")) token += std::max(token->partner, 0) + 1;
  token += token->partner + 1;
  return token->is(";") ? token + 1 : token;
}

bool lists_word(std::string_view list, std::string_view name) {
  return name.find(' ') == name.npos && list.find(" " + std::string(name) + " ") != list.npos;
}

bool is_standard_header(std::string_view name) {
  return lists_word(standard_headers, name);
}

std::optional<std::string> standard_header_like(std::string_view name) {
  constexpr std::string_view real_ones =
      " ccomplex complex.h cuchar cwctype locale.h memory.h regex.h strings.h strstream uchar.h "
      "utime.h wctype.h ";
  if (lists_word(real_ones, name)) return {};
  for (const std::string& header : split_words(standard_headers)) {
    if (name == header + ".h" || (header.size() > 5 && edit_distance(name, header) == 1))
      return header;
  }
  return {};
}

bool is_missing_macro(std::string_view name, const Headers& included) {
  // A program's own names may start the same, so these count only after their headers.
  constexpr std::pair<std::string_view, std::string_view> families[] = {
      {"ATOMIC_", " atomic "}, {"E", " cerrno errno.h "}, {"SIG", " csignal signal.h "}};
  for (const auto& [start, headers] : families) {
    for (const std::string& header : included) {
      if (name.starts_with(start) && lists_word(headers, header)) return true;
    }
  }
  constexpr std::string_view whole_names =
      " CLOCKS_PER_SEC DECIMAL_DIG FILENAME_MAX FOPEN_MAX FP_FAST_FMA FP_ILOGB0 FP_ILOGBNAN "
      "FP_INFINITE FP_NAN FP_NORMAL FP_SUBNORMAL FP_ZERO HUGE_VAL HUGE_VALF HUGE_VALL LC_ALL "
      "LC_COLLATE LC_CTYPE LC_MONETARY LC_NUMERIC LC_TIME MB_CUR_MAX MB_LEN_MAX M_2_SQRTPI "
      "M_LOG10E M_LOG2E SEEK_CUR SEEK_END SEEK_SET SIG_DFL SIG_ERR SIG_IGN TMP_MAX offsetof "
      "BIG_ENDIAN BYTE_ORDER EDOM EILSEQ EINVAL ERANGE FP_FAST_FMAF LITTLE_ENDIAN L_tmpnam "
      "MATH_ERREXCEPT MATH_ERRNO MAXFLOAT M_PIf M_PIl PATH_MAX TIME_UTC WEOF _IOFBF _IOLBF _IONBF "
      "errno math_errhandling setjmp stderr stdin stdout va_arg va_copy va_end va_start ";
  // The limits are a type's name, and then a measure of it.
  constexpr std::string_view types =
      " DBL FLT INT16 INT32 INT64 INT8 INTMAX INTPTR LDBL UINT16 UINT32 UINT64 UINT8 UINTMAX "
      "UINTPTR PTRDIFF WCHAR WINT ";
  constexpr std::string_view measures = " C DIG EPSILON EXP MAX METHOD MIN RADIX ROUNDS SUBNORM ";
  const bool is_a_types = lists_word(types, name.substr(0, name.find('_'))) ||
                          name.find("INT_FAST") <= 1 || name.find("INT_LEAST") <= 1;
  const bool is_format =
      (name.starts_with("PRI") || name.starts_with("SCN")) && name.find_first_of("diouxX") == 3;
  return (lists_word(whole_names, name) || is_format ||
          (is_a_types && lists_word(measures, name.substr(name.rfind('_') + 1)))) &&
         (section_of(name) == nullptr || name.starts_with("std"));
}

std::span<const LibrarySection> library_sections() {
  return library_index().sections;
}

std::span<const LibraryEntry> library_entries(std::string_view name) {
  const auto found = library_index().entries.find(name);
  if (found == library_index().entries.end()) return {};
  return found->second;
}

std::vector<std::string> library_names() {
  std::vector<std::string> names;
  for (const auto& [name, entries] : library_index().entries) {
    if (!name.starts_with("__")) names.emplace_back(name);
  }
  for (const Builtin& builtin : builtins()) names.emplace_back(builtin.name);
  std::sort(names.begin(), names.end());
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

const LibrarySection* section_of(std::string_view name, bool in_std) {
  const std::span<const LibraryEntry> entries = library_entries(name);
  for (const LibraryEntry& entry : entries) {
    if (entry.in_std == in_std) return entry.section;
  }
  if (!entries.empty()) return entries.front().section;
  if (const Builtin* builtin = find_builtin(name); builtin != nullptr || find_float_version(name))
    return section_of(builtin != nullptr && builtin->kind == Builtin::Kind::abs ? "rand" : "M_PI");
  for (const LibrarySection& section : library_sections()) {
    for (const auto& line : section.macros) {
      if (line.front().is(name)) return &section;
    }
  }
  return nullptr;
}

std::optional<std::string> header_of(std::string_view name, bool in_std) {
  const LibrarySection* const section = section_of(name, in_std);
  if (section == nullptr || section->headers.empty()) return {};
  return section->headers.front();
}

}  // namespace shmup::cpp
