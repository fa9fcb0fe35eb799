// Hands the user a file: through the picker on a desktop, and as a download in a browser.
#pragma once

#include <optional>
#include <string>

#include "common/app/dialogs/file_picker.h"

namespace shmup::app {

class FileSaver {
 public:
  // The name's ending is the only one that the picker offers.
  void start(ui::Ui& ui, const std::string& title_key, const std::string& name, std::string bytes);
  // Throws BadInput if the file cannot be written, and then asks for another place.
  void draw(ui::Ui& ui);
  bool asking() const { return picker_.has_value(); }

 private:
  PickRequest request_;
  std::optional<FilePicker> picker_;
  std::string bytes_;
};

}  // namespace shmup::app
