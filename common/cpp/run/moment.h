// What a program that was made for stepping knows about the places where it can stop.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "common/cpp/scan/token.h"
#include "common/cpp/tree/types.h"

namespace shmup::cpp {

struct Field;
struct Procedure;

constexpr int no_local = -1;

// A variable of a function. Those in scope at one place form a chain.
struct Local {
  std::string_view name;
  TypeRef type = nullptr;
  int cell = 0;
  int outer = no_local;
  const Field* bound = nullptr;  // the member that a structured binding names
};

// A number that a line names: a variable, or a member of one.
struct NamedNumber {
  std::string_view name;
  int local = no_local;
  std::vector<std::int64_t> offsets;  // each but the last leads to a member that is a reference
  TypeRef type = nullptr;
};

// Something that has just happened. So whatever has changed since the last moment, it changed.
struct Moment {
  enum class Kind : std::uint8_t { entered, calling, ran, tested, returned };

  // The moments of the loop around it.
  struct Round {
    int first = 0;
    int last = -1;
    int starts_pass = -1;  // if that one is a test, when it holds
  };

  Kind kind = Kind::ran;
  const Procedure* procedure = nullptr;
  Place place;
  int line = 0;  // of its file, from 0
  int last_line = 0;
  int innermost_local = no_local;
  int index = 0;
  Round loop;
  bool moves_counter = false;  // it is the last part of a for loop's head
  bool declares = false;       // its innermost local
  std::vector<NamedNumber> named;
  // The number that it declared, assigned, tested or returned, if `type` is set.
  TypeRef type = nullptr;
  int cell = 0;
  std::string_view name;  // of that number, or of the function that it is calling
};

}  // namespace shmup::cpp
