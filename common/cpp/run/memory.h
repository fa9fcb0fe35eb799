// All that a program can touch. The stack grows up from the globals, and the heap down from the
// top.
//
// A reference is a key and an address. A variable or a block has its key for as long as it lives,
// so a dangling reference is known by its key. Every address is masked, so even a reference made of
// arbitrary bits stays inside `cells`.
#pragma once

#include <exception>
#include <vector>

#include "common/cpp/limits.h"
#include "common/cpp/run/value.h"
#include "common/text/message.h"

namespace shmup::cpp {

// What a cell holds in place of a value. As doubles these are signalling NaNs, which no arithmetic
// gives.
constexpr Cell unset_cell = 0x7FF4'5EED'C0DE'0000;
constexpr Cell removed_cell = unset_cell + 1;  // of an element that was erased
constexpr Cell spare_cell = unset_cell + 2;    // of a list's capacity

constexpr bool holds_no_value(Cell cell) {
  return cell - unset_cell <= 2;
}

constexpr bool is_no_object(Cell cell) {
  return cell - removed_cell <= 1;
}

constexpr int address_bits = 24;
constexpr Cell address_mask = max_memory_cells - 1;
constexpr Cell lasting_key = Cell{1} << address_bits;  // of globals, in its place in a reference
constexpr Cell nowhere = 1;                            // where an empty list's pointers lead

// A pointer's second cell: which element it is at, and how many its array has.
struct Bounds {
  std::int32_t index = 0;
  std::uint32_t count = 0;
};

constexpr Bounds bounds_in(Cell cell) {
  return {static_cast<std::int32_t>(cell), static_cast<std::uint32_t>(cell >> 32)};
}

constexpr Cell bounds_cell(std::int64_t index, Cell count) {
  return static_cast<std::uint32_t>(index) | count << 32;
}

// How anything but the machine's inner loop reports a fault. The text at fault goes first among the
// details.
struct Halt : std::exception {
  explicit Halt(Message why) : message(std::move(why)) {}
  Message message;
};

[[noreturn]] void halt(const char* key, std::vector<std::string> details = {});

class Memory {
 public:
  Memory();

  // Both have a power of two for their size, and move when they grow.
  std::vector<Cell> cells;
  std::vector<Cell> keys;

  std::size_t limit() const { return limit_; }
  void limit_to(std::size_t most_cells) { limit_ = most_cells; }
  std::size_t stack_limit() const { return stack_limit_; }
  void extend_stack(std::size_t top);

  bool is_alive(Cell reference) const {
    return keys[(reference >> address_bits) & (keys.size() - 1)] == reference >> address_bits;
  }
  Cell begin_life(std::size_t address);
  void end_life(Cell reference);

  Cell allocate(std::size_t count);
  void release(Cell reference);
  // New blocks then lie beyond all the old, so the old can be compared with a copy's as one piece.
  void forget_free_blocks() { free_blocks_.clear(); }
  bool still_has_heap_of(const Memory& earlier) const;

  // The cells that a live reference leads to, until the next allocation.
  Cell* reach(Cell reference, std::size_t count);
  // The same for an object, which must not have been erased.
  Cell* reach_object(Cell reference, std::size_t count);
  Cell read(Cell reference);

  // Says why a cell cannot be read: its reference is null or dangles, or it holds no value.
  [[noreturn]] void halt_at(Cell reference) const;
  [[noreturn]] static void halt_on_value(Cell cell);

 private:
  void make_room(std::size_t stack, std::size_t heap);
  std::vector<std::uint32_t>& free_blocks_of(std::size_t size_class);
  [[noreturn]] void halt_out_of_memory() const;

  std::size_t limit_ = max_memory_cells;
  std::size_t stack_limit_ = 0;
  std::size_t heap_cells_ = 1;  // the top cell is spare, so that an end address fits
  std::vector<std::uint32_t> free_slots_;
  std::vector<std::uint8_t> class_of_slot_;  // 0 for what is not a block
  std::vector<std::vector<std::uint32_t>> free_blocks_;
};

}  // namespace shmup::cpp
