#include "common/cpp/generate/generate.h"

#include <algorithm>

#include "common/cpp/generate/generator.h"
#include "common/cpp/library/builtins.h"
#include "common/cpp/library/natives.h"
#include "common/cpp/run/machine.h"
#include "common/cpp/run/sequences.h"

namespace shmup::cpp {
namespace {

// Whether a value needs no other global and no call, so that C++ has it there from the start.
bool is_fixed_data(const Expr& value, int depth = 0) {
  if (value.is_constant || value.form == Form::procedure) return true;
  if (value.form == Form::address || value.form == Form::decay || value.form == Form::refer)
    return value.a->form == Form::variable && value.a->variable->is_static &&
           !value.a->variable->type->is_reference();
  if (depth > 8) return false;
  if (value.form == Form::part || value.form == Form::retype)
    return is_fixed_data(*value.a, depth + 1);
  return value.form == Form::aggregate &&
         std::all_of(value.items.begin(), value.items.end(),
                     [depth](const Expr* part) { return is_fixed_data(*part, depth + 1); });
}

}  // namespace

bool Generator::is_set_late(const Object& lasting) {
  return (!lasting.token->in_library() || lasting.owner != nullptr) &&
         !is_fixed_data(*lasting.initial);
}

// Until then its cells are unset, but what its initialiser leaves out is zero.
void Generator::initialise_lasting(const Object& lasting, int address) {
  const Location location{Location::Kind::global, address};
  if (is_set_late(lasting)) fill(location, cells_in(lasting.type), 0);
  full_expression(*lasting.initial, [&] { initialise(location, *lasting.initial); });
}

int Generator::routine_of(const Procedure& procedure, const Token& use) {
  if (procedure.same_as != nullptr) return routine_of(*procedure.same_as, use);
  // For a pointer to it. A call is refused only when it is reached.
  if (only_constants_ && !procedure.can_run_while_compiling())
    refuse(use, "problem.not_constant", {use.text});
  if (procedure.body == nullptr && procedure.builtin == nullptr && procedure.native < 0 &&
      !place_among(following_.provided, procedure))
    refuse(use, procedure.is_left_to_library ? "unsupported.library" : "problem.never_defined",
           {procedure.name});
  const auto [entry, is_new] = routines_.emplace(&procedure, static_cast<int>(jobs_.size()));
  if (is_new) jobs_.push_back({.procedure = &procedure});
  return entry->second;
}

std::optional<int> Generator::place_among(const std::vector<const Procedure*>& list,
                                          const Procedure& procedure) {
  const auto place = std::find(list.begin(), list.end(), &procedure);
  if (place == list.end()) return std::nullopt;
  return static_cast<int>(place - list.begin());
}

int Generator::routine_giving(const Expr& expression) {
  jobs_.push_back({.expression = &expression});
  return static_cast<int>(jobs_.size()) - 1;
}

int Generator::address_of(const Object& global, const Token& use) {
  const auto [entry, is_new] = addresses_.emplace(&global, static_cast<int>(program_.global_cells));
  if (!is_new) return entry->second;
  const bool is_fixed = global.type->unreferenced()->is_const && !global.is_being_initialised &&
                        (global.initial != nullptr || global.is_text);
  if (only_constants_ && !is_fixed) refuse(use, "problem.not_constant", {global.name});
  if (!global.is_defined) refuse(use, "problem.never_defined", {global.name});
  program_.has_state = program_.has_state || !global.type->is_const || global.owner != nullptr;
  program_.globals.emplace_back(&global, entry->second);
  if (global.is_text) program_.texts.emplace_back(program_.global_cells, global.text);
  // The cell after a static local says whether it has its value.
  program_.global_cells +=
      static_cast<std::size_t>(cells_in(global.type)) + (global.owner != nullptr ? 1 : 0);
  if (program_.global_cells >= max_memory_cells - 2)
    refuse(use, "fault.memory", {global.name, std::to_string(max_memory_cells)});
  if (global.initial == nullptr) return entry->second;
  if (is_set_late(global)) set_late_.push_back(&global);
  if (!is_set_where_declared(global)) jobs_.push_back({.global = &global});
  return entry->second;
}

std::shared_ptr<const Program> Generator::finish() {
  for (std::size_t i = 1; i < jobs_.size(); ++i) write_routine(i, Job(jobs_[i]));
  write_routine(0, {});
  // A struct may hold a list of itself, so layouts are numbered first and filled in here.
  // NOLINTNEXTLINE(modernize-loop-convert): filling one in may add more.
  for (std::size_t i = 0; i < layouts_to_fill_.size(); ++i) {
    const TypeRef type = layouts_to_fill_[i];
    Layout layout{static_cast<std::size_t>(cells_in(type))};
    const auto add_owner = [&](TypeRef owner, std::int64_t offset) {
      using Kind = Layout::Owner::Kind;
      if (!owns_memory(owner)) return;
      const bool is_array = owner->is(Sort::array);
      layout.owners.push_back(
          {owner->is(Sort::list)       ? Kind::list
           : owner->is(Sort::callable) ? Kind::callable
                                       : Kind::objects,
           static_cast<std::size_t>(offset),
           layout_of(is_array || owner->is(Sort::list) ? owner->element : owner),
           is_array ? static_cast<std::size_t>(owner->count) : 1});
    };
    if (type->is(Sort::record)) {
      for (const Field* field : type->record->fields) add_owner(field->type, field->offset);
    } else {
      add_owner(type, 0);
    }
    program_.layouts.push_back(std::move(layout));
  }
  link_program(program_);
  program_.sources = unit_.sources;
  program_.blamed_file = following_.blamed_file;
  program_.note_count = unit_.note_count;
  return std::make_shared<const Program>(std::move(program_));
}

void Generator::write_routine(std::size_t index, const Job& job) {
  locals_.clear();
  lives_.clear();
  returns_.clear();
  marked_ = nullptr;
  top_ = 0;
  frame_cells_ = 3;  // an instruction may name cells that it does not use
  const int start = here();
  if (job.procedure != nullptr) {
    write_procedure(*job.procedure);
  } else if (job.expression != nullptr) {
    allocate(std::max<std::int64_t>(1, cells_in(job.expression->type)));
    give_back(job.expression);
  } else if (job.global != nullptr) {
    start_statement(*job.global->token);
    initialise_lasting(*job.global, addresses_[job.global]);
    give_back(nullptr);
  } else {
    write_start();
  }
  for (const int instruction : returns_) land({instruction}, here());
  program_.routines.resize(jobs_.size());
  program_.routines[index] = {start, here() - start, frame_cells_};
}

void Generator::write_procedure(const Procedure& procedure) {
  site_ = {.place = *procedure.token};
  const int first_argument = allocate(cells_in(procedure.result)) + cell_count(procedure.result);
  if (procedure.body == nullptr) {
    // A call reaches a builtin or a native directly. This is for a pointer to one.
    allocate(tagged_cells);
    if (procedure.builtin != nullptr) {
      emit(Opcode::builtin, 0, first_argument, 0,
           static_cast<int>(procedure.builtin - builtins().data()),
           static_cast<int>(procedure.parameters.front().type->number));
    } else if (const std::optional<int> place = place_among(following_.provided, procedure)) {
      for (const Parameter& parameter : procedure.parameters) allocate(cells_in(parameter.type));
      emit(Opcode::call_native, 0, native_index("__ask_host"), 0, *place);
    } else {
      emit(Opcode::call_native, 0, procedure.native, 0, no_layout);
    }
    give_back(nullptr);
    return;
  }
  if (procedure.self != nullptr) locals_[procedure.self] = {.offset = allocate(1), .is_set = true};
  for (const Object* argument : procedure.arguments) {
    const int cell = allocate(cells_in(argument->type));
    locals_[argument] = {.offset = cell, .start = cell, .is_set = true};
  }
  for (const Object* argument : procedure.arguments) {
    if (!argument->type->is_reference() && (argument->escapes || owns_memory(argument->type)))
      begin_life(locals_[argument], allocate(1), argument->type, true);
  }
  if (const std::optional<int> place = place_among(following_.listened, procedure))
    emit(Opcode::call_native, 0, native_index("__ask_host"), 0, *place);
  mark_entry(procedure);
  for (const Stmt* inner : procedure.body->body) statement(*inner);
  site_ = {.place = *procedure.body->last};
  if (procedure.result->is(Sort::nothing)) {
    give_back(nullptr);
  } else {
    emit(Opcode::no_return);
  }
}

void Generator::write_start() {
  // A compiler may or may not have worked these out beforehand, so they start with no value.
  for (const Object* lasting : set_late_) {
    site_ = {.place = *lasting->token};
    fill({Location::Kind::global, addresses_[lasting]}, cells_in(lasting->type), unset_cell);
    top_ = 0;
  }
  std::vector<std::tuple<bool, int, int>> calls;
  for (std::size_t i = 1; i < jobs_.size(); ++i) {
    if (const Object* global = jobs_[i].global)
      calls.emplace_back(is_set_late(*global), global->serial, static_cast<int>(i));
  }
  std::sort(calls.begin(), calls.end());
  for (const auto& [is_late, serial, routine] : calls) {
    site_ = {.place = *jobs_[static_cast<std::size_t>(routine)].global->token};
    emit(Opcode::call, 0, routine);
  }
  give_back(nullptr);
}

void Generator::count_work() {
  if (++work_ > max_compile_work) refuse(site_.place, "limit.work");
}

int Generator::emit(Opcode opcode, int a, int b, int c, int d, int e) {
  count_work();
  const bool starts_statement =
      statement_ && statement_->file != library_file && !following_.moments;
  program_.code.push_back({opcode, starts_statement, 0, a, b, c, d, e});
  program_.sites.push_back(site_);
  if (starts_statement) program_.sites.back().statement = *statement_;
  statement_.reset();
  return here() - 1;
}

// The next instructions' faults are this expression's.
void Generator::blame(const Expr& expression) {
  site_ = {.place = expression.place()};
  const Expr* object = &expression;
  while (object->a != nullptr && (object->form == Form::read || object->form == Form::member))
    object = object->a;
  const Expr* subject = expression.form == Form::element ? expression.a
                        : object->form == Form::element  ? object->a
                                                         : nullptr;
  // A vector's own list stands where the whole v[i] does.
  while (subject != nullptr && subject->last == object->last && subject->first == object->first)
    subject = subject->a;
  if (subject != nullptr) site_.subject = subject->place();
}

void Generator::land(const Jumps& jumps, int target) {
  for (const int jump : jumps) program_.code[static_cast<std::size_t>(jump)].c = target - jump - 1;
}

int Generator::allocate(std::int64_t cells) {
  if (top_ + cells >= static_cast<std::int64_t>(max_memory_cells))
    refuse(site_.place, "fault.memory", {"", std::to_string(max_memory_cells)});
  const int first = std::exchange(top_, top_ + static_cast<int>(cells));
  frame_cells_ = std::max(frame_cells_, top_);
  return first;
}

// Frees the cells from `mark` on, which the instruction reads before it writes its result.
int Generator::result_cell(int hint, int mark, std::int64_t cells) {
  top_ = mark;
  return hint != anywhere ? hint : allocate(cells);
}

int Generator::pooled(Cell constant) {
  const auto [entry, is_new] = pool_.emplace(constant, static_cast<int>(program_.constants.size()));
  if (is_new) program_.constants.push_back(constant);
  return entry->second;
}

// In a loop, constants are put into cells once, before it starts.
int Generator::constant(Cell value, int hint) {
  if (hint == anywhere && loop_constants_start_ != anywhere) {
    const auto index =
        std::find(loop_constants_.begin(), loop_constants_.end(), value) - loop_constants_.begin();
    if (static_cast<std::size_t>(index) < most_loop_constants) {
      if (index == std::ssize(loop_constants_)) loop_constants_.push_back(value);
      return loop_constants_start_ + static_cast<int>(index);
    }
  }
  const int cell = result_cell(hint, top_);
  emit(Opcode::constant, cell, 0, static_cast<int>(value), static_cast<int>(value >> 32));
  return cell;
}

int Generator::layout_of(TypeRef type) {
  const auto [entry, is_new] = layouts_.emplace(type->plain, static_cast<int>(layouts_.size()));
  if (is_new) layouts_to_fill_.push_back(type->plain);
  return entry->second;
}

std::shared_ptr<const Program> generate_program(const Unit& unit,
                                                std::span<const Procedure* const> entries,
                                                const Following& following) {
  Generator generator(unit, false, following);
  for (const Procedure* entry : entries) generator.routine_of(*entry, *entry->token);
  // As for a linker, a missing definition counts even where nothing calls its user.
  for (const Procedure& procedure : unit.procedures) {
    if (procedure.is_always_linked) generator.routine_of(procedure, *procedure.token);
  }
  for (const Object* global : unit.globals) generator.address_of(*global, *global->token);
  return generator.finish();
}

std::shared_ptr<const Program> generate_entry(const Unit& unit, const Procedure& entry,
                                              const Following& following) {
  Generator generator(unit, false, following);
  generator.routine_of(entry, *entry.token);
  return generator.finish();
}

Cell compute_constant(const Unit& unit, const Expr& expression, std::int64_t& steps) {
  Generator generator(unit, true);
  const int routine = generator.routine_giving(expression);
  const std::shared_ptr<const Program> program = generator.finish();
  constexpr std::int64_t steps_to_write_an_instruction = 20;
  steps -= steps_to_write_an_instruction * std::ssize(program->code) +
           static_cast<std::int64_t>(program->global_cells);
  Machine machine(program);
  Machine::Status status = machine.run(steps);
  if (status == Machine::Status::finished) {
    machine.start(routine, {});
    status = machine.run(steps);
  }
  if (status == Machine::Status::finished && steps >= 0) {
    const std::span result =
        std::span(machine.memory().cells)
            .subspan(program->global_cells, static_cast<std::size_t>(cells_in(expression.type)));
    if (expression.leaves_gaps && std::count(result.begin(), result.end(), unset_cell) > 0)
      throw Refusal(expression.place(),
                    {"problem.constant_fails", {}, {{"problem.constant_has_gaps"}}});
    return machine.result();
  }
  if (!machine.fault()) refuse(expression.place(), "limit.constant");
  throw Refusal(expression.place(),
                {"problem.constant_fails", {}, {machine.fault().value_or(Problem{}).message}});
}

}  // namespace shmup::cpp
