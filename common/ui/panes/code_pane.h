// The source that was compiled, at the step's lines, with live values.
#pragma once

#include <string>
#include <vector>

#include "common/ui/panes/subject.h"

namespace shmup::ui {

// One line of coloured C++, whose quantities join the spotlight. Returns its right end.
double draw_code_line(Ui& ui, Vec2 at, std::string_view line, Font font);

class CodePane {
 public:
  void draw(Ui& ui, const course::Study& study, const Subject& subject, Rect area);

  // True after a `draw` in which the learner asked to write the step's loop.
  bool asked_for_file() const { return asked_for_file_; }
  // The file that the header names: that of the top line in view. Others have a caption.
  const std::string& file_named() const { return regions_[top_region_].path; }
  bool whole_file_open() const { return whole_file_open_; }
  void draw_whole_file(Ui& ui);

 private:
  struct Line {
    enum class Mark { none, focus, right, wrong, gap };
    std::string_view text;
    int number = 0;  // from 1
    Mark mark = Mark::none;
    std::size_t region = 0;
  };

  void load(const course::Study& study, const Subject& subject);
  std::vector<std::string> live_values(const course::Study& study, const Subject& subject) const;
  Vec2 draw_lines(Ui& ui, const std::vector<Line>& lines, const std::vector<std::string>& values,
                  Vec2 origin, Rect view) const;
  void draw_header(Ui& ui, Rect area, bool has_loop);
  void copy_link(Ui& ui, const char* key, double& right, double y, const std::string& text);

  std::vector<std::string> names_;
  std::vector<lesson::Region> regions_;
  std::vector<Line> lines_;
  std::size_t top_region_ = 0;
  const course::Bug* bug_ = nullptr;
  const course::Formula* explained_ = nullptr;
  // Scrolling takes hold only once Dear ImGui knows the content's height, a frame later.
  int frames_to_scroll_ = 0;
  bool whole_file_open_ = false;
  bool asked_for_file_ = false;
  double copied_at_ = -10;
};

}  // namespace shmup::ui
