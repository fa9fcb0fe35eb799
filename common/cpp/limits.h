// How much a program may ask for. docs/language.md states each of these.
#pragma once

#include <cstddef>
#include <cstdint>

namespace shmup::cpp {

constexpr std::size_t max_source_bytes = std::size_t{256} * 1024;
constexpr int max_source_nesting = 256;  // brackets, blocks, types, macro calls and includes
constexpr std::size_t max_macro_tokens = 500'000;
// Tree nodes and instructions. Only a text made to multiply itself comes near it.
constexpr std::size_t max_compile_work = 1'000'000;

constexpr std::size_t max_memory_cells = std::size_t{1} << 24;  // of 8 bytes
constexpr std::size_t max_call_depth = 100'000;
constexpr std::size_t max_output_bytes = std::size_t{4} << 20;

// A step is one of the machine's instructions, or a library routine's work on one value.
constexpr std::int64_t max_program_steps = 2'000'000'000;
constexpr std::int64_t steps_for_a_builtin = 10;         // sin, pow and so on
constexpr std::int64_t max_constant_steps = 10'000'000;  // for all that is computed while compiling

// The formula box is checked as it is typed, and runs inside a frame.
constexpr std::size_t max_text_bytes = 4096;
constexpr int max_nesting = 64;
constexpr std::int64_t max_call_steps = 1'000'000;
constexpr std::int64_t max_check_steps = 40'000'000;
constexpr std::int64_t max_file_check_steps = 400'000'000;
// A call that takes longer in a scene gets the reference's answer.
constexpr std::int64_t max_formula_steps_in_a_scene = 5'000;
constexpr std::int64_t max_loop_steps_in_a_scene = 200'000;
// A tick of an edited chapter, or one of its functions.
constexpr std::int64_t max_host_call_steps = 400'000'000;
// The same with a learner's version in it, where half of a typed loop is often endless.
constexpr std::int64_t max_version_call_steps = 20'000'000;
// A view may call a formula thousands of times for one picture.
constexpr std::int64_t max_version_formula_steps = 20'000;

}  // namespace shmup::cpp
