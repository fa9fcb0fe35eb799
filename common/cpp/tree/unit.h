// Owns everything that the parser makes of one program.
#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "common/cpp/scan/sources.h"
#include "common/cpp/tree/arena.h"
#include "common/cpp/tree/scope.h"

namespace shmup::cpp {

struct Unit {
  std::shared_ptr<Sources> sources = std::make_shared<Sources>();
  Tokens tokens;
  Types types;
  Scope* global = nullptr;
  std::vector<Object*> globals;  // in the order in which they get their values
  std::size_t note_count = 0;
  bool exposes_text = false;  // a pointer that allows writing may lead to a string literal
  std::unordered_set<std::string> operator_names;

  Arena arena;
  ArenaDeque<Expr> expressions{arena};
  ArenaDeque<Stmt> statements{arena};
  ArenaDeque<Object> objects{arena};
  ArenaDeque<Procedure> procedures{arena};
  std::deque<Field> fields;
  std::deque<Record> records;
  std::deque<Enumeration> enumerations;
  ArenaDeque<Symbol> symbols{arena};
  ArenaDeque<Scope> scopes{arena};
  std::deque<Template> templates;
};

}  // namespace shmup::cpp
