#include "common/cpp/run/ownership.h"

#include <algorithm>
#include <utility>

namespace shmup::cpp {
namespace {

// Only data that a dangling reference has tangled could go round for ever.
constexpr std::int64_t most_steps_of_a_walk = 4 * static_cast<std::int64_t>(max_memory_cells);

const Layout& layout_in(const Program& program, Cell index) {
  if (index >= program.layouts.size()) halt("fault.uninitialised");
  return program.layouts[static_cast<std::size_t>(index)];
}

// Calls `visit` with the reference of each owner that has a block, and with what the block holds.
// It goes on into the objects that `visit` gives back.
template <typename Visit>
std::int64_t walk_owners(Memory& memory, const Program& program, Objects first, Visit visit) {
  std::int64_t steps = 0;
  std::vector<Objects> waiting;
  for (Objects objects = first;; objects = waiting.back(), waiting.pop_back()) {
    const Layout& layout = layout_in(program, whole_cell(objects.layout));
    for (const Layout::Owner& owner : layout.owners) {
      for (std::size_t i = 0; i < objects.count; ++i, ++steps) {
        const Cell at = objects.reference + i * layout.cells + owner.offset;
        Objects inner{at, owner.layout, owner.count};
        if (owner.kind != Layout::Owner::Kind::objects) {
          const Cell* const header = memory.reach(at, list_cells);
          if (header[0] == 0 || holds_no_value(header[0])) continue;
          const bool is_list = owner.kind == Layout::Owner::Kind::list;
          inner = {header[0], is_list ? owner.layout : static_cast<int>(header[1]),
                   is_list ? static_cast<std::size_t>(header[1] & address_mask) : 1};
          inner = visit(at, inner, is_list, steps);
        }
        if (inner.count > 0 && !layout_in(program, whole_cell(inner.layout)).owners.empty())
          waiting.push_back(inner);
      }
    }
    if (waiting.empty() || steps > most_steps_of_a_walk) return steps;
  }
}

struct ListPair {
  Cell before;
  Cell after;
  int layout;  // of their elements
};

// Each list of `old` that has room for its twin in `replacement`, after the lists inside it.
std::vector<ListPair> lists_with_room(Memory& memory, const Program& program, Objects old,
                                      Cell replacement) {
  std::vector<ListPair> lists;
  std::vector<std::pair<Objects, Cell>> waiting{{old, replacement}};
  for (std::int64_t steps = 0; !waiting.empty() && steps <= most_steps_of_a_walk;) {
    const auto [objects, twins] = waiting.back();
    waiting.pop_back();
    const Layout& layout = layout_in(program, whole_cell(objects.layout));
    for (const Layout::Owner& owner : layout.owners) {
      for (std::size_t i = 0; i < objects.count; ++i, ++steps) {
        const std::size_t offset = i * layout.cells + owner.offset;
        const ListPair pair{objects.reference + offset, twins + offset, owner.layout};
        if (owner.kind == Layout::Owner::Kind::objects)
          waiting.push_back({{pair.before, owner.layout, owner.count}, pair.after});
        if (owner.kind != Layout::Owner::Kind::list) continue;
        const Cell* const before = memory.reach(pair.before, list_cells);
        const Cell* const after = memory.reach(pair.after, list_cells);
        if (!memory.is_alive(before[0]) || after[1] > before[2]) continue;
        lists.push_back(pair);
        const auto shared = static_cast<std::size_t>(std::min(before[1], after[1]) & address_mask);
        waiting.push_back({{before[0], owner.layout, shared}, after[0]});
      }
    }
  }
  std::reverse(lists.begin(), lists.end());
  return lists;
}

}  // namespace

Cell allocate_elements(Memory& memory, Cell capacity, std::size_t element_cells) {
  const Cell wanted = std::min<Cell>(capacity, max_memory_cells) * element_cells + 1;
  const auto count = static_cast<std::size_t>(std::min<Cell>(wanted, max_memory_cells + 1));
  const Cell block = memory.allocate(count);
  std::fill_n(memory.reach(block, count), count, spare_cell);
  return block;
}

std::int64_t keep_blocks(Memory& memory, const Program& program, Objects old, Cell replacement) {
  std::int64_t steps = 0;
  for (const ListPair& pair : lists_with_room(memory, program, old, replacement)) {
    Cell* const before = memory.reach(pair.before, list_cells);
    Cell* const after = memory.reach(pair.after, list_cells);
    const std::size_t stride = layout_in(program, whole_cell(pair.layout)).cells;
    const auto old_size = static_cast<std::size_t>(before[1] & address_mask);
    const std::size_t count = static_cast<std::size_t>(after[1] & address_mask) * stride;
    steps += destroy_owned(memory, program, {before[0], pair.layout, old_size});
    std::fill_n(memory.reach(before[0], old_size * stride), old_size * stride, removed_cell);
    if (count > 0)
      std::copy_n(memory.reach(after[0], count), count, memory.reach(before[0], count));
    memory.release(std::exchange(after[0], before[0]));
    after[2] = before[2];
    std::fill_n(before, list_cells, 0);
    steps += static_cast<std::int64_t>(old_size * stride + count) + 1;
  }
  return steps;
}

std::int64_t clone_owned(Memory& memory, const Program& program, Objects objects) {
  const auto copy = [&](Cell owner, Objects held, bool is_list, std::int64_t& steps) {
    const std::size_t element_cells = layout_in(program, whole_cell(held.layout)).cells;
    const std::size_t count = held.count * element_cells;
    const Cell block = allocate_elements(memory, held.count, element_cells);
    std::copy_n(memory.reach(held.reference, count), count, memory.reach(block, count));
    Cell* const header = memory.reach(owner, list_cells);
    header[0] = held.reference = block;
    if (is_list) header[2] = held.count;
    steps += static_cast<std::int64_t>(count) + 10;
    return held;
  };
  return walk_owners(memory, program, objects, copy);
}

std::int64_t destroy_owned(Memory& memory, const Program& program, Objects objects) {
  const auto free = [&](Cell, Objects held, bool, std::int64_t&) {
    if (!memory.is_alive(held.reference)) return Objects{.count = 0};
    memory.release(held.reference);
    // Nothing is allocated during the walk, so a freed block's cells are still as they were.
    held.reference = lasting_key | (held.reference & address_mask);
    return held;
  };
  return walk_owners(memory, program, objects, free);
}

std::int64_t disown(Memory& memory, const Program& program, Objects objects) {
  return walk_owners(memory, program, objects, [&](Cell owner, Objects, bool, std::int64_t&) {
    std::fill_n(memory.reach(owner, list_cells), list_cells, 0);
    return Objects{.count = 0};
  });
}

}  // namespace shmup::cpp
