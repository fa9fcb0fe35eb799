// All the tools, and the menu that lists them. A tool's BadInput becomes a notice here.
#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "common/app/tools/tool.h"

namespace shmup::app {

class Toolbox {
 public:
  Toolbox();

  void open_menu(ui::Ui& ui);
  void close_menu() { menu_open_ = false; }
  // True while the menu or a tool's dialog is over the screen.
  bool covering() const;

  bool keep(ToolContext& context);
  bool take_file(ToolContext& context, const std::filesystem::path& path);
  // `last_group` goes at the end of the menu.
  void draw(ToolContext& context, const std::vector<MenuEntry>& last_group);
  // Between frames: does what was chosen in the menu, or asked for by a pane.
  void act(ToolContext& context);

 private:
  std::vector<std::vector<MenuEntry>> groups(ToolContext& context);

  std::vector<std::unique_ptr<Tool>> tools_;
  std::optional<MenuEntry> chosen_;
  bool menu_open_ = false;
};

}  // namespace shmup::app
