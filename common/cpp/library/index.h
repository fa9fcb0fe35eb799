// The standard library is written in the language itself, in std/. It is scanned once, and a
// program parses only the declarations that it names.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/cpp/scan/token.h"

namespace shmup::cpp {

using Headers = std::vector<std::string>;

// What follows a line `#pragma headers A B …`, of which A is the one to advise. `any` stands for
// all of C++'s own, and with none the section is always there.
struct LibrarySection {
  Headers headers;
  std::vector<std::span<const Token>> macros;  // each line after its #define

  // As in GCC 12. `in_std` asks for one of C's names after std::.
  bool comes_with(std::string_view included, bool in_std = false) const;
  // With every compiler, and not only with those whose headers include each other.
  bool surely_comes_with(const Headers& included) const;
};

struct LibraryEntry {
  const Token* start = nullptr;
  const LibrarySection* section = nullptr;
  bool in_std = false;  // else it is global, as C's names are, and std has it too
};

constexpr std::string_view whole_library = "bits/stdc++.h";

// For a declaration of the library's that starts at `token`. Of an operator, the name is that word.
const Token* name_declared_at(const Token* token);
const Token* after_declaration(const Token* token);

// `list` has a space before and after each word.
bool lists_word(std::string_view list, std::string_view name);

bool is_standard_header(std::string_view name);
// <vector> for "vectr" or "vector.h".
std::optional<std::string> standard_header_like(std::string_view name);
// Whether GCC's version of one of these headers takes an everyday word, besides its own names.
bool is_brought_along(std::string_view name, bool in_std, const Headers& included);
// Whether the real headers have a macro of this name, which ours lack.
bool is_missing_macro(std::string_view name, const Headers& included);
std::span<const LibrarySection> library_sections();
std::span<const LibraryEntry> library_entries(std::string_view name);
std::vector<std::string> library_names();

// The section that declares a name or defines it as a macro, or null. Of two, `in_std` picks one.
const LibrarySection* section_of(std::string_view name, bool in_std = false);
// The header to include for it, or nothing for a name that needs none or is not the library's.
std::optional<std::string> header_of(std::string_view name, bool in_std);

}  // namespace shmup::cpp
