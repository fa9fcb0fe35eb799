#include "common/cpp/library/natives.h"

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstdlib>

#include "common/cpp/library/printing.h"
#include "common/cpp/run/ownership.h"

namespace shmup::cpp {
namespace {

// A list in the machine's memory, seen from a native.
class ListAt {
 public:
  ListAt(NativeCall& call, Cell reference, std::size_t element_cells)
      : call_(call), reference_(reference), stride_(element_cells) {
    if (holds_no_value(header()[1])) Memory::halt_on_value(header()[1]);
  }
  ListAt(NativeCall& call, Cell reference) : ListAt(call, reference, call.element().cells) {}

  Cell block() const { return header()[0]; }
  std::size_t size() const { return static_cast<std::size_t>(header()[1] & address_mask); }
  Cell* element(std::size_t index, std::size_t count) const {
    return call_.memory.reach(block() + index * stride_, count * stride_);
  }

  void reserve(Cell capacity) {
    if (capacity <= header()[2] && block() != 0) return;
    const Cell larger = allocate_elements(call_.memory, capacity, stride_);
    const std::size_t count = size() * stride_;
    if (count > 0) std::copy_n(element(0, size()), count, call_.memory.reach(larger, count));
    call_.memory.release(block());
    call_.steps += static_cast<std::int64_t>(capacity * stride_);
    header()[0] = larger;
    header()[2] = capacity;
  }

  // Makes room for `count` elements, growing as GCC's vector does.
  Cell* open(Cell index, std::size_t count) {
    const std::size_t old_size = size();
    if (index > old_size) halt("fault.index.past_end");
    if (old_size + count > header()[2] || block() == 0)
      reserve(old_size + std::max(old_size, count));
    Cell* const first = element(0, old_size + count);
    Cell* const gap = first + index * stride_;
    std::copy_backward(gap, first + old_size * stride_, first + (old_size + count) * stride_);
    call_.steps += static_cast<std::int64_t>((old_size + count - index) * stride_);
    header()[1] = old_size + count;
    return gap;
  }

  void close(Cell index, Cell count) {
    const std::size_t old_size = size();
    if (count == 0) return;
    if (old_size == 0) halt("fault.index.nothing_to_remove");
    if (index > old_size || count > old_size - index) halt("fault.index.past_end");
    if (!call_.element().owners.empty()) {
      call_.steps +=
          destroy_owned(call_.memory, call_.program,
                        {block() + index * stride_, call_.layout, static_cast<std::size_t>(count)});
    }
    Cell* const first = element(0, old_size);
    Cell* const end = first + old_size * stride_;
    std::fill(std::copy(first + (index + count) * stride_, end, first + index * stride_), end,
              removed_cell);
    call_.steps += static_cast<std::int64_t>((old_size - index) * stride_);
    header()[1] = old_size - count;
  }

 private:
  Cell* header() const { return call_.memory.reach(reference_, list_cells); }

  NativeCall& call_;
  Cell reference_;
  std::size_t stride_;
};

void move_in(NativeCall& call, Cell index, std::size_t value) {
  Cell* const gap = ListAt(call, call[0]).open(index, 1);
  const std::size_t cells = call.element().cells;
  std::copy_n(call.memory.reach(call.address_of(value), cells), cells, gap);
}

// Nearly always there is room, and nothing has to move.
void push_element(NativeCall& call) {
  Cell* const header = call.memory.reach(call[0], list_cells);
  const bool has_room = header[1] < header[2] && header[2] <= max_memory_cells;
  if (!has_room) return move_in(call, ListAt(call, call[0]).size(), 1);
  const std::size_t cells = call.element().cells;
  std::copy_n(call.memory.reach(call.address_of(1), cells), cells,
              call.memory.reach(header[0] + header[1] * cells, cells));
  call.steps += static_cast<std::int64_t>(cells);
  ++header[1];
}

void splice_list(NativeCall& call) {
  const ListAt added(call, call.address_of(2));
  const std::size_t count = added.size();
  if (count > 0) {
    Cell* const gap = ListAt(call, call[0]).open(call[1], count);
    std::copy_n(added.element(0, count), count * call.element().cells, gap);
  }
  call.memory.release(added.block());
}

void end_with_zero(NativeCall& call) {
  const ListAt text(call, call[2], 1);
  // Giving it a block would change its iterators. Until it has one, its size serves as the zero.
  if (text.block() != 0) *text.element(text.size(), 1) = 0;
  call[0] = text.block() != 0 ? text.block() : call[2] + 1;
  call[1] = bounds_cell(0, text.size() + 1);
}

void narrow_pointer(NativeCall& call) {
  const Bounds bounds = bounds_in(call[3]);
  const Cell index = whole_cell(bounds.index);
  if (index > bounds.count || call[4] > bounds.count - index) halt("fault.index.past_end");
  call[0] = call[2] + index * call.element().cells;
  call[1] = bounds_cell(0, call[4]);
}

void check_writable(const NativeCall& call, Cell reference) {
  const auto& texts = call.program.texts;
  const auto text =
      std::partition_point(texts.begin(), texts.end(), [reference](const auto& other) {
        return lasting_key + other.first + other.second.size() < reference;
      });
  if (text != texts.end() && lasting_key + text->first <= reference) halt("fault.literal");
}

// For memset and memcpy, which would wreck an object that owns memory.
Cell* object_at(NativeCall& call, std::size_t reference) {
  if (!call.element().owners.empty()) halt("unsupported.bytes");
  call.steps += static_cast<std::int64_t>(call.element().cells);
  if (reference == 0) check_writable(call, call[0]);
  return call.memory.reach_object(call[reference], call.element().cells);
}

// Assigns even what has a const member.
void replace_object(NativeCall& call) {
  const std::size_t cells = call.element().cells;
  Cell* const object = call.memory.reach_object(call[0], cells);
  call.steps += static_cast<std::int64_t>(cells) +
                destroy_owned(call.memory, call.program, {call[0], call.layout});
  std::copy_n(call.memory.reach(call.address_of(1), cells), cells, object);
}

void box_callable(NativeCall& call) {
  const std::size_t cells = call.element().cells;
  const Cell block = call.memory.allocate(cells);
  std::copy_n(call.memory.reach(call.address_of(callable_cells), cells), cells,
              call.memory.reach(block, cells));
  call[0] = block;
  call[1] = whole_cell(call.layout);
}

void write_out(NativeCall& call, const std::string& text) {
  if (call.output.size() + text.size() > max_output_bytes)
    halt("fault.endless_loop.output", {std::to_string(max_output_bytes >> 20)});
  call.output += text;
}

void print_format(NativeCall& call, bool shown, std::size_t format) {
  const std::string text = formatted(call, format);
  if (shown) write_out(call, text);
  call[0] = text.size();
}

void write_list(NativeCall& call) {
  const ListAt list(call, call[0], 1);
  std::string text(list.size(), ' ');
  for (std::size_t i = 0; i < text.size(); ++i) text[i] = static_cast<char>(*list.element(i, 1));
  call.steps += static_cast<std::int64_t>(text.size());
  write_out(call, text);
}

void format_into_list(NativeCall& call) {
  const std::string text = formatted(call, 1);
  ListAt list(call, call[0], 1);
  Cell* cell = list.open(list.size(), text.size());
  for (const char byte : text) *cell++ = whole_cell(static_cast<signed char>(byte));
}

void format_into_array(NativeCall& call, Cell room, std::size_t format) {
  const std::string text = formatted(call, format);
  const auto count = static_cast<std::size_t>(std::min<Cell>(text.size() + 1, room));
  const Bounds bounds = bounds_in(call[2]);
  const Cell index = whole_cell(bounds.index);
  call[0] = text.size();
  if (count == 0) return;
  if (index > bounds.count || count > bounds.count - index) halt("fault.index.past_end");
  check_writable(call, call[1]);
  Cell* const cells = call.memory.reach_object(call[1] + index, count);
  for (std::size_t i = 0; i + 1 < count; ++i)
    cells[i] = whole_cell(static_cast<signed char>(text[i]));
  cells[count - 1] = 0;
}

// The result is the number, how many characters it took, and whether it was out of range.
template <typename Read>
void read_number(NativeCall& call, Read read) {
  const std::string text = c_string(call, 3);
  char* end = nullptr;
  errno = 0;
  call[0] = read(text.c_str(), &end);
  call[1] = whole_cell(end - text.c_str());
  call[2] = errno == ERANGE ? 1 : 0;
}

void read_whole(NativeCall& call) {
  read_number(call, [base = call[5]](const char* text, char** end) {
    const bool is_sound = base <= 36 && base != 1;
    // With any other base nothing is read, as from an empty text.
    *end = const_cast<char*>(text);
    return is_sound ? whole_cell(std::strtoll(text, end, static_cast<int>(base))) : 0;
  });
}

void read_real(NativeCall& call) {
  read_number(call, [single = call[5] != 0](const char* text, char** end) {
    return real_cell(single ? std::strtof(text, end) : std::strtod(text, end));
  });
}

void take_number(NativeCall& call) {
  if (call.numbers.empty()) halt("fault.index.past_end");
  call[0] = real_cell(call.numbers.back());
  call.numbers.pop_back();
}

void put_number(NativeCall& call) {
  if (call.numbers.size() >= max_memory_cells) halt("fault.memory");
  call.numbers.push_back(real_in(call[0]));
}

void fail_with_key(NativeCall& call) {
  throw Halt(
      {c_string(call, 0), {std::to_string(whole_in(call[2])), std::to_string(whole_in(call[3]))}});
}

// The declarations in std/ give each one's arguments.
constexpr Native native_table[] = {
    {"__reserve", [](NativeCall& call) { ListAt(call, call[0]).reserve(call[1]); }},
    {"__push", push_element},
    {"__insert", [](NativeCall& call) { move_in(call, call[1], 2); }},
    {"__erase", [](NativeCall& call) { ListAt(call, call[0]).close(call[1], call[2]); }},
    {"__splice", splice_list},
    {"__end_with_zero", end_with_zero},
    {"__narrow", narrow_pointer},
    {"__zero", [](NativeCall& call) { std::fill_n(object_at(call, 0), call.element().cells, 0); }},
    {"__unset",
     [](NativeCall& call) {
       std::fill_n(call.memory.reach(call[0], call.element().cells), call.element().cells,
                   unset_cell);
     }},
    {"__copy",
     [](NativeCall& call) {
       std::copy_n(object_at(call, 1), call.element().cells, object_at(call, 0));
     }},
    {"__check_writable", [](NativeCall& call) { check_writable(call, call[0]); }},
    {"__replace", replace_object},
    {"__box", box_callable},
    {"__write", write_list},
    {"__format", format_into_list},
    {"__read_whole", read_whole},
    {"__read_real", read_real},
    {"__take_number", take_number},
    {"__put_number", put_number},
    {"__ask_host",
     [](NativeCall& call) { call.host ? call.host(call) : halt("fault.null.function"); }},
    {"__not_constant", [](NativeCall&) { halt("problem.constant_calls"); }},
    {"__fail", fail_with_key},
    {"printf", [](NativeCall& call) { print_format(call, true, 1); }},
    {"fprintf", [](NativeCall& call) { print_format(call, call[1] == 1, 2); }},
    {"sprintf", [](NativeCall& call) { format_into_array(call, ~Cell{0}, 3); }},
    {"snprintf", [](NativeCall& call) { format_into_array(call, call[3], 4); }},
    {"ldexp",
     [](NativeCall& call) {
       call[0] = real_cell(std::ldexp(real_in(call[1]), static_cast<int>(whole_in(call[2]))));
     }},
    {"exit", [](NativeCall& call) { call.ends_program = true; }},
};

}  // namespace

std::span<const Native> natives() {
  return native_table;
}

int native_index(std::string_view name) {
  const auto named = [name](const Native& native) { return native.name == name; };
  return static_cast<int>(std::find_if(std::begin(native_table), std::end(native_table), named) -
                          std::begin(native_table));
}

}  // namespace shmup::cpp
