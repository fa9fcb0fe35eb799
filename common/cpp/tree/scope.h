// What names stand for, and where they are known.
#pragma once

#include <map>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "common/cpp/tree/arena.h"
#include "common/cpp/tree/tree.h"

namespace shmup::cpp {

struct Symbol {
  enum class Kind : std::uint8_t {
    variable,
    field,
    capture,     // a field of the lambda that is running
    expression,  // an enumerator, a structured binding, or an inline function's argument
    procedures,
    type,
    generic,  // a class template
    space,    // a namespace
  };
  Kind kind = Kind::variable;
  Access access = Access::everyone;
  bool is_alias = false;     // made by typedef or using
  bool has_typedef = false;  // which gives a struct the name that it has already
  bool is_in_unnamed_space = false;
  int serial = 0;  // in order of declaration
  Scope* home = nullptr;
  Object* variable = nullptr;
  Field* field = nullptr;
  Expr* expression = nullptr;
  std::vector<Procedure*> procedures;
  TypeRef type = nullptr;  // for any other kind, a struct of the same name that it hides
  Template* generic = nullptr;
  Scope* space = nullptr;
};

struct Scope {
  enum class Kind : std::uint8_t { space, record, block };
  Kind kind = Kind::block;
  std::string_view name;
  Scope* parent = nullptr;
  Record* record = nullptr;
  Procedure* owner = nullptr;  // of a block
  // A lambda's body or a default value may be parsed late, and must not see what was declared after
  // it.
  int horizon = 0;
  bool follows_head = false;  // of a loop or an if, whose names it may not declare again
  ArenaMap<std::string_view, Symbol*> symbols;
  std::vector<Scope*> used;                // by `using namespace`
  std::vector<int> used_since;             // a serial for each
  std::vector<std::string_view> borrowed;  // names from outside that a struct's body has used
  std::vector<Object*> locals;             // inside a switch, those made since its last label
  std::vector<std::pair<const Token*, const Token*>>
      unread;  // a library struct's functions and types: name, start
};

// A template of the library's, or a lambda with `auto` parameters.
struct Template {
  struct Slot {
    std::string_view name;
    TypeRef placeholder = nullptr;
    bool is_count = false;
  };
  std::string_view name;
  std::vector<Slot> slots;
  Scope* scope = nullptr;
  const Token* definition = nullptr;  // of a class
  std::map<TypeList, TypeRef> records;
  std::map<TypeList, Procedure*> procedures;
};

}  // namespace shmup::cpp
