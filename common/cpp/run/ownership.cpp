#include "common/cpp/run/ownership.h"

#include <algorithm>

namespace shmup::cpp {
namespace {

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
    // Only data that a dangling reference has tangled could go round for ever.
    if (waiting.empty() || steps > 4 * static_cast<std::int64_t>(max_memory_cells)) return steps;
  }
}

}  // namespace

Cell allocate_elements(Memory& memory, Cell capacity, std::size_t element_cells) {
  const Cell wanted = std::min<Cell>(capacity, max_memory_cells) * element_cells + 1;
  const auto count = static_cast<std::size_t>(std::min<Cell>(wanted, max_memory_cells + 1));
  const Cell block = memory.allocate(count);
  std::fill_n(memory.reach(block, count), count, spare_cell);
  return block;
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
