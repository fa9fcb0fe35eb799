// Bringing the library in, name by name.
#include <algorithm>

#include "common/cpp/library/builtins.h"
#include "common/cpp/library/index.h"
#include "common/cpp/parse/parser.h"

namespace shmup::cpp {
namespace {

constexpr Token builtin_token{.kind = Token::Kind::name, .file = library_file};

}  // namespace

Symbol* Parser::find_in_library(Scope* scope, std::string_view name) {
  const bool is_operator = name.starts_with("operator");
  if (is_operator && scope != std_) return nullptr;
  if (loaded_.insert(is_operator ? "operator" : name).second) {
    const int open_records = std::exchange(open_records_, 0);
    for (const LibraryEntry& entry : library_entries(is_operator ? "operator" : name)) {
      const Elsewhere there(*this, entry.start, entry.in_std ? std_ : c_library_, nullptr);
      outer_declaration();
    }
    open_records_ = open_records;
    declare_builtins(name);
  }
  const auto found = scope->symbols.find(name);
  if (found == scope->symbols.end()) return nullptr;
  const bool needs_header = !is_operator && !name.starts_with("__") && !peek().in_library() &&
                            found->second->space != std_;
  return needs_header && !is_included(section_of(name, scope == std_)) ? nullptr : found->second;
}

// A program uses few of a vector's functions and types, so each is declared when it is first looked
// for.
bool Parser::put_off_member(Record& record) {
  if (at(";") || at("friend") || peek(1).is("enum")) return false;
  const Token* const name = name_declared_at(at_.next);
  // An assignment or a conversion changes what the whole struct can do.
  const bool is_function = name->is("operator") ? !name[1].is_word() && !name[1].is("=")
                                                : name[1].is("(") && !name->is(record.name);
  if (!is_function && !at("using")) return false;
  record.scope->unread.emplace_back(name, at_.next);
  at_.next = after_declaration(at_.next);
  return true;
}

void Parser::declare_members_named(Scope& scope, std::string_view name) {
  const auto is_other = [name](const auto& member) {
    const Token* const word = member.first;
    return !word->is(name) && !(word->is("operator") && name.starts_with("operator") &&
                                name.substr(word->text.size()).starts_with(word[1].text));
  };
  if (std::all_of(scope.unread.begin(), scope.unread.end(), is_other)) return;
  const auto named = std::stable_partition(scope.unread.begin(), scope.unread.end(), is_other);
  const std::vector members(named, scope.unread.end());
  scope.unread.erase(named, scope.unread.end());
  for (const auto& [word, start] : members) {
    const Elsewhere there(*this, start, &scope, nullptr);
    if (!keyword_declaration()) member_declaration(*scope.record);
  }
}

bool Parser::is_included(const LibrarySection* section, bool in_std) {
  if (section == nullptr || section->headers.empty()) return true;
  const auto [first, is_new] = first_header_with_[in_std ? 1 : 0].emplace(section, UINT8_MAX);
  const Headers& headers = unit_.sources->headers;
  for (int i = static_cast<int>(headers.size()) - 1; is_new && i >= 0; --i) {
    if (section->comes_with(headers[static_cast<std::size_t>(i)], in_std)) first->second = i;
  }
  return first->second < peek().headers_above;
}

// Whether a program's own global would clash with a name that `scope` has from its headers.
bool Parser::is_taken_by_library(Scope* scope, std::string_view name) {
  if (in_box() || peek().in_library()) return false;
  if (is_brought_along(name, scope == std_, unit_.sources->headers)) return true;
  const LibrarySection* const section = section_of(name, scope == std_);
  return section != nullptr && section->surely_comes_with(unit_.sources->headers) &&
         find_in_library(scope, name) != nullptr;
}

bool Parser::uses_std() const {
  const Scope* user = at_.scope;
  while (user != nullptr && std::count(user->used.begin(), user->used.end(), std_) == 0)
    user = user->parent;
  return user != nullptr;
}

// After `using namespace std`, a global called count or size is ambiguous.
void Parser::refuse_clash_with_std(const Name& name) {
  if (name.symbol->home != unit_.global) return;
  // The real left and hex are functions, which the program's own would overload.
  if (name.symbol->kind == Symbol::Kind::procedures) {
    const Symbol* const theirs =
        at("(") || !uses_std() ? nullptr : find_in_library(std_, name.text);
    if (theirs != nullptr && theirs->variable != nullptr && !in_box())
      refuse_unsure(*name.token, "problem.library_name", {name.text});
    return;
  }
  if (!uses_std() || !is_taken_by_library(std_, name.text)) return;
  const Symbol* const theirs = find_in_library(std_, name.text);
  // A typedef of size_t, say, may well name the same type.
  if (name.symbol->is_alias && theirs == nullptr && name.text.ends_with("_t")) return;
  if (name.type == nullptr || theirs == nullptr || name.type != theirs->type)
    refuse(*name.token, "problem.library_name", {name.text});
}

// Without std::, <cmath> and <cstdlib> give only C's versions: sqrt of a double, and abs of an int.
// <math.h> and <stdlib.h> give them all.
void Parser::declare_builtins(std::string_view name) {
  const std::vector<std::string>& headers = unit_.sources->headers;
  const auto has = [&](const char* header) {
    return std::count(headers.begin(), headers.end(), header) > 0;
  };
  if (const Builtin* base = find_float_version(name))
    add_builtin(c_library_, name, *base, Type::float32, false);
  for (const Builtin& builtin : builtins()) {
    if (builtin.name != name || builtin.picks()) continue;
    if (name == "abs") {
      add_builtin(c_library_, name, builtin, Type::int32, false);
      const bool all = has("math.h") || has("stdlib.h") || dialect_.abs_keeps_fractions;
      for (const Type type : {Type::long64, Type::int64, Type::float32, Type::float64})
        add_builtin(all ? c_library_ : std_, name, builtin, type, false);
    } else if (builtin.kind == Builtin::Kind::abs) {
      add_builtin(c_library_, name, builtin, name == "labs" ? Type::long64 : Type::int64, false);
    } else {
      add_builtin(has("math.h") && name != "lerp" ? c_library_ : std_, name, builtin, Type::float64,
                  true);
      const bool c_has_it =
          builtin.kind != Builtin::Kind::test && (builtin.arity < 3 || name == "fma");
      if (!has("math.h") && c_has_it) add_builtin(c_library_, name, builtin, Type::float64, false);
    }
  }
}

void Parser::add_builtin(Scope* scope, std::string_view name, const Builtin& builtin, Type type,
                         bool takes_any) {
  const Type whole = builtin.name == "llround" ? Type::int64 : Type::long64;
  const Type result = builtin.kind == Builtin::Kind::test     ? Type::boolean
                      : builtin.kind == Builtin::Kind::lround ? whole
                                                              : type;
  Procedure* const procedure = new_procedure(builtin_token, number(result), scope);
  procedure->name = name;
  procedure->parameters.assign(builtin.arity, {number(type)});
  procedure->builtin = &builtin;
  procedure->takes_any_number = takes_any;
  Symbol*& symbol = scope->symbols[name];
  if (symbol == nullptr)
    symbol = &unit_.symbols.emplace_back(Symbol{.kind = Symbol::Kind::procedures, .home = scope});
  symbol->procedures.push_back(procedure);
}

TypeRef Parser::library_type(std::string_view name, const TypeList& arguments) {
  const Token& use = previous();
  find_in_library(std_, name);
  return instantiate(*std_->symbols.at(name)->generic, arguments, use);
}

// C programs may declare printf or sqrt themselves, in place of an #include.
void Parser::find_library_twins() {
  const auto alike = [](TypeRef a, TypeRef b) {
    return a == b || (a->is(Sort::pointer) && b->is(Sort::pointer));
  };
  const auto same = [&](const Parameter& a, const Parameter& b) {
    return alike(a.type->plain, b.type->plain);
  };
  // In C++ that needs extern "C", or a header that has said so.
  const auto is_only_in_cpp = [](const Token& token) {
    return token.is("::") || token.is("class") || token.is("namespace") || token.is("operator") ||
           token.is("this") || token.is("public");
  };
  const auto may_be_c = [&] {
    return std::none_of(unit_.tokens.begin(), unit_.tokens.end(), is_only_in_cpp);
  };
  for (const auto& [name, symbol] : unit_.global->symbols) {
    for (Procedure* procedure : symbol->procedures) {
      if (procedure->body != nullptr || procedure->token->in_library()) continue;
      procedure->is_left_to_library =
          (is_real_library_name(name) || procedure->has_c_linkage) && !in_box();
      const bool is_in_a_header = find_in_library(c_library_, name) != nullptr;
      if (!is_in_a_header && !procedure->has_c_linkage && !in_box() && !may_be_c()) continue;
      const auto found = c_library_->symbols.find(name);
      for (Procedure* twin :
           found == c_library_->symbols.end() ? Procedures{} : found->second->procedures) {
        if (twin->generic != nullptr || twin->is_variadic != procedure->is_variadic ||
            !alike(twin->result, procedure->result) ||
            !std::equal(twin->parameters.begin(), twin->parameters.end(),
                        procedure->parameters.begin(), procedure->parameters.end(), same)) {
          continue;
        }
        define(*twin, *procedure->token);
        procedure->same_as = twin;
      }
    }
  }
}

Expr* Parser::builtin_call(const Builtin& builtin, Type type, const Exprs& arguments,
                           TypeRef result) {
  Exprs items;
  Cell cells[3] = {};
  bool is_constant = true;
  for (Expr* argument : arguments) {
    items.push_back(converted(argument, number(type)));
    cells[items.size() - 1] = items.back()->cell;
    is_constant = is_constant && items.back()->is_constant;
  }
  Expr* const call = with_items(make(Form::builtin, result), std::move(items));
  call->builtin = &builtin;
  if (!is_constant) return call;
  const Computed computed = call_builtin(builtin, type, cells[0], cells[1], cells[2]);
  call->is_constant = computed.ok();
  call->cell = computed.cell;
  return call;
}

// std::min gives a reference. Where only its number is read, no references need be made.
Expr* Parser::picked_number(Expr* call) {
  const Procedure* const procedure = call->form == Form::call ? call->procedure : nullptr;
  if (procedure == nullptr || !procedure->token->in_library() || procedure->record != nullptr)
    return nullptr;
  const Builtin* const builtin = find_builtin(procedure->name);
  const TypeRef type = call->type->element->plain;
  if (builtin == nullptr || builtin->arity != call->items.size() || !type->is(Sort::number))
    return nullptr;
  Exprs numbers;
  for (const Expr* reference : call->items) {
    if (reference->a->names_only_a_value()) return nullptr;
    numbers.push_back(reference->a);
  }
  Expr* const picked = builtin_call(*builtin, type->number, numbers, type);
  // The real one reads a variable only after all its arguments have run.
  const auto effects =
      std::count_if(picked->items.begin(), picked->items.end(), std::mem_fn(&Expr::has_effects));
  const auto reads_too_soon = [effects](const Expr* number) {
    return number->form == Form::read && !number->is_constant &&
           effects > (number->has_effects ? 1 : 0);
  };
  if (std::any_of(picked->items.begin(), picked->items.end(), reads_too_soon)) return nullptr;
  picked->first = call->first;
  picked->last = call->last;
  return picked;
}

// std::min({a, b, c}) of plain numbers needs no list. Null for any other call.
Expr* Parser::picked_from_list(const Procedure& procedure, const Exprs& arguments) {
  const bool takes_list =
      procedure.token->in_library() && arguments.size() == 1 && arguments[0]->form == Form::braces;
  const Builtin* const builtin = takes_list ? find_builtin(procedure.name) : nullptr;
  const TypeRef type = procedure.result;
  if (builtin == nullptr || !builtin->picks() || !type->is(Sort::number) ||
      arguments[0]->items.empty() || arguments[0]->has_effects)
    return nullptr;
  Expr* best = nullptr;
  for (Expr* item : arguments[0]->items)
    best = best == nullptr
               ? explicit_cast(listed_value(type, item), type)
               : builtin_call(*builtin, type->number, {best, listed_value(type, item)}, type);
  return best;
}

// The one return of an inline function, with the arguments in place of their names. So v[i] costs
// what a[i] does.
Expr* Parser::expanded(Procedure& procedure, Expr* object, const Exprs& arguments,
                       const Token& first) {
  Scope* const scope = new_scope(Scope::Kind::block, procedure.scope);
  const auto stand_in = [&](std::string_view name, Expr* value) {
    declare(scope, first, name, {.kind = Symbol::Kind::expression, .expression = value});
  };
  if (object != nullptr) stand_in("this", object);
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const TypeRef type = procedure.parameters[i].type;
    stand_in(procedure.parameters[i].name->text,
             type->is_reference() ? bound(arguments[i], type) : converted(arguments[i], type));
  }
  const Context caller = at_;
  const Token& last = previous();
  const Elsewhere there(*this, procedure.definition + 2, scope, at_.procedure);
  at_.call_first = caller.call_first != nullptr ? caller.call_first : &first;
  at_.call_last = caller.call_first != nullptr ? caller.call_last : &last;
  const int self_uses = self_uses_;
  Expr* value = expression();
  const bool uses_object = std::exchange(self_uses_, self_uses) != self_uses;
  const TypeRef result = procedure.result;
  if (result->is_reference()) {
    value = viewed_as(bound(value, result), result->element,
                      result->is(Sort::reference) ? Category::lvalue : Category::xvalue);
  } else if (!result->is(Sort::nothing)) {
    value = converted(value, result);
    if (value->is_constant) value = constant(value->type, value->cell);
  }
  if (object == nullptr || uses_object || !object->has_effects) return value;
  return make_object(Form::sequence, value->type, value->category, object, value);
}

}  // namespace shmup::cpp
