// Declaring names, and looking them up.
#include <algorithm>

#include "common/cpp/library/index.h"
#include "common/cpp/parse/parser.h"

namespace shmup::cpp {

using SymbolKind = Symbol::Kind;

Scope* Parser::new_scope(Scope::Kind kind, Scope* parent) {
  return &unit_.scopes.emplace_back(
      Scope{.kind = kind,
            .parent = parent,
            .owner = kind == Scope::Kind::block ? at_.procedure : nullptr,
            .symbols = decltype(Scope::symbols)(unit_.arena)});
}

Scope* Parser::enclosing_space(Scope* scope) {
  while (scope->kind != Scope::Kind::space) scope = scope->parent;
  return scope;
}

Symbol* Parser::declare(Scope* scope, const Token& token, std::string_view name, Symbol symbol) {
  symbol.home = scope;
  symbol.serial = ++serial_;
  if (scope->kind == Scope::Kind::record) symbol.access = at_.access;
  symbol.is_in_unnamed_space = unnamed_spaces_ > 0;
  if (std::count(scope->borrowed.begin(), scope->borrowed.end(), name) > 0) {
    if (c_blocks_ > 0) refuse_unsure(token, "problem.changes_meaning", {name});
    refuse(token, "problem.changes_meaning", {name});
  }
  if (scope->follows_head && scope->parent->symbols.contains(name))
    refuse(token, "problem.declared_twice", {name});
  Symbol*& known = scope->symbols[name];
  if (known != nullptr) {
    // A struct may share its name with a variable or a function, which then hides it.
    const auto is_tag = [name](const Symbol& other) {
      return other.kind == SymbolKind::type && spelling_of(other.type) == name;
    };
    const bool is_parameter =
        at_.procedure != nullptr && std::count(at_.procedure->arguments.begin(),
                                               at_.procedure->arguments.end(), known->variable) > 0;
    if (is_tag(symbol) && known->type == nullptr && known->kind != SymbolKind::space &&
        !is_parameter) {
      known->type = symbol.type;
      return known;
    }
    // A namespace with no name has no scope of its own here.
    if (known->is_in_unnamed_space != symbol.is_in_unnamed_space && !is_tag(*known))
      refuse_unsure(token, "problem.declared_twice", {name});
    if (!is_tag(*known) || symbol.kind == SymbolKind::type || symbol.kind == SymbolKind::space)
      refuse(token, "problem.declared_twice", {name});
    symbol.type = known->type;
  }
  known = &unit_.symbols.emplace_back(std::move(symbol));
  return known;
}

// Functions overload each other. Of anything else, the first stands.
Symbol* Parser::merged(Symbol* first, Symbol* second) {
  if (first == nullptr || second == nullptr) return first != nullptr ? first : second;
  if (first->kind != SymbolKind::procedures || second->kind != SymbolKind::procedures) return first;
  Symbol& both = unit_.symbols.emplace_back(*first);
  for (Procedure* procedure : second->procedures) {
    if (std::find(both.procedures.begin(), both.procedures.end(), procedure) ==
        both.procedures.end())
      both.procedures.push_back(procedure);
  }
  count_work(both.procedures.size());
  return &both;
}

// In `scope` and in the namespaces that it uses. The library's are only noted in `seen`.
// To a name with no qualifier, a used namespace's members seem to be in the nearest scope that
// holds both it and its user.
Symbol* Parser::find_in(Scope* scope, std::string_view name, std::vector<Scope*>& seen,
                        bool is_qualified, int horizon) {
  const auto own = [&](Scope* in) -> Symbol* {
    if (in == std_ || in == c_library_) return find_in_library(in, name);
    if (!in->unread.empty()) declare_members_named(*in, name);
    const auto found = in->symbols.find(name);
    return found == in->symbols.end() ? nullptr : found->second;
  };
  Symbol* symbol = own(scope);
  const bool hides_others = is_qualified || scope->kind != Scope::Kind::space;
  if (symbol != nullptr && symbol->kind != SymbolKind::procedures && hides_others) return symbol;
  const auto note_used = [&](const Scope& user) {
    for (std::size_t i = 0; i < user.used.size() && (horizon == 0 || user.used_since[i] <= horizon);
         ++i) {
      Scope* const used = user.used[i];
      count_work(seen.size() / 8);
      if (std::find(seen.begin(), seen.end(), used) == seen.end()) seen.push_back(used);
    }
  };
  const bool is_own_enough = is_qualified && symbol != nullptr;
  note_used(*scope);
  for (std::size_t next = 0; next < seen.size() && scope->kind == Scope::Kind::space; ++next) {
    Scope* const used = seen[next];
    note_used(*used);
    if (used == std_ || used == c_library_ || is_own_enough) continue;
    const Scope* holder = used;
    while (holder != nullptr && holder != scope) holder = holder->parent;
    Symbol* const other = is_qualified || holder != nullptr ? own(used) : nullptr;
    // The box's own constants, such as pi, give way to the learner's.
    const auto is_ours = [&](const Symbol* found) {
      return in_box() && found != nullptr && found->variable != nullptr &&
             found->variable->token->file != 0;
    };
    if (symbol != nullptr && is_ours(other)) continue;
    if (other != nullptr && is_ours(symbol)) symbol = nullptr;
    // Where only a namespace can stand, C++ passes over the other; and a new struct is neither.
    if (symbol != nullptr && other != nullptr &&
        ((symbol->space == nullptr) != (other->space == nullptr) ||
         (at("{") && symbol->type != other->type)))
      refuse_unsure(previous(), "problem.ambiguous_name", {name});
    if (symbol != nullptr && other != nullptr &&
        (symbol->variable != other->variable || symbol->expression != other->expression ||
         symbol->space != other->space ||
         ((symbol->procedures.empty() || is_qualified) && symbol->type != other->type)))
      refuse(previous(), "problem.ambiguous_name", {name});
    symbol = merged(symbol, other);
  }
  return symbol;
}

Symbol* Parser::find_member(Scope* scope, std::string_view name) {
  std::vector<Scope*> seen;
  Symbol* symbol = find_in(scope, name, seen, true);
  for (Scope* library : {c_library_, std_}) {
    // ::abs is C's alone, whatever namespace is used.
    const bool may_grow =
        symbol == nullptr || (symbol->kind == SymbolKind::procedures && library == c_library_);
    if (may_grow && std::find(seen.begin(), seen.end(), library) != seen.end())
      symbol = merged(symbol, find_in_library(library, name));
  }
  return symbol;
}

// Without what the program has declared since. A type may have been declared by its first use.
Symbol* Parser::as_known_at(int horizon, Symbol* symbol) {
  const auto is_later = [horizon](const Procedure* procedure) {
    return procedure->serial > horizon && !procedure->token->in_library();
  };
  if (std::any_of(symbol->procedures.begin(), symbol->procedures.end(), is_later)) {
    symbol = &unit_.symbols.emplace_back(*symbol);
    std::erase_if(symbol->procedures, is_later);
    return symbol->procedures.empty() ? nullptr : symbol;
  }
  const bool stays = symbol->home == nullptr || symbol->home == std_ ||
                     symbol->home == c_library_ ||
                     (symbol->home->kind == Scope::Kind::space && symbol->type != nullptr &&
                      !is_complete(symbol->type));
  return symbol->serial > horizon && !stays ? nullptr : symbol;
}

// What `using namespace std` brings counts as global, wherever the line stands.
Symbol* Parser::lookup(std::string_view name) {
  std::vector<Scope*> seen;
  int horizon = 0;
  for (Scope* scope = at_.scope; scope != nullptr; scope = scope->parent) {
    if (scope == std_ || scope == c_library_) return find_member(scope, name);
    Symbol* symbol =
        scope->kind == Scope::Kind::block && scope->symbols.empty() && scope->used.empty()
            ? nullptr
            : find_in(scope, name, seen, false, horizon);
    if (symbol != nullptr && scope->kind == Scope::Kind::space && symbol->type == nullptr &&
        !symbol->procedures.empty() &&
        std::all_of(symbol->procedures.begin(), symbol->procedures.end(),
                    std::mem_fn(&Procedure::is_hidden)))
      symbol = nullptr;
    if (symbol != nullptr && horizon > 0 && scope->kind != Scope::Kind::record)
      symbol = as_known_at(horizon, symbol);
    if (scope == unit_.global && (symbol == nullptr || symbol->kind == SymbolKind::procedures)) {
      if (std::find(seen.begin(), seen.end(), std_) != seen.end())
        symbol = merged(symbol, find_in_library(std_, name));
      symbol = merged(symbol, find_in_library(c_library_, name));
    }
    if (symbol != nullptr) return symbol;
    if (scope->horizon > 0) horizon = scope->horizon;
  }
  return nullptr;
}

// After `struct` and before `::`, a variable or a function of the same name is passed over.
Symbol* Parser::lookup_type_or_space(std::string_view name) {
  const auto suits = [](const Symbol* symbol) {
    return symbol != nullptr && (symbol->type != nullptr || symbol->space != nullptr ||
                                 symbol->kind == SymbolKind::generic);
  };
  Symbol* const nearest = lookup(name);
  std::vector<Scope*> seen;
  for (Scope* scope = at_.scope; scope != nullptr && !suits(nearest); scope = scope->parent) {
    if (Symbol* const symbol = find_in(scope, name, seen); suits(symbol)) return symbol;
  }
  return nearest;
}

// qualified-name = "::"? (name template-arguments? "::")* (name template-arguments? |
// operator-name)
Name Parser::qualified_name() {
  Name name{.first = &peek()};
  const bool is_tagged = previous().is("struct") || previous().is("class") || previous().is("enum");
  const bool wants_a_scope = is_tagged || previous().is("namespace");
  if (accept("::")) name.qualifier = peek().in_library() ? c_library_ : unit_.global;
  while (true) {
    name.token = &peek();
    name.text = at("operator") ? operator_name() : expect_name().text;
    name.symbol = name.qualifier != nullptr   ? find_member(name.qualifier, name.text)
                  : at("::") || wants_a_scope ? lookup_type_or_space(name.text)
                                              : lookup(name.text);
    name.type = nullptr;
    if (name.qualifier == std_ && name.symbol != nullptr && name.symbol->home == c_library_ &&
        !name.token->in_library() && !is_included(section_of(name.text), true))
      name.symbol = nullptr;
    if (name.symbol != nullptr && name.symbol->kind == SymbolKind::generic) {
      Template& generic = *name.symbol->generic;
      name.type = template_type(generic, *name.token);
    } else if (name.symbol != nullptr && (name.symbol->kind == SymbolKind::type || at("::"))) {
      name.type = name.symbol->type;
    }
    if (name.symbol != nullptr && name.qualifier != nullptr && name.symbol->procedures.empty() &&
        !(is_tagged && (at("{") || name.type == nullptr)) &&
        (name.symbol->access == Access::everyone || !heads_a_member_definition(name.token)))
      check_access(name.symbol->access, name.qualifier->record, *name.token);
    if (name.qualifier == nullptr && name.symbol != nullptr) refuse_clash_with_std(name);
    if (name.qualifier == nullptr && !is_tagged) note_borrowed(name);
    if (in_box() && name.qualifier == nullptr) read_as_in_box(name);
    if (!at("::")) return name;
    name.qualifier = scope_named(name);
    take();
  }
}

// In `State State;` the name would mean a type and then a member.
void Parser::note_borrowed(const Name& name) {
  const Record* const record = at_.scope->record;
  if (record == nullptr || !record->is_open || name.symbol == nullptr ||
      name.symbol->home == at_.scope || name.text == record->name ||
      name.symbol->space != nullptr || name.token->in_library() || in_box())
    return;
  std::vector<std::string_view>& borrowed = at_.scope->borrowed;
  count_work(borrowed.size() / 4);
  if (std::count(borrowed.begin(), borrowed.end(), name.text) == 0) borrowed.push_back(name.text);
}

Scope* Parser::scope_named(const Name& name) {
  if (name.symbol == nullptr) {
    while (accept("::") && peek().kind == Token::Kind::name) take();
    refuse_unknown(name);
  }
  if (name.symbol->kind == SymbolKind::space) return name.symbol->space;
  if (name.type != nullptr && name.type->is(Sort::record)) return name.type->record->scope;
  if (name.type != nullptr && name.type->is(Sort::enumeration))
    return name.type->enumeration->scope;
  refuse(*name.token, "problem.not_a_scope", {name.text});
}

// operator-name = "operator" (sign | "(" ")" | "[" "]")
std::string_view Parser::operator_name() {
  take();
  refuse_if_unsupported();
  if (peek().kind == Token::Kind::string) refuse(peek(), "unsupported.word", {"operator\"\""});
  if (at_type()) refuse(peek(), "unsupported.word", {".operator " + std::string(peek().text)});
  if (peek().kind != Token::Kind::symbol || (peek().partner != 0 && peek().partner != 1) ||
      lists_word(" # ## . ... : :: ; ? { ", peek().text))
    refuse(peek(), "problem.unexpected", {peek().text});
  const Token& first = take();
  if (first.is(",") || first.is("&&") || first.is("||"))
    refuse(first, "unsupported.word", {operator_name(first.text)});
  if (first.partner == 1 || first.joined)
    return operator_name(std::string(first.text) += take().text);
  return operator_name(first.text);
}

std::string_view Parser::operator_name(std::string_view sign) {
  return *unit_.operator_names.insert(std::string("operator") += sign).first;
}

// In `Ship::Mode Ship::mode() {`, the first name is already inside Ship.
bool Parser::heads_a_member_definition(const Token* token) const {
  const auto ends_head = [](const Token& next) {
    return next.partner != 0 || next.is("=") || next.is(";") || next.is("operator") ||
           next.kind == Token::Kind::end;
  };
  const Token* const first = token;
  while (!ends_head(*token)) ++token;
  return at_.scope->kind == Scope::Kind::space && token != first &&
         token[token->is("operator") ? -1 : -2].is("::");
}

// A default value or a lambda with `auto` is read late. Whether a compiler finds a function from
// below it depends on which of the arguments have their types from that `auto`.
void Parser::refuse_later_function(const Procedure& procedure, const Token& use) const {
  if (procedure.record != nullptr || procedure.token->in_library() || in_box()) return;
  const Scope* scope = at_.scope;
  while (scope != nullptr && scope->horizon == 0) scope = scope->parent;
  if (scope != nullptr && procedure.serial > scope->horizon && !procedure.is_hidden)
    refuse_unsure(use, "problem.declared_below",
                  {procedure.name, std::to_string(procedure.token->line + 1)});
}

void Parser::check_access(Access access, const Record* record, const Token& token,
                          const Token* use) const {
  if (access == Access::everyone || record == nullptr) return;
  const auto is_friend = [record](const void* other) {
    return std::find(record->friends.begin(), record->friends.end(), other) !=
           record->friends.end();
  };
  for (const Scope* scope = at_.scope; scope != nullptr; scope = scope->parent) {
    if (scope == record->scope || is_friend(scope->record) || is_friend(scope->owner)) return;
  }
  // In a function's head, it is not yet known whether that function is a friend.
  if (at_.procedure == nullptr && use == nullptr && (&token)[-1].is("::") &&
      !record->friends.empty())
    refuse_unsure(token, "problem.is_private", {token.text, record->name});
  refuse(use != nullptr ? *use : token, "problem.is_private", {token.text, record->name});
}

}  // namespace shmup::cpp
