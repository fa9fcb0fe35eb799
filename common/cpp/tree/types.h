// C++'s types. Each exists once, so two are the same exactly when their addresses are.
#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "common/cpp/run/value.h"

namespace shmup::cpp {

struct Record;
struct Scope;
struct Template;
struct TypeInfo;

using TypeRef = const TypeInfo*;
using TypeList = std::vector<TypeRef>;

enum class Sort : std::uint8_t {
  nothing,  // void
  number,
  enumeration,
  pointer,
  null,  // the type of nullptr
  array,
  record,
  list,      // the library's __list<element>, which owns its elements
  callable,  // std::function<element>
  function,  // gives `element`
  reference,
  rvalue_reference,
  // The rest are the types of no object.
  placeholder,  // auto, or a template's parameter; `count` tells them apart
  pattern,      // vector<T> while T is still a placeholder
  count,        // the 3 of array<int, 3>
  unresolved,   // of {1, 2}, or of the name of overloaded functions
};

constexpr std::int64_t unknown_count = -1;

// An iterator is a pointer whose `count` says whose it is, as in the library's __iterator<T, 2>.
constexpr std::int64_t vector_iterator = 1;
constexpr std::int64_t string_iterator = 2;
constexpr std::int64_t span_iterator = 3;

struct Enumeration {
  std::string name;
  Scope* scope = nullptr;
  bool is_scoped = false;
  bool is_fixed = false;  // it says what it is stored as, or is scoped
};

struct TypeInfo {
  Sort sort = Sort::nothing;
  Type number = Type::int32;  // also what an enumeration is stored as
  bool is_const = false;      // of an array, when its elements are
  bool is_variadic = false;
  int depth = 0;
  TypeRef element = nullptr;
  std::int64_t count = 0;
  TypeList parameters;  // of a function or a pattern
  Record* record = nullptr;
  Enumeration* enumeration = nullptr;
  Template* generic = nullptr;
  TypeRef plain = nullptr;  // without const

  bool is(Sort other) const { return sort == other; }
  bool is_number(Type other) const { return sort == Sort::number && number == other; }
  bool is_reference() const { return is(Sort::reference) || is(Sort::rvalue_reference); }
  bool is_iterator() const { return is(Sort::pointer) && count != 0; }
  bool is_pointer_like() const { return is(Sort::pointer) || is(Sort::null); }
  bool is_numeric() const { return is(Sort::number) || is(Sort::enumeration); }
  bool is_scalar() const { return is_numeric() || is_pointer_like(); }
  // A number, or an enumeration that turns into one unasked.
  bool is_arithmetic() const {
    return is(Sort::number) || (is(Sort::enumeration) && !enumeration->is_scoped);
  }
  bool is_integral() const { return is_arithmetic() && !is_floating(number); }
  TypeRef unreferenced() const { return is_reference() ? element : this; }
};

class Types {
 public:
  Types();
  Types(const Types&) = delete;
  Types& operator=(const Types&) = delete;

  TypeRef of(Type number) const { return numbers_[static_cast<std::size_t>(number)]; }
  TypeRef simple(Sort sort, std::int64_t count = 0) { return find({.sort = sort, .count = count}); }
  TypeRef around(Sort sort, TypeRef element, std::int64_t count = 0);
  TypeRef pointer_to(TypeRef element) { return around(Sort::pointer, element); }
  TypeRef reference_to(TypeRef element) { return around(Sort::reference, element); }
  TypeRef constant(TypeRef type, bool wanted = true);
  // What a parameter of this type becomes: an array or a function turns into a pointer.
  TypeRef decayed(TypeRef type);
  TypeRef find(TypeInfo wanted);
  // For a record or an enumeration, each of which is a type of its own.
  TypeInfo* add(TypeInfo type);

 private:
  std::deque<TypeInfo> all_;
  std::unordered_multimap<std::size_t, TypeRef> known_;  // by a hash of their parts
  std::unordered_map<TypeRef, TypeRef> constants_;
  TypeList numbers_;
};

// Refuses a type that is nested past the limit.
int depth_around(TypeRef inner);
bool is_complete(TypeRef type);
bool differ_only_in_const(TypeRef a, TypeRef b);
bool has_placeholder(TypeRef type);
std::int64_t cells_in(TypeRef type);
bool owns_memory(TypeRef type);
// Whether it is that struct or template of the library's, such as "vector".
bool is_library_type(TypeRef type, std::string_view name);
bool is_vector_of_bool(TypeRef type);
// Only the library's streams have a base. Null for any other type.
TypeRef base_of(TypeRef type);
bool inherits(TypeRef type, TypeRef base);
bool is_stream(TypeRef type);
// What an array of any rank holds; any other type is itself.
TypeRef without_ranks(TypeRef type);

// As a program would write it.
std::string spelling_of(TypeRef type);

}  // namespace shmup::cpp
