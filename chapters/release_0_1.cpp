#include "chapters/release_0_1.h"

#include "common/embedded/files.h"

namespace shmup {
namespace {

void adopt_files(course::Chapter& chapter, const std::string& prefix, const std::string& name) {
  for (const embedded::File& file : embedded::content_files()) {
    if (file.path.starts_with(prefix))
      chapter.files.emplace(name + std::string(file.path.substr(prefix.size())), file.bytes);
  }
}

void imply_abilities(course::Chapter& chapter, bool may_lead) {
  course::Abilities& can = chapter.can;
  if (can.mark_ticks && can.new_run.empty()) can.new_run = {{"autostart", 1}};
  if (chapter.part != course::Part::game) return;
  can.be_the_main_game = may_lead;
  can.take_over = can.save_replays = can.run_own_parts = can.name_its_keys = true;
  can.display_height = 0.14;
  can.high_score = "final_score";
  can.shortcuts = {"start_s", "boss_damage"};
}

}  // namespace

course::Catalog with_release_0_1_defaults(course::Catalog catalog) {
  for (const auto& finished : catalog) {
    // That guide had one strings file for both languages.
    if (!finished->files.contains("strings.json")) continue;
    auto& chapter = const_cast<course::Chapter&>(*finished);
    adopt_files(chapter, "templates/export/scenes/" + chapter.id + "/", "export/");
    adopt_files(chapter, "templates/export/loops/" + chapter.id + "/", "export/");
    for (const course::Loop& loop : chapter.loops) {
      adopt_files(chapter, "templates/exercises/" + loop.id + ".", "exercises/" + loop.id + ".");
    }
    imply_abilities(chapter, course::main_game(catalog) == nullptr);
  }
  return catalog;
}

}  // namespace shmup
