#include "common/cpp/library/index.h"

#include <algorithm>
#include <deque>
#include <unordered_map>

#include "common/cpp/library/builtins.h"
#include "common/cpp/scan/brackets.h"
#include "common/cpp/scan/lexer.h"
#include "common/embedded/files.h"
#include "common/text/text.h"

namespace shmup::cpp {
namespace {

// These bring only the sections that name them. Any other may include anything, as real ones do.
constexpr std::string_view narrow_headers =
    " algorithm array assert.h cassert cctype cfloat climits cmath cstddef cstdint cstdio cstdlib "
    "cstring ctime ctype.h float.h initializer_list iomanip iostream limits limits.h math.h "
    "numbers "
    "numeric optional ostream span sstream stdbool.h stddef.h stdint.h stdio.h stdlib.h string "
    "string.h time.h utility vector ";

constexpr std::string_view wide_headers =
    " any atomic bit bits/stdc++.h bitset cerrno charconv chrono cinttypes clocale compare complex "
    "concepts csetjmp csignal cstdarg cwchar deque errno.h exception filesystem format "
    "forward_list fstream functional inttypes.h ios iosfwd istream iterator list locale map memory "
    "mutex new queue random ranges ratio regex set setjmp.h signal.h stack stdarg.h stdexcept "
    "string_view thread tuple type_traits typeinfo unordered_map unordered_set valarray variant "
    "wchar.h ";

bool lists_word(std::string_view list, std::string_view name) {
  return name.find(' ') == name.npos && list.find(" " + std::string(name) + " ") != list.npos;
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

bool LibrarySection::comes_with(const std::vector<std::string>& included) const {
  return headers.empty() || std::any_of(included.begin(), included.end(), [&](const auto& header) {
           return headers.back() == "any" ||
                  std::count(headers.begin(), headers.end(), header) > 0 ||
                  lists_word(wide_headers, header);
         });
}

bool LibrarySection::surely_comes_with(const std::vector<std::string>& included) const {
  return std::any_of(included.begin(), included.end(), [&](const auto& header) {
    return header == whole_library || std::count(headers.begin(), headers.end(), header) > 0;
  });
}

bool is_brought_along(std::string_view name, bool in_std,
                      const std::vector<std::string>& included) {
  struct Extra {
    bool in_std;
    std::string_view names;
    std::string_view headers;
  };
  static constexpr Extra extras[] = {
      {false, " clock daylight time timezone ", " ctime iomanip iostream sstream time.h "},
      {false, " remove rename rewind ", " cstdio iomanip iostream sstream stdio.h string "},
      {false, " abs div exit free rand random select system ",
       " algorithm cmath cstdlib functional iomanip iostream math.h sstream stdlib.h string "},
      {false, " gamma j0 j1 jn y0 y1 yn ", " cmath math.h "},
      {false, " index ", " cstring string.h "},
      {true,
       " advance byte copy decay distance equal extent fill forward max min move next pair prev "
       "rank swap ",
       " algorithm array cmath functional iomanip iostream sstream string vector "},
      {true, " begin data empty end size ",
       " array functional iomanip iostream sstream string vector "},
      {true, " beta ", " cmath "}};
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

bool is_standard_header(std::string_view name) {
  return lists_word(narrow_headers, name) || lists_word(wide_headers, name);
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

const LibrarySection* section_of(std::string_view name) {
  if (const auto entries = library_entries(name); !entries.empty()) return entries.front().section;
  if (const Builtin* builtin = find_builtin(name); builtin != nullptr || find_float_version(name))
    return section_of(builtin != nullptr && builtin->kind == Builtin::Kind::abs ? "rand" : "M_PI");
  for (const LibrarySection& section : library_sections()) {
    for (const auto& line : section.macros) {
      if (line.front().is(name)) return &section;
    }
  }
  return nullptr;
}

}  // namespace shmup::cpp
