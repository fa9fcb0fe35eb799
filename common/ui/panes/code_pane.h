// The source that runs, at the step's lines, with live values.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "common/ui/panes/heights.h"
#include "common/ui/panes/listing.h"
#include "common/ui/panes/subject.h"

namespace shmup::ui {

class CodePane {
 public:
  enum class Request { none, write_loop, toggle_tall, edit, step };
  // A place in a listed definition.
  struct Spot {
    std::string key;
    int line = 0;  // from its first
    std::size_t column = 0;
  };
  // What a reader can see of the step's code without scrolling.
  struct InView {
    int function_lines = 0;  // the first function's, with its comment
    bool whole_function = false;
    bool name = false;  // of the function at the top, in its place or pinned
    bool marked_lines = false;
  };

  // `tall` says whether the pane has the full height, where the layout offers that.
  Request draw(Ui& ui, const course::Study& study, const Subject& subject, Rect area,
               std::optional<bool> tall = {});
  // It opens with the whole function if that takes at most `most`, or else with the marked lines.
  Heights heights_at(Ui& ui, const course::Study& study, const Subject& subject, double width,
                     double most);

  // The keys of what is listed, with the function in view first.
  std::vector<std::string> keys() const;
  // Where a click asked to edit; empty if it was the link.
  const std::optional<Spot>& clicked_spot() const { return clicked_; }

  const InView& in_view() const { return in_view_; }
  const std::vector<CodeLine>& lines() const { return lines_; }
  // The file that the header names: that of the top line in view. Others have a caption.
  const std::string& file_named() const { return regions_[top_region_].path; }
  bool whole_file_open() const { return whole_file_open_; }
  void draw_whole_file(Ui& ui);

 private:
  struct Span {
    std::size_t first = 0;
    std::size_t end = 0;
  };

  // The lines are loaded afresh when any of this changes.
  struct Shown {
    const course::Bug* bug = nullptr;
    const course::Formula* explained = nullptr;
    course::Author author = course::Author::course;
    lesson::Language language = lesson::Language::en;
    sim::Versions versions;

    bool operator==(const Shown&) const = default;
  };

  void follow(Ui& ui, const course::Study& study, const Subject& subject, const course::Bug* bug);
  void add_notes(const Ui& ui, std::vector<std::string>& awaited, int first, int last);
  void load(const Ui& ui, const course::Study& study, const Subject& subject);
  void take_values(Ui& ui, const course::Study& study, const Subject& subject);
  bool take_click(Ui& ui, const Listing& listing, Rect view, Vec2 origin);
  Span lines_of(std::size_t region) const;
  std::size_t name_line_of(std::size_t region) const;
  std::optional<Span> marked_lines() const;
  double opening_scroll(const Listing& listing, double height) const;
  void note_view(const Listing& listing, Rect view, double scrolled);
  Request draw_header(Ui& ui, Rect row, const course::Study& study, std::optional<bool> tall);
  void copy_link(Ui& ui, const char* key, double& right, double y, const std::string& text);

  std::vector<std::string> names_;
  std::vector<lesson::Region> regions_;
  std::vector<const course::Editable*> editables_;  // by region; null for a struct
  std::vector<course::LiveLines> values_;           // by region
  course::SceneLines scene_lines_;
  std::optional<Spot> clicked_;
  std::vector<CodeLine> lines_;
  std::deque<std::string> notes_;  // the texts of the lines that explain a piece of C++
  Shown shown_;
  InView in_view_;
  std::size_t top_region_ = 0;
  std::optional<std::size_t> region_out_of_view_;  // the header leads to it
  std::optional<std::size_t> region_asked_for_;
  Vec2 view_size_;
  // Scrolling takes hold only once Dear ImGui knows the content's height, a frame later.
  int frames_to_scroll_ = 0;
  bool whole_file_open_ = false;
  double copied_at_ = -10;
};

}  // namespace shmup::ui
