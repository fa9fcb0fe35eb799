// The one parser. It reads the tokens once, and knows each expression's type as soon as it has read
// it, because C++ cannot be parsed otherwise. A function that reads a rule has it as its comment.
// Its members are spread over this folder's files, as headed below.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "common/cpp/parse/parse.h"

namespace shmup::cpp {

struct LibrarySection;

using Exprs = std::vector<Expr*>;
using Stmts = std::vector<Stmt*>;
using Procedures = std::vector<Procedure*>;

struct Specifiers {
  TypeRef type = nullptr;
  bool is_static = false;
  bool is_extern = false;
  bool is_inline = false;
  bool is_constexpr = false;
  bool is_typedef = false;
  bool is_friend = false;
  bool is_explicit = false;
  bool is_mutable = false;
  bool is_volatile = false;
  bool has_c_linkage = false;
  bool has_tag = false;                 // struct, class or enum
  const Token* defined_type = nullptr;  // the } of a struct or an enum defined in them
  std::vector<const Token*> words;      // those that set the flags above

  // Refuses any of `words` that is not in this list.
  void allow_only(std::string_view allowed) const;
};

struct Declarator {
  TypeRef type = nullptr;
  const Token* token = nullptr;
  std::string_view name;
  Scope* qualifier = nullptr;
  std::vector<Parameter> parameters;
  bool is_const_member = false;
  bool gives_const = false;
  bool is_noexcept = false;
  bool is_conversion = false;
  bool is_constrained = false;
};

// A name as it is written, such as std::vector<int>::iterator.
struct Name {
  const Token* first = nullptr;
  const Token* token = nullptr;  // of its last part
  std::string_view text;
  Scope* qualifier = nullptr;
  Symbol* symbol = nullptr;
  TypeRef type = nullptr;  // when it names one
};

// How well an argument suits a parameter. Less is better.
struct Match {
  enum class Rank : std::uint8_t { exact, promotion, conversion, to_bool, user, ellipsis, none };
  Rank rank = Rank::none;
  // Each of these counts only between two that have one.
  int tie = -1;
  int binding = -1;         // of a reference
  bool makes_list = false;  // of braces, which is better than anything else that they can do

  bool is_viable() const { return rank != Rank::none; }
  bool beats(const Match& other) const {
    if (makes_list != other.makes_list) return makes_list;
    if (rank != other.rank) return rank < other.rank;
    if (tie >= 0 && other.tie >= 0 && tie != other.tie) return tie < other.tie;
    return binding >= 0 && binding < other.binding;
  }
};

// Nothing when the two suit every argument equally well.
std::optional<bool> suits_better(const std::vector<Match>& a, const std::vector<Match>& b);

struct Call {
  Procedures candidates;
  Expr* object = nullptr;
  Exprs arguments;
  TypeList template_arguments;
  bool is_operator = false;  // then a function that is no member takes `object` as an argument
  bool allows_user_conversions = true;

  bool may_go_to_maths() const;
};

// How an object is given its value: T x = a or T x = {a}, else T x(a) or T x{a}.
enum class Style : std::uint8_t { copy, direct };

class Parser {
 public:
  Parser(Unit& unit, const Dialect& dialect);

  void translation_unit();
  bool condition_holds(const Tokens& tokens);

 private:
  struct OpenSwitch {
    TypeRef type = nullptr;
    const Scope* scope = nullptr;  // around its body
    Stmt* statement = nullptr;
    int loops = 0;  // around it
    std::unordered_set<Cell> seen;
    bool has_default = false;
    std::vector<Object*> skipped;  // variables with no value that a case jumps past
  };
  // Where the parser is. A function's body, a default value or a piece of the library is parsed
  // when it is needed, in the middle of something else.
  struct Context {
    const Token* next = nullptr;
    const Token* start = nullptr;
    Scope* scope = nullptr;
    Procedure* procedure = nullptr;
    Access access = Access::everyone;
    Template* generic = nullptr;  // whose declaration this is
    int nesting = 0;
    int loops = 0;
    OpenSwitch* selection = nullptr;
    bool ends_at_angle = false;
    int unevaluated = 0;  // how many sizeofs and decltypes are around
    // In an inline function of the library, everything stands where the call does.
    const Token* call_first = nullptr;
    const Token* call_last = nullptr;
  };
  class Elsewhere {
   public:
    Elsewhere(Parser& parser, const Token* next, Scope* scope, Procedure* procedure);
    Elsewhere(const Elsewhere&) = delete;
    ~Elsewhere();

   private:
    Parser& parser_;
    Context saved_;
  };
  class Nested {
   public:
    explicit Nested(Parser& parser, Scope* scope = nullptr);
    Nested(const Nested&) = delete;
    ~Nested();

   private:
    Parser& parser_;
    Scope* outer_;
    bool ended_at_angle_;
  };

  // While there is one, conversions are only being tried.
  class Trial {
   public:
    explicit Trial(Parser& parser) : trials_(parser.trials_) { ++trials_; }
    Trial(const Trial&) = delete;
    ~Trial() { --trials_; }

   private:
    int& trials_;
  };

  // reading.cpp
  const Token& peek(int ahead = 0) const;
  const Token& previous() const { return at_.next == at_.start ? *at_.next : at_.next[-1]; }
  bool at(std::string_view text) const { return at_.next->text == text; }
  bool at_end() const { return at_.next->kind == Token::Kind::end; }
  const Token& take();
  bool accept(std::string_view text) { return at(text) && (take(), true); }
  const Token& expect(std::string_view text) { return at(text) ? take() : refuse_next(text); }
  const Token& expect_name();
  [[noreturn]] const Token& refuse_next(std::string_view wanted) const;
  void refuse_if_unsupported() const;
  void refuse_what_is_left_out_from(Place mistake);
  void skip_brackets() { at_.next += at_.next->partner + 1; }
  void skip_attributes();
  void skip_initialiser();
  void count_work(std::size_t amount = 1);
  bool in_box() const { return dialect_.mends != nullptr && !peek().in_library(); }
  // The library's text is not shown, so there the type stands for it.
  std::string quoted(const Expr& expression) const {
    const std::string text = unit_.sources->quoted(expression.place());
    return text.empty() ? spelling_of(expression.type->plain) : text;
  }

  // names.cpp
  Scope* new_scope(Scope::Kind kind, Scope* parent);
  Scope* new_block() { return new_scope(Scope::Kind::block, at_.scope); }
  static Scope* enclosing_space(Scope* scope);
  Symbol* declare(Scope* scope, const Token& token, std::string_view name, Symbol symbol);
  Symbol* merged(Symbol* first, Symbol* second);
  Symbol* find_in(Scope* scope, std::string_view name, std::vector<Scope*>& seen,
                  bool is_qualified = false, int horizon = 0);
  Symbol* find_member(Scope* scope, std::string_view name);
  Symbol* as_known_at(int horizon, Symbol* symbol);
  Symbol* lookup(std::string_view name);
  Symbol* lookup_type_or_space(std::string_view name);
  Name qualified_name();
  void note_borrowed(const Name& name);
  Scope* scope_named(const Name& name);
  std::string_view operator_name();
  std::string_view operator_name(std::string_view sign);
  bool heads_a_member_definition(const Token* token) const;
  void refuse_later_function(const Procedure& procedure, const Token& use) const;
  void check_access(Access access, const Record* record, const Token& token,
                    const Token* use = nullptr) const;

  // checks/unknown_names.cpp
  [[noreturn]] void refuse_unknown(const Name& name);
  [[noreturn]] void refuse_unknown_member(TypeRef type, const Token& token);
  void refuse_library_name(const Name& name, Place place, const std::string& written);
  static bool is_real_library_name(std::string_view name);
  const Token* declaration_below(const Token& use) const;
  const Token* declaration_that_ended(const Token& use) const;

  // library.cpp
  Symbol* find_in_library(Scope* scope, std::string_view name);
  bool put_off_member(Record& record);
  void declare_members_named(Scope& scope, std::string_view name);
  bool is_included(const LibrarySection* section, bool in_std = false);
  bool is_taken_by_library(Scope* scope, std::string_view name);
  bool uses_std() const;
  void refuse_clash_with_std(const Name& name);
  void declare_builtins(std::string_view name);
  void add_builtin(Scope* scope, std::string_view name, const Builtin& builtin, Type type,
                   bool takes_any);
  TypeRef library_type(std::string_view name, const TypeList& arguments);
  void find_library_twins();
  Expr* builtin_call(const Builtin& builtin, Type type, const Exprs& arguments, TypeRef result);
  Expr* picked_number(Expr* call);
  Expr* picked_from_list(const Procedure& procedure, const Exprs& arguments);
  Expr* expanded(Procedure& procedure, Expr* object, const Exprs& arguments, const Token& first);

  // specifiers.cpp
  static bool is_number_word(const Token& token);
  bool at_type();
  bool at_declaration(bool is_statement = false);
  bool at_constructor() const;
  Specifiers specifiers();
  Specifiers inner_specifiers(std::string_view allowed);
  bool storage_specifier(Specifiers& specifiers);
  TypeRef number_type(const std::vector<const Token*>& words);
  TypeRef named_type(Specifiers& specifiers);
  TypeRef declared_type();
  TypeRef type_id();

  // declarators.cpp
  enum class Naming : std::uint8_t { required, optional, none };
  Declarator declarator(TypeRef base, Naming naming);
  static bool holds_only_a_declarator(const Token& opener);
  static bool opens_pointer(const Token& opener);
  TypeRef pointers(TypeRef type);
  void declared_name(Declarator& declarator);
  TypeRef suffixes(TypeRef type, Declarator& declarator, Naming naming);
  std::int64_t array_count();
  bool at_parameters();
  bool at_bracketed_parameters();
  TypeRef parameter_list(TypeRef result, Declarator& function);
  TypeRef function_type(TypeRef result, const std::vector<Parameter>& parameters, bool is_variadic);

  // declarations.cpp
  void outer_declaration();
  void declaration(Stmts* out);
  bool keyword_declaration();
  void namespace_definition();
  void using_declaration();
  void static_assertion();
  void declare_type(const Token& token, TypeRef type);
  TypeRef enum_specifier(Specifiers& words);
  void enumerators(TypeInfo& type);

  // variables.cpp
  Object* new_object(std::string_view name, TypeRef type, const Token& token);
  Object* declare_variable(const Specifiers& words, const Declarator& declared);
  void variable_declaration(const Specifiers& words, const Declarator& declared, Stmts* out);
  bool sets_itself(TypeRef type);
  Expr* initialiser(TypeRef& type, const Token& name, bool copies_arrays = false);
  void check_one_type(const Expr& braces);
  TypeRef deduced(TypeRef type, Expr* value, const Token& name);
  void define_variable(Object* variable, Expr* initial, Stmts* out);
  Object* hidden_variable(TypeRef type, Expr* value, Stmts* out);
  void extend_temporary(Object& reference, Stmts* out);
  bool at_binding() const { return at("[") || (peek(1).is("[") && (at("&") || at("&&"))); }
  std::vector<const Token*> binding_names();
  static void refuse_early_use(const std::vector<const Token*>& names, const Token& last);
  void bind_names(const std::vector<const Token*>& names, Object* whole);

  // checks/real_library.cpp
  // The library itself moves freely between iterators and pointers.
  bool tells_iterators_apart() const { return !peek().in_library(); }
  void refuse_iterator(const Expr& value, TypeRef wanted) const;
  void refuse_iterator_beside(const Expr& operand, Op op, Expr* other);
  Expr* offset_for(const Expr& pointer, Expr* offset);
  void refuse_two_versions(const Expr& argument);
  bool may_mean_another_version(const Procedure& procedure, const Exprs& arguments);
  void refuse_own_assignment_in(const Record& holder, const Token& use);
  void pass_as_real_one_does(const Procedure& procedure, Exprs& arguments);
  void hold_to_real_arguments(const Procedure& procedure, Exprs& arguments);
  void hold_to_real_signature(const Procedure& procedure, Exprs& arguments);
  void refuse_manipulator(const Expr& value) const;

  // functions.cpp
  Procedure* new_procedure(const Token& token, TypeRef result, Scope* scope);
  bool function_declaration(const Specifiers& words, const Declarator& declared);
  Procedure* declare_procedure(const Specifiers& words, const Declarator& declared);
  Procedure* redeclared(Procedures& others, Procedure* procedure, bool must_exist);
  void special_definition(Procedure& procedure);
  void define(Procedure& procedure, const Token& use);
  void begin_body(Procedure& procedure);
  void function_body(Procedure& procedure);
  Stmt* return_statement(Expr* value, const Token& first);

  // checks/signatures.cpp
  void check_words(const Specifiers& words, const Declarator& declared) const;
  void check_function_type(const Declarator& declared) const;
  void check_inside(const Scope* qualifier, const Token& name) const;
  void check_default_names(const Token* first, const Scope& parameters) const;
  void check_operator(const Procedure& procedure) const;
  void refuse_late_swap(const Procedure& own);
  void check_library_clash(const Procedure& procedure);
  void check_defaulted(const Procedure& procedure) const;
  void check_default_arguments(const Procedure& procedure);

  // checks/special_members.cpp
  void check_copy(const Expr& source, bool moves, bool assigns);
  bool destructor_declaration(const Declarator& declared);
  void note_made(Record& record, const Token& where);
  void check_destructors_exist() const;

  // records.cpp
  TypeRef record_specifier(Specifiers& words);
  TypeRef new_record(std::string_view name, Scope* parent);
  void record_body(Record& record, Access access);
  void member_declaration(Record& record);
  Field* add_field(Record& record, const Token& token, std::string_view name, TypeRef type);
  void parse_waiting_members();
  Expr* default_part(Record& record, Field& field);
  Stmt* member_initialisers(Procedure& constructor);
  std::pair<std::int64_t, std::int64_t> size_and_alignment(TypeRef type, const Token& asked);

  // memberwise.cpp
  using VisitPair = std::function<void(Expr* left, Expr* right, std::int64_t offset)>;
  void for_each_member(Expr* left, Expr* right, std::int64_t offset, const VisitPair& visit);
  Expr* memberwise_equal(Expr* left, Expr* right);
  Procedure& memberwise_copy(Record& record, bool assigns, bool moves, const Token& use);

  // templates.cpp
  void template_declaration();
  Template* generic_of(std::vector<Parameter>& parameters);
  TypeRef template_type(Template& generic, const Token& name);
  TypeList template_arguments(const Template& generic);
  TypeRef instantiate(Template& generic, const TypeList& arguments, const Token& use);
  void complete_instance(Record& record, const Token& use);
  void complete_waiting_instances();
  Scope* scope_binding(const Template& generic, const TypeList& arguments, const Token& use);
  bool suits_slot(std::string_view slot, TypeRef type);
  Procedure* instance_for(Procedure& procedure, const Call& call, const Exprs& arguments);
  bool deduce_from(TypeRef parameter, Expr* argument, TypeList& bound);
  bool deduce(TypeRef pattern, TypeRef actual, TypeList& bound);
  TypeRef substituted(TypeRef pattern, const TypeList& bound);

  // lambdas.cpp
  Expr* lambda();
  void capture_list(Record& closure, Scope* scope, Exprs& parts);
  void capture(Record& closure, Scope* scope, const Token& token, Expr* value, bool by_reference,
               Exprs& parts);
  void capture_what_is_named(Record& closure, Scope* scope, bool by_reference, Exprs& parts);
  bool can_capture(const Symbol& symbol, bool by_reference) const;
  const Procedure* plain_lambda_body(TypeRef type);
  TypeRef lambda_pointer_type(TypeRef type);

  // forwarding.cpp
  Exprs forwarded(const Procedure& procedure);
  Procedure* forwarder(TypeRef signature, TypeRef held, bool has_object, const Expr& where);
  Expr* built_from_references(const Exprs& arguments, const Token& first,
                              const std::function<Expr*(const Exprs&)>& build);
  Expr* pair_of(TypeRef type, const Exprs& arguments, const Token& first);

  // statements.cpp
  Stmt* new_statement(Stmt::Kind kind, const Token& first, Expr* value = nullptr);
  void statement(Stmts& out);
  Stmt* block(bool follows_head = false);
  Stmt* controlled_statement(bool follows_head = true);
  Stmt* expression_statement();
  void opening_statement(Stmts& out);
  Expr* condition(Stmts& before, bool may_initialise);
  Stmt* if_statement();
  Stmt* while_statement();
  Stmt* do_statement();
  Stmt* for_statement();
  Stmt* range_loop(const Token& first, Stmts& before);
  Expr* range_limit(Expr* range, std::string_view name);
  Stmt* loop_body(bool follows_head = true);
  Stmt* switch_statement();
  Stmt* case_label();
  Stmt* wrapped(Stmts before, Stmt* last);

  // expressions.cpp
  Expr* expression();
  Expr* assignment();
  Expr* conditional();
  Expr* binary(int lowest_precedence);
  Expr* unary();
  TypeRef cast_prefix(bool takes_function = false);
  void refuse_member_pointer();
  Expr* size_of();
  Expr* postfix();
  Expr* member_access(Expr* object);
  Exprs arguments();
  Expr* braced_list();
  Expr* value_or_list() { return at("{") ? braced_list() : assignment(); }

  // primaries.cpp
  Expr* primary();
  Expr* literal();
  Expr* string_literal();
  Expr* text_of(std::string bytes, const Token& first);
  Expr* keyword_cast();
  Expr* functional_cast(TypeRef type, const Token& first);
  Expr* named_expression();
  Expr* expression_for(const Symbol& symbol, const Token& token, Expr* object);
  Expr* uncaptured_constant(Object* named, const Token& token);
  Expr* after_effects_of(Expr* object, Expr* value);
  Expr* self_object(const Token& token);

  // checks/slips.cpp: what compiles, but is hardly ever meant; and what the box forgives.
  [[noreturn]] void refuse_bare_function(const Expr& overloads, bool address_would_do) const;
  void refuse_stray_endl(const Name& name) const;
  void refuse_missing_operator(const Expr& operand) const;
  void refuse_binary_slip(Op op, const Token& sign, const Expr& left, const Expr* right) const;
  void refuse_library_ambiguity(const Procedure& chosen, const Call& call, Place place) const;
  void read_as_in_box(Name& name);
  Expr* lenient_call(const Expr& callee, Exprs arguments);
  void prefer_own(Call& call);
  Expr* mended_cast(Expr* value, Type type);

  // nodes.cpp
  Expr* make(Form form, TypeRef type, Expr* a = nullptr, Expr* b = nullptr, Expr* c = nullptr);
  Expr* make_object(Form form, TypeRef type, Category category, Expr* a = nullptr,
                    Expr* b = nullptr, Expr* c = nullptr);
  void add_operand(Expr& parent, Expr* operand);
  Expr* with_items(Expr* parent, Exprs items);
  Expr* placed(Expr* expression, const Token& first);
  Expr* constant(TypeRef type, Cell cell);
  Expr* variable(Object* object);
  Expr* member(Expr* object, const Field& field);
  Expr* as_base(Expr* object, TypeRef wanted);
  Expr* element(Expr* whole, Expr* index);
  Expr* handle_or_element(Expr* whole, Expr* index);
  Expr* viewed_as(Expr* object, TypeRef type, Category category);
  Expr* materialised(Expr* value);
  Expr* const_value(Expr* value);
  Expr* reference_to(Expr* object, TypeRef type, bool escapes = true);
  static const Expr* library_call_giving(const Expr& object, std::string_view name,
                                         std::string_view owner = {});
  Expr* pointer_to(Expr* object);
  Expr* operation(Op op, Expr* a, Expr* b = nullptr);
  Expr* part(Expr* value, std::int64_t offset, std::int64_t count = 1);
  Expr* aggregate(TypeRef type, Exprs parts, bool is_zeroed, bool has_gaps);
  static void mark_escape(const Expr* object);
  Cell constant_value(Expr* expression);
  TypeRef number(Type type) const { return types_.of(type); }
  TypeRef nothing() { return types_.simple(Sort::nothing); }

  // operators.cpp
  Expr* apply_binary(Op op, const Token& sign, Expr* left, Expr* right);
  Expr* arithmetic(Op op, const Token& sign, Expr* left, Expr* right);
  Expr* pointer_operation(Op op, Expr* left, Expr* right);
  Expr* apply_unary(const Token& sign, Expr* operand);
  Expr* increment(const Token& sign, Expr* target, bool is_postfix);
  Expr* apply_assignment(const Token& sign, Op op, Expr* target, Expr* value);
  Expr* update(Op op, const Token& sign, Expr* target, Expr* change);
  void check_changeable(const Expr& target, const Token& sign) const;
  Expr* subscript(Expr* whole, Expr* index);
  Expr* dereference(Expr* pointer);
  Expr* choice(Expr* condition, Expr* if_true, Expr* if_false);
  Expr* plain_operand(Expr* operand);
  Expr* plain_target(Expr* target);
  Expr* position_of(Expr* pointer);

  // operator_functions.cpp
  Call operator_call(std::string_view sign, Expr* first, Exprs rest);
  Expr* overloaded(std::string_view sign, Expr* first, Exprs rest);
  Expr* call_operator(Procedure& best, Call call, std::string_view sign);
  Expr* overloaded_equality(Op op, Expr* left, Expr* right);

  // checks/approximations.cpp
  void note_address_of(const Expr& object);
  void note_moved_pointer(const Expr& pointer);
  void note_pointers_that_lost_their_arrays();
  void note_moved_into_place(const Expr& value);
  void note_member_value(const Expr& value);
  void refuse_volatile(const Expr& object) const;

  // checks/uncalled_lambdas.cpp
  TypeList types_to_try();
  void check_uncalled_lambdas();
  void check_with_some_of(const TypeList& known, Procedure& lambda);

  // checks/evaluation.cpp
  Expr* ordered(Expr* operation);
  void check_argument_order(const Exprs& arguments) const;

  // checks/constants.cpp
  void check_constexpr_type(const Object& variable, const Expr& initial) const;
  void check_constexpr_object(const Object& variable, const Expr& initial);
  void check_constexpr_function(const Procedure& procedure) const;
  std::string_view varying_part(const Expr& value, bool sizes_an_array = false) const;
  bool is_usable_constant(const Object& named) const;
  Cell required_constant(Expr* expression);

  // conversions.cpp
  Expr* value_of(Expr* expression);
  static bool may_move(const Expr& source);
  static bool is_moved(const Expr& source);
  Expr* copy_of(Expr* object);
  Expr* copy_of_cells(Expr* object, TypeRef type);
  Expr* truth_of(Expr* expression);
  Expr* discarded(Expr* expression);
  Expr* as_number(Expr* value, TypeRef type);
  Expr* converted(Expr* expression, TypeRef type);
  Expr* converted_by_user(Expr* expression, TypeRef type);
  Expr* call_conversion(Procedure& conversion, Expr* object, TypeRef wanted);
  Expr* bound(Expr* expression, TypeRef reference);
  Expr* address_of_procedure(Expr* overloads, TypeRef wanted);
  Expr* explicit_cast(Expr* expression, TypeRef type, bool is_static = false);
  [[noreturn]] void refuse_conversion(const Expr& expression, TypeRef type) const;

  // matching.cpp
  Match match(Expr* argument, TypeRef parameter, bool allows_user = true);
  Match match_reference(Expr* argument, TypeRef parameter, bool allows_user);
  Match match_standard(Expr* argument, TypeRef type);
  bool is_null(Expr* value) { return match_standard(value, types_.simple(Sort::null)).is_viable(); }
  Match match_braces(Expr* braces, TypeRef type);
  Procedure* converting_constructor(Expr* argument, TypeRef type);
  Procedure* conversion_function(Expr* argument, TypeRef type, Style style);
  Procedure* procedure_of_type(const Expr& overloads, TypeRef wanted);
  bool is_own_function(const Expr& overloads);
  bool succeeds(const std::function<void()>& attempt);
  bool can_call_its_functions(const Procedure& procedure, const Call& call);
  bool match_call(Procedure*& procedure, const Call& call, std::vector<Match>& matches);
  Procedure* best_match(const Call& call);
  bool loses_to_built_in(Procedure& own, const Call& call, std::string_view sign);

  // calls.cpp
  Expr* apply_call(Expr* callee, Exprs arguments);
  Expr* call_through(Expr* callee, const Exprs& arguments);
  void add_associated(Procedures& candidates, std::string_view name, const Exprs& arguments);
  Procedure& resolved(const Call& call, std::string_view name, Place place);
  Expr* call_of(Procedure& procedure, Expr* object, Exprs arguments, const Token& first);
  Expr* emplaced(const Procedure& procedure, Exprs arguments, const Token& first);
  Expr* call_member(Expr* object, const Token& token, std::string_view name);
  Expr* default_argument(const Procedure& procedure, const Parameter& parameter, Procedure* caller);
  void add_default_arguments(Procedure& procedure, Exprs& arguments, const Token& use);
  Exprs passed(Procedure& procedure, Expr* object, const Exprs& arguments);
  Expr* result_of(Expr* call, TypeRef result);

  // initialisers.cpp
  Expr* default_value(TypeRef type, const Token& where);
  Expr* default_member(TypeRef type, const Token& where);
  Expr* zero_value(TypeRef type, const Token& where);
  Expr* constructed(TypeRef type, Exprs arguments, Style style, const Token& where);
  Expr* construction(Procedure& constructor, Exprs arguments, const Token& where);
  Expr* from_braces(TypeRef type, Expr* braces, Style style);
  Expr* listed_value(TypeRef type, Expr* value);
  Expr* from_text(TypeRef array, const Expr& text);
  Procedure* list_constructor(const Record& record, Expr* braces);

  // aggregates.cpp
  struct Items {
    const Exprs& all;
    const Token& where;
    bool in_braces = true;
    std::size_t next = 0;
  };
  Expr* whole_aggregate(TypeRef type, Items items);
  Expr* left_out(TypeRef type, const Token& where);
  Expr* struct_from(TypeRef type, Items& items);
  Expr* array_from(TypeRef type, Items& items);
  Expr* next_member(TypeRef type, Items& items);

  // A plain `auto` is told from a template's parameters by this count.
  static constexpr std::int64_t auto_slot = 63;

  Unit& unit_;
  Types& types_;
  Dialect dialect_;
  Context at_;
  Scope* c_library_ = nullptr;
  Scope* std_ = nullptr;
  std::unordered_set<std::string_view> loaded_;
  std::unordered_map<const LibrarySection*, int> first_header_with_[2];  // by `in_std`
  std::unordered_map<std::string, Object*> texts_;
  std::vector<std::pair<Record*, Field*>> waiting_fields_;
  Procedures waiting_defaults_;
  Procedures waiting_bodies_;
  std::vector<std::pair<Procedure*, const Token*>>
      put_off_bodies_;  // the library's, and their uses
  bool has_read_all_ = false;
  std::vector<Record*> waiting_instances_;
  std::map<std::pair<const Scope*, std::string_view>, TypeRef>
      records_;  // also those that only a `friend` names
  std::map<std::pair<TypeRef, TypeRef>, Procedure*> lambda_functions_;  // by lambda and signature
  bool has_pointer_from_reference_ = false;
  std::set<std::string, std::less<>> moved_pointers_;
  int open_records_ = 0;
  int unnamed_spaces_ = 0;  // that are open
  int c_blocks_ = 0;        // the same for extern "C" {
  int recursion_ = 0;
  int serial_ = 0;
  int self_uses_ = 0;
  int trials_ = 0;
  std::size_t work_ = 0;
  std::int64_t constant_steps_ = max_constant_steps;
  std::int64_t checking_steps_ = max_constant_steps / 100;  // for constants that need no value yet
};

}  // namespace shmup::cpp
