// Copying and freeing what objects own: the blocks of vectors, strings and std::functions.
#pragma once

#include "common/cpp/run/memory.h"
#include "common/cpp/run/program.h"

namespace shmup::cpp {

// `count` objects side by side.
struct Objects {
  Cell reference = 0;
  int layout = 0;
  std::size_t count = 1;
};

// Each gives the number of steps that it took. None recurses, however deep the data is.
std::int64_t clone_owned(Memory& memory, const Program& program, Objects objects);
std::int64_t destroy_owned(Memory& memory, const Program& program, Objects objects);
std::int64_t disown(Memory& memory, const Program& program, Objects objects);
// A vector that is assigned a copy keeps its block if that has room, so references into it stay
// good. This moves the elements of `replacement` into such blocks, and takes the blocks from `old`.
std::int64_t keep_blocks(Memory& memory, const Program& program, Objects old, Cell replacement);

// A list's block, with every cell spare. It has one cell more, for the zero that ends a C string.
Cell allocate_elements(Memory& memory, Cell capacity, std::size_t element_cells);

}  // namespace shmup::cpp
