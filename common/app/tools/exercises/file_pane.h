// The verdict on a learner's C++ file, in the code pane's place.
#pragma once

#include "common/course/study.h"
#include "common/exercise/workshop.h"
#include "common/ui/ui.h"

namespace shmup::app {

class FilePane {
 public:
  enum class Asks { nothing, choose_folder, list, start_again };

  // `workshop` is null until there is a folder.
  Asks draw(ui::Ui& ui, course::Study& study, const exercise::Workshop* workshop, Rect area);

 private:
  Asks draw_links(ui::Ui& ui, course::Study& study, const exercise::Entry& entry,
                  const std::filesystem::path& path, Vec2& at, double room);

  std::string solution_of_;  // the exercise whose solution is on show
};

}  // namespace shmup::app
