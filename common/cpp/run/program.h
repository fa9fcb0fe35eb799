// A compiled program. It never changes, so any number of machines can share one.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/cpp/run/arithmetic.h"
#include "common/cpp/run/moment.h"
#include "common/cpp/run/opcodes.h"
#include "common/cpp/scan/sources.h"

namespace shmup::cpp {

struct Object;

// Where in an object the parts are that own memory.
struct Layout {
  struct Owner {
    enum class Kind : std::uint8_t {
      list,      // a reference, a size and a capacity, for elements of `layout`
      callable,  // a reference, its layout, and the function to call
      objects,   // `count` of `layout`, one after another
    };
    Kind kind = Kind::list;
    std::size_t offset = 0;
    int layout = 0;
    std::size_t count = 1;
  };
  std::size_t cells = 1;
  std::vector<Owner> owners;
};

constexpr int list_cells = 3;
constexpr int callable_cells = 3;
constexpr int no_layout = -1;

// Each value that printf takes for its ... is a tag and two cells. A number's tag is its Type.
constexpr int tagged_cells = 3;
constexpr Cell text_tag = 100;
constexpr Cell pointer_tag = 101;
constexpr Cell object_tag = 102;

// What a message needs to know about an instruction.
struct Site {
  Place place;      // in the library, when the nearest caller outside it is to be blamed
  Place subject;    // the array or the pointer that it works on
  Place statement;  // set where one starts
  Op op = Op::constant;
  Type type = Type::int32;
};

struct Routine {
  int start = 0;
  int length = 0;
  int frame_cells = 0;
};

struct Loop {
  struct Watched {
    std::string name;
    bool is_global = false;
    int cell = 0;
    Type type = Type::int32;
  };
  Place place;
  int turn = 0;  // the instruction that starts the test of each turn
  std::vector<Watched> tested;
};

struct JumpTable {
  std::vector<std::pair<Cell, int>> cases;  // sorted
  int otherwise = 0;
};

struct Program {
  std::shared_ptr<const Sources> sources;
  std::vector<Instruction> code;
  std::vector<Site> sites;        // one for each instruction
  std::vector<Routine> routines;  // the first gives the globals their values
  std::vector<Cell> constants;
  std::vector<Layout> layouts;
  std::vector<JumpTable> tables;
  std::vector<Loop> loops;
  std::vector<std::pair<std::size_t, std::string>> texts;  // string literals, by address
  std::vector<Moment> moments;  // these two only if it was made for stepping
  std::vector<Local> locals;
  std::vector<std::pair<const Object*, int>> globals;  // with their addresses; they are the unit's
  std::optional<std::uint16_t> blamed_file;
  std::size_t global_cells = 2;
  std::size_t note_count = 0;
  bool has_state = false;  // it has a global that can change
};

}  // namespace shmup::cpp
