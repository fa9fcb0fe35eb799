#include "common/cpp/run/memory.h"

#include <algorithm>
#include <bit>

namespace shmup::cpp {
namespace {

// A key is a slot and, above it, how often that slot was used before.
constexpr int slot_bits = 22;
constexpr Cell key_mask = (Cell{1} << (64 - address_bits)) - 1;
constexpr Cell no_key = ~Cell{0};

// Four sizes to each doubling, so that under a fifth of a block is wasted.
std::size_t cells_of_class(std::size_t size_class) {
  return (4 + size_class % 4) << (size_class / 4) >> 1;
}

std::size_t class_for(std::size_t count) {
  const std::size_t doublings = std::bit_width(count);
  std::size_t size_class = doublings < 3 ? 1 : 4 * (doublings - 2);
  while (cells_of_class(size_class) < count) ++size_class;
  return size_class;
}

}  // namespace

void halt(const char* key, std::vector<std::string> details) {
  throw Halt({key, std::move(details)});
}

Memory::Memory() : cells(64), keys{no_key, lasting_key >> address_bits}, class_of_slot_(2) {}

void Memory::halt_out_of_memory() const {
  halt(limit_ < max_memory_cells ? "fault.memory.limited" : "fault.memory",
       {std::to_string(limit_)});
}

void Memory::make_room(std::size_t stack, std::size_t heap) {
  if (stack + heap > limit_) halt_out_of_memory();
  if (const std::size_t size = cells.size(); stack + heap > size) {
    // Heap addresses count down from the top, so the mask finds them again after the move.
    cells.resize(std::bit_ceil(stack + heap));
    const auto old_top = cells.begin() + static_cast<std::ptrdiff_t>(size);
    const auto old_heap = old_top - static_cast<std::ptrdiff_t>(heap_cells_);
    std::copy_backward(old_heap, old_top, cells.end());
    std::fill(old_heap, old_top, 0);
  }
  stack_limit_ = stack;
  heap_cells_ = heap;
}

void Memory::extend_stack(std::size_t top) {
  if (top > stack_limit_) make_room(top, heap_cells_);
}

Cell Memory::begin_life(std::size_t address) {
  if (free_slots_.empty()) {
    const std::size_t used = keys.size();
    if (used == std::size_t{1} << slot_bits) halt_out_of_memory();
    for (std::size_t slot = used; slot < 2 * used; ++slot) {
      keys.push_back(slot);
      free_slots_.push_back(static_cast<std::uint32_t>(slot));
    }
    class_of_slot_.resize(keys.size());
  }
  const Cell key = keys[free_slots_.back()];
  free_slots_.pop_back();
  return key << address_bits | address;
}

void Memory::end_life(Cell reference) {
  const auto slot = static_cast<std::uint32_t>((reference >> address_bits) & (keys.size() - 1));
  keys[slot] = (keys[slot] + (Cell{1} << slot_bits)) & key_mask;
  free_slots_.push_back(slot);
}

std::vector<std::uint32_t>& Memory::free_blocks_of(std::size_t size_class) {
  if (free_blocks_.size() <= size_class) free_blocks_.resize(size_class + 1);
  return free_blocks_[size_class];
}

Cell Memory::allocate(std::size_t count) {
  if (count > max_memory_cells) halt_out_of_memory();
  const std::size_t size_class = class_for(count);
  std::vector<std::uint32_t>& free = free_blocks_of(size_class);
  if (free.empty()) {
    make_room(stack_limit_, heap_cells_ + cells_of_class(size_class));
    free.push_back(static_cast<std::uint32_t>(max_memory_cells - heap_cells_));
  }
  const Cell reference = begin_life(free.back());
  free.pop_back();
  class_of_slot_[(reference >> address_bits) & (keys.size() - 1)] =
      static_cast<std::uint8_t>(size_class);
  return reference;
}

void Memory::release(Cell reference) {
  std::uint8_t& size_class = class_of_slot_[(reference >> address_bits) & (keys.size() - 1)];
  if (!is_alive(reference) || size_class == 0) return;
  free_blocks_of(size_class).push_back(static_cast<std::uint32_t>(reference & address_mask));
  size_class = 0;
  end_life(reference);
}

bool Memory::still_has_heap_of(const Memory& earlier) const {
  const auto count = static_cast<std::ptrdiff_t>(earlier.heap_cells_);
  return std::equal(earlier.cells.end() - count, earlier.cells.end(), cells.end() - count);
}

Cell* Memory::reach(Cell reference, std::size_t count) {
  const auto address = static_cast<std::size_t>(reference & (cells.size() - 1));
  if (!is_alive(reference)) halt_at(reference);
  if (count > cells.size() - address) halt("fault.index.past_end");
  return &cells[address];
}

Cell* Memory::reach_object(Cell reference, std::size_t count) {
  Cell* const object = reach(reference, count);
  if (is_no_object(*object)) halt_on_value(*object);
  return object;
}

Cell Memory::read(Cell reference) {
  const Cell cell = *reach(reference, 1);
  if (holds_no_value(cell)) halt_on_value(cell);
  return cell;
}

void Memory::halt_at(Cell reference) const {
  if (is_alive(reference)) halt_on_value(cells[reference & (cells.size() - 1)]);
  if (holds_no_value(reference)) halt_on_value(reference);
  if (reference < lasting_key) halt("fault.null");
  halt((reference & address_mask) < stack_limit_ ? "fault.dangling.scope" : "fault.dangling.moved");
}

void Memory::halt_on_value(Cell cell) {
  halt(cell == removed_cell ? "fault.dangling.removed"
       : cell == spare_cell ? "fault.index.past_end"
                            : "fault.uninitialised");
}

}  // namespace shmup::cpp
