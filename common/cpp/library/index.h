// The standard library is written in the language itself, in std/. It is scanned once, and a
// program parses only the declarations that it names.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/cpp/scan/token.h"

namespace shmup::cpp {

// What follows a line `#pragma headers A B …`. With `any` last, any standard header brings it.
struct LibrarySection {
  std::vector<std::string> headers;
  std::vector<std::span<const Token>> macros;  // each line after its #define

  bool comes_with(const std::vector<std::string>& included) const;
  // With every compiler, and not only with those whose headers include each other.
  bool surely_comes_with(const std::vector<std::string>& included) const;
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

bool is_standard_header(std::string_view name);
// Whether GCC's version of one of these headers takes an everyday word, besides its own names.
bool is_brought_along(std::string_view name, bool in_std, const std::vector<std::string>& included);
std::span<const LibrarySection> library_sections();
std::span<const LibraryEntry> library_entries(std::string_view name);
std::vector<std::string> library_names();

// The section that declares a name or defines it as a macro, or null.
const LibrarySection* section_of(std::string_view name);

}  // namespace shmup::cpp
