// The likeliest reason why a name is not known.
#include <algorithm>

#include "common/cpp/library/index.h"
#include "common/cpp/library/left_out.h"
#include "common/cpp/parse/parser.h"
#include "common/text/near_miss.h"
#include "common/text/text.h"

namespace shmup::cpp {
namespace {

// Parts of the real library that are often used without std::.
constexpr std::string_view missing_library_names =
    " CLOCKS_PER_SEC FILE INT64_C UINT32_C UINT64_C adjacent_find "
    "alloca any apply arg atexit bernoulli_distribution bind bit_cast bitset bsearch calloc "
    "cbegin cend chrono cin clock clock_t complex copy_backward cref data default_random_engine "
    "deque div div_t ends equal_range erfc errno fclose fgetc fgets filebuf fopen for_each_n "
    "forward fread free frexp fscanf fstream fwrite generate_n get getc getchar getenv getline "
    "hash hexfloat ifstream includes int_fast16_t int_fast32_t int_fast64_t int_fast8_t "
    "int_least16_t int_least32_t int_least64_t int_least8_t internal ios ios_base iostream "
    "is_same is_same_v istream istream_iterator istringstream jmp_buf lgamma list locale logb "
    "longjmp make_heap make_shared make_tuple make_unique malloc map memchr memcmp merge midpoint "
    "mismatch mt19937 mt19937_64 multimap multiset norm normal_distribution nth_element offsetof "
    "ofstream ostream_iterator partial_sort partial_sum perror pop_heap popcount prev_permutation "
    "priority_queue push_heap qsort queue random random_device realloc reduce ref replace_copy "
    "reverse_copy scalbn scanf search set set_difference set_intersection set_union setbase "
    "setbuf setiosflags setjmp shared_ptr shuffle sscanf ssize_t stable_partition stack stdin "
    "stoul strcspn strdup streambuf streamsize string_view stringbuf strpbrk strspn strtof strtok "
    "strtoll strtoul strtoull swap_ranges system this_thread thread tie to_array tuple uint "
    "uint_fast16_t uint_fast32_t uint_fast64_t uint_fast8_t uint_least16_t uint_least32_t "
    "uint_least64_t uint_least8_t uniform_int_distribution uniform_real_distribution unique_ptr "
    "unitbuf unordered_map unordered_multimap unordered_multiset unordered_set va_list valarray "
    "variant views visit wcerr wcin wcout wistringstream wostream wostringstream wstring "
    "wstringstream chars_format mempcpy rank sigaction siginfo_t wfilebuf wint_t wios "
    "nullptr_t wstreambuf wstringbuf atomic bad_alloc exception random_shuffle regex ";

constexpr std::string_view missing_scopes =
    " chrono_literals codecvt_base complex_literals string_view_literals ctype_base execution "
    "filesystem literals money_base "
    "placeholders pmr regex_constants rel_ops string_literals time_base ";

// What std has in libraries that are newer than GCC 12's.
constexpr std::string_view newer_names =
    " bind_back byteswap expected flat_map flat_set format format_to formatter forward_like "
    "generator invoke_r make_format_args mdspan move_only_function print println to_underlying "
    "unexpected unreachable vformat ";

// The same for members. Some are here for one container, but not for all that really have them.
constexpr std::string_view missing_member_names =
    " assign capacity cbegin cend copy crbegin crend emplace flip get_allocator max_size operator "
    "rbegin rend shrink_to_fit size_bytes swap ";
constexpr std::string_view missing_stream_members =
    " bad copyfmt eof exceptions fail flags get getline getloc good ignore imbue operator peek "
    "putback rdbuf rdstate read seekg seekp setf setstate swap sync_with_stdio tellg tellp tie "
    "unget unsetf view width write ";

bool is_missing_from_library(std::string_view name) {
  return lists_word(missing_library_names, name) || lists_word(missing_scopes, name);
}

bool has_left_out_header(const Sources& sources) {
  return std::any_of(sources.headers.begin(), sources.headers.end(), is_left_out_header);
}

void add_names(const Scope& scope, std::vector<std::string>& names, bool called, bool any = false) {
  for (const auto& [name, symbol] : scope.symbols) {
    const bool is_function = symbol->kind == Symbol::Kind::procedures;
    const bool fits = any || symbol->kind == Symbol::Kind::type || is_function == called;
    if (fits && !name.starts_with("__") && !name.starts_with("operator") && name != "this" &&
        name != "std")
      names.emplace_back(name);
  }
}

// `<int>` or `<Shot>`, and not a comparison such as `< int(x)` or `< true`.
bool starts_types(const Token* sign) {
  if (!sign->is("<") || sign[1].kind == Token::Kind::end) return false;
  if (sign[1].kind != Token::Kind::keyword) return sign[2].is("<") || sign[2].is(">");
  return !sign[2].is("(") && !sign[1].text.ends_with("_cast") &&
         !lists_word(" false nullptr sizeof this true ", sign[1].text);
}

// `Key::up` for `up`.
std::optional<std::string> with_its_enum(const Unit& unit, std::string_view name) {
  for (const Enumeration& one : unit.enumerations) {
    if (one.is_scoped && one.scope != nullptr && one.scope->symbols.contains(name))
      return one.name + "::" + std::string(name);
  }
  return std::nullopt;
}

}  // namespace

bool Parser::is_real_library_name(std::string_view name) {
  // memset and its kin are templates here, so no declaration is their twin.
  return is_missing_from_library(name) || (name.starts_with("mem") && section_of(name) != nullptr);
}

void Parser::refuse_unknown(const Name& name) {
  const Place place(*name.first, previous());
  std::string written;
  for (const Token* token = name.first; token < at_.next && written.size() < 100; ++token)
    written += token->text;
  const std::string qualifier = written.substr(0, written.rfind(':') + 1);
  const bool called = at("(");
  if (at("=") && at_.scope->kind == Scope::Kind::block && name.first[-1].is("(") &&
      name.first[-2].is("for"))
    refuse(place, "problem.undeclared_counter", {written});
  if (name.qualifier != nullptr && name.qualifier->record != nullptr)
    refuse_unknown_member(name.qualifier->record->type, *name.token);
  if (name.text.starts_with("__") || name.text.starts_with("_Float") ||
      name.text.starts_with("_Decimal"))
    refuse(place, "unsupported.word", {written});
  const bool in_std =
      name.qualifier != nullptr && (name.qualifier == std_ || name.qualifier->parent == std_);
  const bool is_qualified = in_std || name.qualifier == unit_.global;
  const bool has_two_words = name.text.find('_') != std::string_view::npos;
  const bool looks_meant = is_qualified || called || has_two_words || starts_types(at_.next) ||
                           peek().kind == Token::Kind::name || name.token != &previous();
  // Its arguments may lead a call into std.
  const bool reaches_std =
      in_std || uses_std() || (called && has_two_words && has_left_out_header(*unit_.sources));
  const bool may_be_real = looks_meant && !unit_.sources->headers.empty() && !in_box() &&
                           is_left_out_name(name.text, reaches_std);
  if (may_be_real && is_qualified) refuse(place, "unsupported.library", {written});
  // A word such as `destroy` may as well be the program's own, so the advice stays.
  if (may_be_real) {
    unit_.sources->unsure_of.insert(
        {"problem.misspelt_name", "problem.no_such_function", "problem.unknown_name"});
    if (!called) unit_.sources->unsure_of.insert("problem.declared_below");
  }
  if (const Token* below = in_std || at("<") || at("::") ||
                                   (name.token != &previous() && uses_std()) ||
                                   (is_missing_from_library(name.text) && !called)
                               ? nullptr
                               : declaration_below(*name.token))
    refuse(place, "problem.declared_below", {name.text, std::to_string(below->line + 1)});
  if (const Token* above =
          name.qualifier == nullptr ? declaration_that_ended(*name.token) : nullptr)
    refuse(place, "problem.has_ended", {name.text, std::to_string(above->line + 1)});
  const bool stands_alone = name.qualifier == nullptr && (at(")") || at(";") || at(":"));
  if (const auto whole = stands_alone ? with_its_enum(unit_, name.text) : std::nullopt)
    refuse(place, "problem.misspelt_name", {written, *whole});
  if (is_qualified || name.qualifier == nullptr) refuse_library_name(name, place, written);

  // A slip may be meant for a name from elsewhere, but `width` is not short for world_width.
  const bool has_types = starts_types(at_.next);
  std::vector<std::string> known =
      called || in_std || has_types ? library_names() : std::vector<std::string>{};
  const Scope* const innermost = name.qualifier == nullptr ? at_.scope : nullptr;
  for (const Scope* scope = innermost; scope != nullptr; scope = scope->parent) {
    for (const Scope* used : scope->used) {
      if (used != std_ && used != c_library_) add_names(*used, known, called);
    }
  }
  std::erase_if(known,
                [&](const std::string& other) { return other.size() > name.text.size() + 1; });
  for (const Scope* scope = innermost; scope != nullptr; scope = scope->parent)
    add_names(*scope, known, called);
  if (name.qualifier != nullptr && !in_std) add_names(*name.qualifier, known, called, true);
  if (name.qualifier == nullptr && !called)
    known.insert(known.end(), {"return", "const", "double", "float"});
  std::sort(known.begin(), known.end());
  known.erase(std::unique(known.begin(), known.end()), known.end());
  const std::optional<std::string> meant = near_miss(name.text, known);
  if (meant && *meant != name.text &&
      (!in_std || (name.qualifier == std_ && edit_distance(*meant, name.text) == 1)))
    refuse(place, "problem.misspelt_name", {written, (in_std ? "" : qualifier) + *meant});
  if (name.text == "elif") refuse(place, "problem.misspelt_name", {written, "else if"});
  if (name.text == "end1") refuse(place, "problem.misspelt_name", {written, "endl"});
  const bool may_be_in_std = !in_std && name.text.front() >= 'a' && has_types && uses_std();
  const bool is_in_real_std = name.qualifier != std_ || name.token != &previous() ||
                              name.text.starts_with('_') || is_left_out_name(name.text, true) ||
                              lists_word(newer_names, name.text) ||
                              is_brought_along(name.text, true, {std::string(whole_library)});
  if ((in_std && is_in_real_std) ||
      ((may_be_in_std || is_missing_macro(name.text, unit_.sources->headers)) && !in_box()))
    refuse(place, "unsupported.library", {written});
  if (std::any_of(unit_.enumerations.begin(), unit_.enumerations.end(),
                  [&](const Enumeration& one) {
                    return name.qualifier != nullptr && one.scope == name.qualifier;
                  }))
    refuse(place, "problem.unknown_enumerator", {written, qualifier, join(known, ", ")});
  if (!called) refuse(place, "problem.unknown_name", {written});
  refuse(place, in_box() ? "problem.unknown_function" : "problem.no_such_function", {written});
}

void Parser::refuse_library_name(const Name& name, Place place, const std::string& written) {
  const bool in_std = name.qualifier != nullptr && name.qualifier != unit_.global;
  const LibrarySection* const section = section_of(name.text, in_std);
  const bool looks_meant = name.qualifier != nullptr || at("(") || at("<") || at("<<") || at(">") ||
                           name.text == "cin" || name.text.ends_with("stream") ||
                           peek().kind == Token::Kind::name;
  // A word such as `list` may be the program's own slip. FILE, ios:: and clock_t hardly are.
  const bool is_distinct = name.token != &previous() || name.text.find('_') != name.text.npos ||
                           name.text.front() <= 'Z' || name.text == "errno";
  if (is_missing_from_library(name.text) &&
      (name.qualifier != nullptr || ((looks_meant || is_distinct) && !in_box())))
    refuse(place, "unsupported.library", {written});
  if (name.text == "count" && at("<<"))
    refuse(*name.token, "problem.misspelt_name", {"count", "cout"});
  if (name.text == "ranges" && (previous().is("ranges") || section_of(previous().text) == nullptr))
    refuse(place, "unsupported.library", {written});
  // Most real headers bring these along, and we do not know which of the rare ones do.
  if (!is_included(section, in_std) && has_left_out_header(*unit_.sources) &&
      lists_word(" initializer_list iterator utility ", section->headers.front()))
    unit_.sources->unsure_of.insert("problem.needs_header");
  if (!is_included(section, in_std))
    refuse(place, "problem.needs_header", {written, section->headers.front()});
  if (name.qualifier == nullptr && !in_box() && find_member(std_, name.text) != nullptr &&
      (looks_meant || name.text == "endl"))
    refuse(place, "problem.needs_std", {written});
}

void Parser::refuse_unknown_member(TypeRef type, const Token& token) {
  std::vector<std::string> known;
  add_names(*type->record->scope, known, false, true);
  for (const auto& [name, start] : type->record->scope->unread) known.emplace_back(name->text);
  std::sort(known.begin(), known.end());
  known.erase(std::unique(known.begin(), known.end()), known.end());
  const std::optional<std::string> meant = near_miss(token.text, known);
  const std::string owner = spelling_of(type->plain);
  const Record& record = *type->record;
  const Record* const element =
      record.template_arguments.empty() ? nullptr : record.template_arguments[0]->record;
  if (element != nullptr && find_member(record.scope, "size") != nullptr &&
      find_member(element->scope, token.text) != nullptr)
    refuse(token, "problem.member_of_element", {token.text, owner});
  if ((token.is("length") || token.is("count")) && find_member(record.scope, "size") != nullptr)
    refuse(token, "problem.misspelt_member", {token.text, owner, "size()"});
  if (meant && (!record.is_library || edit_distance(*meant, token.text) == 1))
    refuse(token, "problem.misspelt_member", {token.text, owner, *meant});
  const std::string_view missing = is_stream(type) ? missing_stream_members : missing_member_names;
  if (record.is_library && ((&token)[-1].is("::") || lists_word(missing, token.text)))
    refuse(token, "unsupported.member", {token.text, owner});
  refuse(token, "problem.unknown_member", {token.text, owner});
}

// The last variable of this name in a block or a loop of this function.
const Token* Parser::declaration_that_ended(const Token& use) const {
  const Token* found = nullptr;
  for (const Object& object : unit_.objects) {
    if (object.owner != nullptr && object.owner == at_.procedure && object.name == use.text)
      found = object.token;
  }
  return found;
}

// A later line outside every function that looks like this name's declaration.
const Token* Parser::declaration_below(const Token& use) const {
  if (use.in_library() || unit_.tokens.empty()) return nullptr;
  for (const Token* token = &use + 1; token->kind != Token::Kind::end; ++token) {
    const bool opens_a_body = token->is("{") && (token[-1].is(")") || token[-1].is("const"));
    if (opens_a_body || token->is("(")) token += token->partner;
    const Token& before = token[-1];
    const bool after_a_type = (before.is_word() && !before.is("return") && !before.is("else")) ||
                              ((before.is(">") || before.is("&") || before.is("*")) &&
                               token[1].is("(") && token[2 + token[1].partner].is("{"));
    if (token->text == use.text && after_a_type && token->line > use.line) return token;
  }
  return nullptr;
}

}  // namespace shmup::cpp
