// The names that could come next, in a list at the caret.
#pragma once

#include <functional>
#include <vector>

#include "common/ui/editor/code_typing.h"
#include "common/ui/ui.h"

namespace shmup::ui {

// It is given the text before the name that is being typed.
using KnownNames = std::function<std::vector<cpp::Suggestion>(std::string_view before)>;

class SuggestionList {
 public:
  void open(const TextModel& model);
  void close() { start_.reset(); }
  bool is_open() const { return start_.has_value(); }

  // It narrows as one types, and closes when the caret leaves the name.
  void follow(const TextModel& model, const KnownNames& known);
  // Up, Down, Enter and Esc are its own while it is open.
  void take_keys(Ui& ui, TextModel& model);
  void draw(Ui& ui, TextModel& model, Rect caret);
  // Where it was last drawn.
  Rect area() const { return area_; }

 private:
  std::optional<std::size_t> start_;
  std::optional<std::size_t> revision_;
  std::vector<cpp::Suggestion> shown_;
  std::size_t chosen_ = 0;
  Rect area_;
};

}  // namespace shmup::ui
