// New objects, and calls.
#include "common/cpp/generate/generator.h"
#include "common/cpp/library/natives.h"

namespace shmup::cpp {
namespace {

enum class Turn : std::uint8_t { in_order, found_then_copied, late_copy, late_move };

// GCC copies a plain struct only as it calls. And where our templates take a value, the real ones
// mostly take a reference.
Turn turn_of(const Expr& call, const Expr& argument) {
  const Procedure* const called = call.procedure;
  const bool is_ours = called != nullptr && called->token->in_library();
  // The real ones take a text in an array as it is, and make no string of it.
  const Expr& made = argument.form == Form::refer && argument.a->form == Form::temporary
                         ? *argument.a->a
                         : argument;
  if (is_ours && made.form == Form::construct && made.items.size() == 1 &&
      made.items[0]->type->is(Sort::pointer) && !made.items[0]->has_effects &&
      made.first == made.items[0]->first)
    return Turn::late_copy;
  if (argument.form != Form::read) return Turn::in_order;
  const bool is_template =
      is_ours &&
      (called->is_instance || (called->record != nullptr && called->record->generic != nullptr));
  if (argument.has_effects)
    return is_template && argument.note < 0 ? Turn::found_then_copied : Turn::in_order;
  const Expr* whole = argument.a;
  while (whole->form == Form::member) whole = whole->a;
  if (is_template) return argument.flag ? Turn::late_move : Turn::late_copy;
  const bool is_plain = argument.type->is(Sort::record) && !owns_memory(argument.type);
  return is_plain && whole->form == Form::variable ? Turn::late_copy : Turn::in_order;
}

}  // namespace

// The gaps of a part are those of the whole, which is marked as unset once. A global starts as
// zero.
void Generator::initialise(Location location, const Expr& initial, bool is_part) {
  count_work();
  const int mark = top_;
  const bool in_frame = location.kind == Location::Kind::frame;
  const bool builds = initial.form == Form::aggregate || initial.form == Form::construct;
  blame(initial);
  if (builds && initial.flag && location.kind != Location::Kind::global) {
    fill(location, cells_in(initial.type), 0);
  } else if (builds && initial.leaves_gaps && in_frame && !is_part) {
    fill(location, cells_in(initial.type), unset_cell);
  }
  if (initial.form == Form::aggregate) {
    for (const Expr* part : initial.items) initialise_part(location, *part);
  } else if (initial.form == Form::construct) {
    construct(location, initial);
  } else if (initial.form == Form::sequence) {
    discard(*initial.a);
    initialise(location, *initial.b, is_part);
  } else if (initial.form == Form::choose && !initial.is_constant) {
    Jumps otherwise;
    jump_if(*initial.a, false, otherwise);
    initialise(location, *initial.b, is_part);
    const int to_end = emit(Opcode::jump);
    land(otherwise, here());
    initialise(location, *initial.c, is_part);
    land({to_end}, here());
  } else if (in_frame) {
    value_into(initial, location.offset);
  } else {
    store(location, initial.type, value(initial));
  }
  top_ = mark;
}

void Generator::initialise_part(Location whole, const Expr& part) {
  const Location first = whole.moved(part.offset);
  if (part.count == 1) return initialise(first, *part.a, true);
  const int cursor = allocate(2);
  const int stride = cell_count(part.a->type);
  move(cursor, reference_to(first, cursor), 1);
  emit(Opcode::offset, cursor + 1, cursor, static_cast<int>(part.count) * stride);
  const int body = here();
  full_expression(*part.a, [&] {
    initialise({Location::Kind::indirect, 0, cursor}, *part.a, true);
  });
  land({emit(Opcode::each_next, cursor, 0, 0, stride)}, body);
  top_ = cursor;
}

void Generator::construct(Location location, const Expr& construction) {
  const Procedure& constructor = *construction.procedure;
  const int self = allocate(1);
  pass_arguments(construction, constructor.parameters.size(), self + 1);
  // An argument or a result is moved once it is built, so its address dangles from then on.
  const bool is_passing = location.kind == Location::Kind::frame &&
                          location.reference == anywhere && construction.keeps_self;
  if (is_passing) {
    emit(Opcode::begin_life, self, location.offset, no_layout);
  } else {
    move(self, reference_to(location, self), 1);
  }
  emit_call(constructor, construction, self);
  if (is_passing) emit(Opcode::end_lives, self);
}

int Generator::list(const Expr& list) {
  const int header = allocate(list_cells);
  fill({.offset = header}, list_cells, 0);
  const auto call_on_list = [&](const char* native, const auto& pass_argument) {
    const int frame = allocate(1);
    pass_argument();
    emit(Opcode::frame_address, frame, header);
    blame(list);
    emit(Opcode::call_native, frame, native_index(native), 0, layout_of(list.type->element));
    top_ = frame;
  };
  if (!list.items.empty())
    call_on_list("__reserve", [&] { constant(list.items.size(), allocate(1)); });
  for (const Expr* item : list.items)
    call_on_list("__push", [&] { initialise({.offset = allocate(cells_in(item->type))}, *item); });
  return header;
}

int Generator::callable(const Expr& callable) {
  const int frame = allocate(callable_cells);
  initialise({.offset = allocate(cells_in(callable.a->type))}, *callable.a);
  blame(callable);
  emit(Opcode::call_native, frame, native_index("__box"), 0, layout_of(callable.a->type));
  constant(whole_cell(routine_of(*callable.procedure, *callable.first)), frame + 2);
  top_ = frame + callable_cells;
  return frame;
}

int Generator::call(const Expr& call, int hint) {
  const int mark = top_;
  const int result_cells = cell_count(call.type);
  const Procedure* const procedure = call.procedure;
  const bool on_callable = procedure == nullptr && call.a->type->is(Sort::callable);
  int target = anywhere;
  const Location held = on_callable ? locate(*call.a) : Location{};
  if (on_callable) {
    target = allocate(callable_cells);
  } else if (procedure == nullptr) {
    target = allocate(2);
    value_into(*call.a, target);
  }
  // A result that is wanted at the top of the frame can be built there.
  const int frame = hint != anywhere && hint + result_cells == top_ ? hint : allocate(result_cells);
  const int self = on_callable ? allocate(1) : anywhere;
  const std::size_t fixed =
      procedure == nullptr || !procedure->is_variadic
          ? call.items.size()
          : procedure->parameters.size() + (procedure->self_type != nullptr ? 1 : 0);
  pass_arguments(call, fixed, top_);
  if (procedure != nullptr) {
    emit_call(*procedure, call, frame);
  } else {
    blame(call);
    // An argument may have given it another function to hold.
    if (on_callable) {
      move(target, load(held, call.a->type, target), callable_cells);
      move(self, target, 1);
    }
    emit(Opcode::call_indirect, frame, on_callable ? target + 2 : target);
  }
  top_ = frame == hint ? mark : frame + result_cells;
  return frame;
}

void Generator::pass_arguments(const Expr& call, std::size_t fixed, int first_cell) {
  const std::size_t count = call.items.size();
  const bool is_variadic = call.procedure != nullptr && call.procedure->is_variadic;
  std::vector<int> cells;
  top_ = first_cell;
  for (std::size_t i = 0; i < fixed; ++i) cells.push_back(allocate(cells_in(call.items[i]->type)));
  if (is_variadic) constant(count - fixed, allocate(1));
  for (std::size_t i = fixed; i < count; ++i) cells.push_back(allocate(tagged_cells) + 1);

  const auto pass = [&](std::size_t i) {
    const Expr& argument = *call.items[i];
    const TypeRef type = argument.type;
    if (i < fixed || type->is_scalar()) {
      initialise({.offset = cells[i]}, argument);
    } else {
      discard(argument);
    }
    if (i < fixed) return;
    const bool is_text = type->is(Sort::pointer) && type->element->is(Sort::number) &&
                         type->element->number != Type::boolean &&
                         bits_in(type->element->number) == 8;
    constant(type->is_numeric()  ? static_cast<Cell>(type->number)
             : is_text           ? text_tag
             : type->is_scalar() ? pointer_tag
                                 : object_tag,
             cells[i] - 1);
  };
  const bool has_object =
      call.form == Form::call && call.procedure != nullptr && call.procedure->self_type != nullptr;
  const std::size_t forwards = call.order == Order::forwards                  ? count
                               : has_object && call.order != Order::backwards ? 1
                                                                              : 0;
  for (std::size_t i = 0; i < forwards; ++i) pass(i);
  std::vector<std::pair<std::size_t, Location>> found;
  for (std::size_t i = count; i-- > forwards;) {
    const Turn turn = i < fixed ? turn_of(call, *call.items[i]) : Turn::in_order;
    if (turn == Turn::in_order) pass(i);
    if (turn == Turn::found_then_copied) found.emplace_back(i, locate(*call.items[i]->a));
  }
  for (const auto& [i, location] : found)
    move(cells[i], read_at(location, *call.items[i], cells[i], top_),
         cells_in(call.items[i]->type));
  for (const Turn turn : {Turn::late_copy, Turn::late_move}) {
    for (std::size_t i = fixed; i-- > forwards;) {
      if (turn_of(call, *call.items[i]) == turn) pass(i);
    }
  }
}

void Generator::emit_call(const Procedure& called, const Expr& call, int frame) {
  const Procedure& procedure = called.same_as != nullptr ? *called.same_as : called;
  blame(call);
  if (const std::optional<int> place = place_among(following_.provided, procedure)) {
    emit(Opcode::call_native, frame, native_index("__ask_host"), 0, *place);
  } else if (only_constants_ && !procedure.can_run_while_compiling()) {
    // It matters only if it is reached.
    emit(Opcode::call_native, frame, native_index("__not_constant"), 0, no_layout);
  } else if (procedure.native < 0) {
    if (!procedure.token->in_library()) {
      if (Moment* const moment = mark(Moment::Kind::calling, *call.first, *call.last))
        moment->name = procedure.name;
    }
    emit(Opcode::call, frame, routine_of(procedure, *call.first));
  } else {
    emit(Opcode::call_native, frame, procedure.native, 0,
         procedure.native_element != nullptr ? layout_of(procedure.native_element) : no_layout);
  }
}

}  // namespace shmup::cpp
