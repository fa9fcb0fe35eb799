// The numbers beside a listing. Each is what the line held when it ran in the machine.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "common/course/code/trace.h"
#include "common/course/play.h"

namespace shmup::course {

struct LiveNumber {
  std::string name;  // empty for what the line itself comes to
  std::string text;
};

using LiveLines = std::map<int, std::vector<LiveNumber>>;  // by line of the file, from 0

// Its arguments beside its head, and what each statement comes to.
LiveLines formula_lines(const Play& play, const Chapter& owner, const Formula& taught,
                        std::span<const double> arguments);

// The chapter's quantities in some functions, as they were when each last ran. Of several calls and
// passes, it takes the one that agrees best with the scene's readings.
class SceneLines {
 public:
  struct Ran {
    LiveLines lines;
    long long tick = 0;
  };

  // `draw` is for functions that only the view calls. The past is searched only `at_rest`.
  void follow(const Play& play, const std::vector<const Editable*>& functions, bool at_rest,
              const std::function<void(const sim::World&)>& draw);
  // Null if it has not run lately.
  const Ran* of(const Editable* function) const;

 private:
  struct Occasion {
    std::vector<const Editable*> functions;
    std::size_t revision = 0;
    long long tick = 0;
    bool at_rest = false;
    bool operator==(const Occasion&) const = default;
  };

  Occasion followed_;
  bool drawing_calls_any_ = false;
  std::map<const Editable*, Ran> ran_;
};

}  // namespace shmup::course
