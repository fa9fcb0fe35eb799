// The tree of a whole program. The parser has settled every name, overload and conversion in it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/cpp/run/arithmetic.h"
#include "common/cpp/scan/token.h"
#include "common/cpp/tree/types.h"

namespace shmup::cpp {

struct Builtin;
struct Expr;
struct Field;
struct Procedure;
struct Stmt;

struct Object {
  std::string_view name;
  TypeRef type = nullptr;
  const Token* token = nullptr;
  Procedure* owner = nullptr;  // null for a global
  Expr* initial = nullptr;
  std::string text;        // of a string literal
  bool is_static = false;  // it lasts for the whole run
  bool is_text = false;
  bool is_constexpr = false;
  bool is_volatile = false;
  bool is_defined = true;        // false while there is only an `extern`
  bool is_only_a_value = false;  // a `static const` member with no definition outside its struct
  bool is_being_initialised = false;
  bool may_be_unset = false;
  int serial = 0;                   // in the order in which initialisers end
  bool escapes = false;             // a reference to it may outlive its statement
  const Token* bindings = nullptr;  // the x of `auto [x, y] =`, if it is the struct behind those

  bool is_constant() const;  // whether its value is known while compiling
};

enum class Form : std::uint8_t {
  // Objects.
  variable,
  member,     // of a, `offset` cells in; with `flag`, the temporary a as a const value
  element,    // a[b], where a is an array, a list or a pointer
  referent,   // of the reference a
  temporary,  // holds the value a
  assign,     // a = b; with `flag`, its vectors keep their blocks
  update,     // a op= b, computed in the type `working`; with `flag`, its value is the old one
  // Values.
  constant,
  procedure,  // its address
  read,       // a copy of the object a; with `flag`, a move
  refer,      // a reference to the object a; with `flag`, one that does not outlive its statement
  address,    // a pointer to the object a
  decay,      // a pointer to the first element of a
  retype,     // a's cells as another type
  convert,    // the number a
  operation,  // op a, or a op b
  builtin,    // of `items`
  shifted,    // the pointer a, b elements forwards, or backwards when op is subtract; `flag` for
              // &a[b]
  position,   // the pointer a as a number; with `flag`, to compare with another pointer
  distance,   // from the pointer b to the pointer a
  call,       // of `procedure` with `items`, or of the pointer or callable a
  construct,  // `procedure` on a new object, which `flag` fills with zeros first
  aggregate,  // `items` are parts; with `flag`, the rest is zero
  part,       // `count` times the value a, from `offset` on
  list,       // of `items`
  callable,   // holds the value a, and calls it through `procedure`
  // Either.
  choose,    // a ? b : c
  sequence,  // a, b
  // Only the parser sees these.
  braces,
  overloads,
};

enum class Category : std::uint8_t { value, lvalue, xvalue };

// In which a call's arguments are computed. Where C++ leaves that open, it is GCC's.
enum class Order : std::uint8_t { object_then_backwards, forwards, backwards };

struct Expr {
  Form form = Form::constant;
  Category category = Category::value;
  Op op = Op::constant;
  Order order = Order::object_then_backwards;
  bool flag = false;
  bool is_constant = false;  // then `cell` is its value
  bool has_effects = false;
  bool leaves_gaps = false;  // it builds an object with parts unset
  bool keeps_self = false;   // it builds an object that may store its own address
  bool bracketed = false;
  int depth = 0;
  int note = -1;  // where the machine is to note its value
  TypeRef type = nullptr;
  Cell cell = 0;
  std::int64_t offset = 0;
  std::int64_t count = 1;
  std::int64_t temporary_cells = 0;  // for the temporaries in it, and their references
  Expr* a = nullptr;
  Expr* b = nullptr;
  Expr* c = nullptr;
  std::vector<Expr*> items;
  Object* variable = nullptr;
  const Field* field = nullptr;  // of a `member`, or the `referent` of one that is a reference
  Procedure* procedure = nullptr;
  std::vector<Procedure*> candidates;  // of `overloads`, whose a is the object
  TypeList template_arguments;
  const Builtin* builtin = nullptr;
  Type working = Type::int32;
  const Token* first = nullptr;
  const Token* last = nullptr;

  bool is_object() const { return category != Category::value; }
  // Chains of these may be thousands long, so nothing recurses into their first operand.
  bool is_link() const {
    return form == Form::convert || form == Form::operation || form == Form::retype;
  }
  bool is_text() const { return form == Form::variable && variable->is_text; }
  bool names_only_a_value() const { return form == Form::variable && variable->is_only_a_value; }
  Place place() const { return {*first, *last}; }
};

inline bool Object::is_constant() const {
  return type->is_const && type->is_numeric() && initial != nullptr && initial->is_constant;
}

struct Stmt {
  enum class Kind : std::uint8_t {
    expression,
    declaration,  // of `variable`
    initialise,   // a constructor's own object, with `value`
    block,
    branch,  // if `value`: body[0], else body[1]
    loop,    // while `value`: body[0], then `step`
    do_loop,
    each,       // body[0], with `variable` leading to each element from `value` up to `step`
    selection,  // switch
    label,      // case `value`, or default
    leave,      // break
    next,       // continue
    give_back,
  };
  Kind kind = Kind::block;
  Expr* value = nullptr;
  Expr* step = nullptr;
  Object* variable = nullptr;
  std::vector<Stmt*> body;
  const Token* first = nullptr;
  const Token* last = nullptr;  // of a branch or a loop, the end of its head
  bool jumps_into_a_loop = false;
};

enum class Access : std::uint8_t { everyone, members };

struct Parameter {
  TypeRef type = nullptr;
  const Token* name = nullptr;
  const Token* fallback = nullptr;  // the start of its default value
  int horizon = 0;                  // the last name that it can see
};

// A function. The box's Function is the one that it was asked for.
struct Procedure {
  std::string_view name;
  const Token* token = nullptr;
  TypeRef result = nullptr;
  TypeRef deduced_from = nullptr;  // the `auto` that stood for the result
  std::vector<Parameter> parameters;
  Scope* scope = nullptr;       // where its body looks names up
  Record* record = nullptr;     // of a member
  TypeRef self_type = nullptr;  // null unless it is called on an object
  Access access = Access::everyone;
  bool is_variadic = false;
  bool is_constructor = false;
  bool gives_const = false;  // which matters only for a struct
  bool is_static = false;
  bool is_explicit = false;
  bool is_constexpr = false;
  bool is_noexcept = false;
  bool is_constrained = false;  // in the library: no call chooses it unless its body compiles
  bool has_c_linkage = false;
  bool is_deleted = false;
  bool is_defaulted = false;
  bool is_inline = false;         // in the library: its one return stands in for each call
  bool is_always_linked = false;  // it is not inline, so it need not be used
  bool is_parsing = false;
  bool leaves_gaps = true;  // of a constructor
  int native = -1;
  TypeRef native_element = nullptr;
  const Builtin* builtin = nullptr;
  bool takes_any_number = false;
  Template* generic = nullptr;  // set while its types hold placeholders
  bool is_instance = false;
  int serial = 0;  // in order of declaration
  bool is_in_unnamed_space = false;
  bool is_hidden = false;             // declared only as a friend, or inside a function
  bool is_left_to_library = false;    // a program declares malloc, say, which the library lacks
  Procedure* same_as = nullptr;       // the library's, for a program that declares printf itself
  const Token* definition = nullptr;  // where its body starts
  Object* self = nullptr;
  std::vector<Object*> arguments;
  Stmt* body = nullptr;

  // The library's emplace_back is a push_back whose element is built from all the arguments.
  bool makes_its_argument() const { return token->in_library() && name.starts_with("emplace"); }

  bool can_run_while_compiling() const;

  // As a copy constructor or an assignment does.
  bool takes_own_kind() const {
    return self_type != nullptr && !parameters.empty() &&
           parameters[0].type->unreferenced()->plain == self_type->plain &&
           (parameters.size() == 1 || parameters[1].fallback != nullptr);
  }
};

struct Field {
  std::string_view name;
  TypeRef type = nullptr;
  const Token* token = nullptr;
  std::int64_t offset = 0;
  Access access = Access::everyone;
  bool is_mutable = false;
  bool is_volatile = false;
  const Token* initialiser = nullptr;
  bool is_parsing = false;
  Expr* initial = nullptr;           // its default value, when that needs no other member
  Procedure* initialises = nullptr;  // else a function that sets it
};

struct Record {
  struct Destructor {
    const Token* token = nullptr;  // null if it declares none
    const Token* first_use = nullptr;
    Access access = Access::everyone;
    bool is_defined = false;
    bool may_be_unused = false;
  };
  std::string name;
  TypeRef type = nullptr;
  Scope* scope = nullptr;
  std::vector<Field*> fields;
  std::vector<Procedure*> constructors;
  std::vector<Procedure*> conversions;
  std::vector<const void*> friends;  // records and procedures
  std::int64_t cells = 0;
  int depth = 0;         // of types within types
  bool is_open = false;  // its body is being read
  bool is_complete = false;
  bool is_aggregate = true;
  bool owns_memory = false;
  bool is_closure = false;
  bool is_library = false;
  bool copies_itself = false;   // it or a member has a copy constructor of its own
  bool assigns_itself = false;  // the same for operator=
  bool declares_move = false;
  bool limits_copies = false;    // it or a member may forbid a copy, a move or an assignment
  bool lacks_move = false;       // it declares a copy or a destructor but no move, so it is copied
  bool is_never_moved = false;   // it or a member lacks one, or a member is const
  bool is_unassignable = false;  // it has a const or reference member
  Procedure* memberwise[2][2] = {};  // by whether it assigns and whether it moves; made when needed
  Destructor destructor;
  Template* generic = nullptr;
  TypeList template_arguments;
};

// Of the library's, only a plain function has to say so.
inline bool Procedure::can_run_while_compiling() const {
  if (is_constexpr || (record != nullptr && record->is_closure)) return true;
  return token->in_library() && (is_instance || record != nullptr || builtin != nullptr ||
                                 name.starts_with("__") || name.starts_with("operator"));
}

}  // namespace shmup::cpp
