// The dialog for choosing a file to open, or a place to save. In a browser, opening asks the
// browser for the file instead.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/ui/ui.h"

namespace shmup::app {

struct PickRequest {
  enum class Kind { open_file, save_file, folder };
  Kind kind = Kind::open_file;
  std::string title_key;
  std::vector<std::string> extensions;  // lower case, such as ".png"; none shows every file
  std::string suggested_name;           // of the file or folder, which need not exist yet
};

class FilePicker {
 public:
  explicit FilePicker(PickRequest request);
  ~FilePicker();
  // Returns the path once, when it is chosen. The picker is then closed.
  std::optional<std::filesystem::path> draw(ui::Ui& ui);
  bool closed() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// Draws the picker, if there is one, and drops it once it is closed.
std::optional<std::filesystem::path> draw_picker(ui::Ui& ui, std::optional<FilePicker>& picker);

}  // namespace shmup::app
