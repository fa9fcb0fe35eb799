// The column of plots and small boards under the sliders.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "common/ui/canvas.h"

namespace shmup::ui {

struct Axis {
  double low = 0;
  double high = 1;
  std::vector<double> marks;  // numbered grid lines
  std::string name;           // a string key; may be empty
};

class Plots {
 public:
  Plots(Ui& ui, const course::Play& play, Vec2 top_left, double width);
  ~Plots();

  bool shows(std::string_view overlay) const;

  // Each canvas lasts until the next is asked for. `title` is a string key.
  // y grows upwards; give an axis with low > high to turn it over, as the screen's y is.
  Canvas& plot(std::string_view title, const Axis& x, const Axis& y, double height = 120);
  // x is the last few seconds, in ticks: the place for `Canvas::trace`.
  Canvas& over_time(std::string_view title, const Axis& y, double height = 120);
  // Plain screen units from (0, 0); `visible()` gives its width, which is 200 or more.
  Canvas& board(std::string_view title, double height);

  // For the pane that owns it: another column as wide. Each plot goes into the shortest.
  void add_column(Vec2 top_left) { other_columns_.push_back(top_left); }
  // A plot that would pass this y is made lower, if it can still be read.
  void end_above(double y) { lowest_ = y; }
  // Returns the y below everything drawn.
  double finish();

 private:
  void begin(std::string_view title);
  Canvas& open(Rect area);

  Ui& ui_;
  const course::Play& play_;
  Vec2 at_;
  std::vector<Vec2> other_columns_;
  double width_;
  double lowest_ = 0;
  std::unique_ptr<Canvas> canvas_;
};

}  // namespace shmup::ui
