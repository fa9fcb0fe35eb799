// A teacher's lesson in a folder of its own.
#pragma once

#include <string>

#include "chapters/catalog.h"
#include "common/app/cli/command_line.h"
#include "common/platform/files/test_support.h"
#include "common/text/text.h"
#include "common/workbook/library.h"
#include "tests/support/catch.h"
#include "tests/support/phrases.h"

namespace shmup::testing {

// It starts as the guide's sample.
struct LessonOnDisk {
  LessonOnDisk() {
    put_bytes(path, markdown);
    put_bytes(folder / "ball.cpp", program);
  }

  void change(const std::string& old_part, const std::string& new_part) const {
    put_bytes(path, replaced(bytes_of(path), old_part, new_part));
  }
  void add(const std::string& more) const { put_bytes(path, bytes_of(path) + more); }

  app::CommandResult check() const {
    return app::run_command(catalog(), {"check-lesson", path, "--lang", "en"});
  }

  ScratchFolder folder;
  std::string path = folder / "speed.md";
  std::string markdown = bytes_of(SHMUP_ROOT "/docs/sample/speed.md");
  std::string program = bytes_of(SHMUP_ROOT "/docs/sample/ball.cpp");
};

constexpr const char* bug_and_prediction = R"(
## Twice as fast
<!--
step: twice
program: ball.cpp
set: speed=3
-->

The **speed** again.

### Predict
<!--
choices: 60 120
answer: 120
play: speed=4 until:30
check: x == 120
-->

Where is it after 30 ticks at speed 4?

- 60
- 120

1. No.
2. Yes.

### Add instead
<!--
bug: adds
right: speed * ticks
wrong: speed + ticks
-->

It no longer depends much on the speed.
)";

constexpr const char* worksheet_step = R"(
## A wave
<!--
step: wave
scene: zigzag
set: amplitude=30
formula: zigzag_y
-->

Make it tall.

### Try it
<!--
goal: amplitude == 150
solution: amplitude=150
-->

Make the amplitude 150.

1. Use the slider.
2. Set it to 150.
)";

}  // namespace shmup::testing
