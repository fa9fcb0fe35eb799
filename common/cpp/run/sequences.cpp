#include "common/cpp/run/sequences.h"

#include <span>

namespace shmup::cpp {
namespace {

struct Sequence {
  std::size_t length;
  Opcode opcodes[3];
  Feed feeds[3];

  bool starts(std::span<const Instruction> code) const {
    if (opcodes[0] != code[0].opcode || length > code.size()) return false;
    for (std::size_t i = 1; i < length; ++i) {
      if (opcodes[i] != code[i].opcode) return false;
      if (feeds[i] != feed::none && code[i].*feeds[i] != code[i - 1].a) return false;
    }
    return true;
  }
};

#define SHMUP_TWO(first, x, second) {2, {Opcode::first, Opcode::second}, {feed::none, feed::x}},
#define SHMUP_THREE(first, x, second, y, third) \
  {3, {Opcode::first, Opcode::second, Opcode::third}, {feed::none, feed::x, feed::y}},
constexpr Sequence sequence_table[] = {SHMUP_SEQUENCES(SHMUP_TWO, SHMUP_THREE)};
#undef SHMUP_TWO
#undef SHMUP_THREE

// The handlers of sequences come after those of single instructions.
constexpr std::size_t first_sequence_handler = static_cast<std::size_t>(Opcode::no_return) + 1;
static_assert(first_sequence_handler + std::size(sequence_table) <= 256);

std::uint8_t handler_for(std::span<const Instruction> code) {
  for (std::size_t i = 0; i < std::size(sequence_table); ++i) {
    if (sequence_table[i].starts(code))
      return static_cast<std::uint8_t>(first_sequence_handler + i);
  }
  return static_cast<std::uint8_t>(code[0].opcode);
}

}  // namespace

void link_program(Program& program) {
  for (std::span<Instruction> rest = program.code; !rest.empty(); rest = rest.subspan(1)) {
    Instruction& instruction = rest.front();
    instruction.handler = handler_for(rest);
    if (instruction.opcode != Opcode::call) continue;
    const Routine& routine = program.routines[static_cast<std::size_t>(instruction.b)];
    instruction.c = routine.start;
    instruction.d = routine.length;
    instruction.e = routine.frame_cells;
  }
}

}  // namespace shmup::cpp
