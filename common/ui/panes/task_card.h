// One task of a lesson: its prompt, its meter, and its hints or choices.
#pragma once

#include <optional>
#include <vector>

#include "common/course/task/step_work.h"
#include "common/ui/ui.h"

namespace shmup::ui {

struct TaskCard {
  double bottom = 0;
  bool grew = false;  // a hint or an answer has just been opened
  bool asks_for_box = false;
};

// The card is filled first, so `area.h` is the height that it took the last time.
TaskCard draw_task_card(Ui& ui, course::StepWork& work, std::size_t index, Rect area,
                        bool with_remarks);

TaskCard draw_bug_card(Ui& ui, course::StepWork& work, std::size_t index, Rect area);

// How near a task is to done. Returns the y below it.
double draw_remarks(Ui& ui, const course::StepWork& work, std::size_t task, Vec2 at, double room);
// The meter of the step's first Try it. Returns the y below it, or nothing if the step has none.
std::optional<double> draw_open_meter(Ui& ui, const course::StepWork& work, Vec2 at, double room);

// A lesson's paragraphs, lists and listings. Returns the y below them.
double draw_blocks(Ui& ui, const std::vector<lesson::Block>& blocks, Vec2 at, double room);

}  // namespace shmup::ui
