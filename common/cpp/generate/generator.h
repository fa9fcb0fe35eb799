// The class behind generate.h. Its members are spread over this folder's files, as headed below.
#pragma once

#include <optional>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include "common/cpp/generate/generate.h"
#include "common/cpp/tree/unit.h"

namespace shmup::cpp {

// Where an object is.
struct Location {
  enum class Kind : std::uint8_t { frame, global, indirect };
  Kind kind = Kind::frame;
  int offset = 0;      // a cell of the frame, an address, or how far past the reference
  int reference = -1;  // the cell that holds it; in a frame, one to the whole variable, if any
  int start = 0;       // in a frame, where that variable starts
  bool is_set = false;

  Location moved(std::int64_t cells) const {
    return {kind, offset + static_cast<int>(cells), reference, start};
  }
};

class Generator {
 public:
  Generator(const Unit& unit, bool only_constants, Following following = {})
      : unit_(unit), only_constants_(only_constants), following_(std::move(following)) {}

  // generate.cpp: routines, globals and emitting.
  int routine_of(const Procedure& procedure, const Token& use);
  int routine_giving(const Expr& expression);
  int address_of(const Object& global, const Token& use);
  std::shared_ptr<const Program> finish();

 private:
  using Jumps = std::vector<int>;  // instructions that wait for their target
  static constexpr int anywhere = -1;
  static constexpr std::size_t most_loop_constants = 24;

  struct Job {
    const Procedure* procedure = nullptr;
    const Object* global = nullptr;
    const Expr* expression = nullptr;
  };
  struct Exits {
    std::size_t lives = 0;  // how many had begun outside
    bool is_loop = false;
    Jumps leaves;
    Jumps nexts;
    std::size_t table = 0;  // of a switch
    int table_start = 0;
  };
  // A double that the instruction which uses it may load by itself.
  struct Operand {
    int cell = anywhere;
    Location location;
    const Expr* read = nullptr;
  };

  static std::optional<int> place_among(const std::vector<const Procedure*>& list,
                                        const Procedure& procedure);
  void write_routine(std::size_t index, const Job& job);
  void write_procedure(const Procedure& procedure);
  void write_start();
  // Of a global or a static local that has an initialiser.
  static bool is_set_late(const Object& lasting);
  bool is_set_where_declared(const Object& lasting) const {
    return lasting.owner != nullptr && !only_constants_ && is_set_late(lasting);
  }
  void initialise_lasting(const Object& lasting, int address);
  int emit(Opcode opcode, int a = 0, int b = 0, int c = 0, int d = 0, int e = 0);
  void blame(const Expr& expression);
  void start_statement(Place place) { statement_ = place; }
  int here() const { return static_cast<int>(program_.code.size()); }
  void land(const Jumps& jumps, int target);
  int allocate(std::int64_t cells);
  int result_cell(int hint, int mark, std::int64_t cells = 1);
  int pooled(Cell constant);
  int constant(Cell value, int hint = anywhere);
  int layout_of(TypeRef type);
  void count_work();

  // statements.cpp
  void statement(const Stmt& statement);
  void leave_a_stop();
  void scoped(const Stmt& statement);
  void end_lives_since(std::size_t lives);
  void declare(const Object& variable);
  void declare_static(const Object& variable);
  void begin_life(Location& location, int key, TypeRef type, bool is_built);
  void branch(const Stmt& first);
  int begin_constants();
  void end_constants(int preparation);
  void loop(const Stmt& loop);
  void note_loop(const Stmt& loop, int turn);
  void watch_variables(const Expr* tested, Loop& loop);
  void selection(const Stmt& selection);
  void label(const Stmt& label);
  void leave(bool to_next_turn);
  void give_back(const Expr* value);
  void test(const Expr& condition, bool when, Jumps& jumps);
  template <typename Write>
  void full_expression(const Expr& expression, Write write);

  // moments.cpp. None of these emits anything unless moments are followed.
  void mark_entry(const Procedure& procedure);
  Moment* mark(Moment::Kind kind, const Token& first, const Token& last);
  void mark_value(Moment::Kind kind, const Expr& expression, int cell);
  void mark_declared(const Stmt& declaration);
  void mark_effect(const Expr& expression);
  void mark_loop(std::size_t first_moment, bool test_starts_pass);
  void bring_into_scope(const Object& variable, std::string_view name);
  void note_names(const Expr* expression, Moment& moment) const;

  // locations.cpp
  Location locate(const Expr& object, bool escapes = false);
  Location locate_variable(const Expr& name);
  Location locate_element(const Expr& element, bool escapes);
  Location locate_temporary(const Expr& temporary, bool escapes);
  Location locate_choice(const Expr& choice, bool escapes);
  Location indirect(Location location);
  int reference_to(Location location, int hint = anywhere);
  int load(Location location, TypeRef type, int hint = anywhere);
  void store(Location location, TypeRef type, int cell);
  void fill(Location location, std::int64_t cells, Cell value);
  Location assign(const Expr& assignment, bool escapes);
  Location update(const Expr& update, bool escapes, int old_value = anywhere);

  // values.cpp
  int value(const Expr& expression, int hint = anywhere);
  int unnoted_value(const Expr& expression, int hint);
  int steady_value(const Expr& expression, const Expr& later);
  void value_into(const Expr& expression, int cell);
  void move(int to, int from, std::int64_t cells);
  void discard(const Expr& expression);
  int read(const Expr& read, int hint);
  int read_at(Location location, const Expr& read, int hint, int mark);
  int pointer_value(const Expr& expression, int hint);

  // operations.cpp
  int chain(const Expr& last, int hint);
  Operand operand(const Expr& expression);
  int loaded(const Operand& operand);
  int link(const Expr& link, Operand left, int hint, int mark);
  int operate(const Expr& where, Op op, Type type, Operand left, const Expr& right, int hint,
              int mark);
  int operate_on_cells(const Expr& where, Op op, Type type, int left, int right, int result);
  int converted(const Expr& where, int cell, Type from, Type to, int hint, int mark);
  int builtin(const Expr& call, int hint);
  void jump_if(const Expr& condition, bool when, Jumps& jumps);
  void jump_if_compares(const Expr& comparison, bool when, Jumps& jumps);

  // building.cpp: new objects, and calls.
  void initialise(Location location, const Expr& value, bool is_part = false);
  void initialise_part(Location whole, const Expr& part);
  void construct(Location location, const Expr& construction);
  int list(const Expr& list);
  int callable(const Expr& callable);
  int call(const Expr& call, int hint);
  void pass_arguments(const Expr& call, std::size_t fixed, int first_cell);
  void emit_call(const Procedure& procedure, const Expr& call, int frame);

  const Unit& unit_;
  bool only_constants_;
  Following following_;
  Program program_;
  std::vector<Job> jobs_{1};
  std::unordered_map<const Procedure*, int> routines_;
  std::unordered_map<const Object*, int> addresses_;
  std::vector<const Object*> set_late_;
  std::unordered_map<Cell, int> pool_;
  std::unordered_map<TypeRef, int> layouts_;
  std::vector<TypeRef> layouts_to_fill_;
  std::size_t work_ = 0;

  // Of the routine being written.
  std::unordered_map<const Object*, Location> locals_;
  int top_ = 0;
  int frame_cells_ = 0;
  int next_temporary_ = 0;
  std::vector<int> lives_;  // the cells of their references
  std::vector<Exits> exits_;
  Jumps returns_;
  int loop_constants_start_ = anywhere;
  std::vector<Cell> loop_constants_;
  Site site_;
  std::optional<Place> statement_;
  const Procedure* marked_ = nullptr;  // null unless its moments are followed
  int innermost_local_ = no_local;
  std::unordered_map<const Object*, int> local_numbers_;
};

// Its temporaries are set aside first, so that the frames of its calls lie above them all.
template <typename Write>
void Generator::full_expression(const Expr& expression, Write write) {
  const int mark = top_;
  const int outer_temporary = std::exchange(next_temporary_, allocate(expression.temporary_cells));
  const std::size_t lives = lives_.size();
  write();
  if (lives_.size() > lives) emit(Opcode::end_lives, mark);
  lives_.resize(lives);
  next_temporary_ = outer_temporary;
  top_ = mark;
}

inline int cell_count(TypeRef type) {
  return static_cast<int>(cells_in(type));
}

}  // namespace shmup::cpp
