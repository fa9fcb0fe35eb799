#include "common/app/studio/open_game.h"

#include "common/studio/examples.h"

namespace shmup::app {

OpenGame::OpenGame(studio::Shelf& shelf, StudioPlace place, lesson::Language language)
    : shelf_(&shelf), place_(std::move(place)) {
  using Kind = StudioPlace::Kind;
  if (place_.kind == Kind::own) file_ = shelf.open(place_.name);
  if (place_.kind == Kind::file) file_ = shelf.open_file(place_.name);
  if (place_.kind == Kind::example) place_.game = studio::example(place_.name, language);
}

Message OpenGame::state() const {
  if (is_a_lessons()) return {"program.title"};
  if (!file_)
    return {place_.kind == StudioPlace::Kind::borrowed ? "studio.borrowed" : "studio.unsaved"};
  return {file_->is_in_trouble() ? "studio.not_saved" : "studio.saved"};
}

studio::GameFile& OpenGame::own_file() {
  if (file_) return *file_;
  file_ = shelf_->add(std::move(place_.game));
  place_ = {StudioPlace::Kind::own, file_->game().name};
  shelf_->save_now();  // so that History has it as it came
  return *file_;
}

void OpenGame::edit(std::string source) {
  if (!is_a_lessons()) own_file();
  show(std::move(source));
}

void OpenGame::show(std::string source) {
  if (file_) return file_->edit(std::move(source));
  place_.game.source = std::move(source);
}

void OpenGame::close_version() {
  if (!file_) return;
  shelf_->save_now();
  file_->close_version();
}

void OpenGame::rename(const std::string& name) {
  if (place_.kind == StudioPlace::Kind::file) throw BadInput({"studio.rename_the_file"});
  if (!file_) {
    place_.game.name = name;
    own_file();
    return;
  }
  place_.name = shelf_->rename(place_.name, name);
  file_ = shelf_->open(place_.name);
}

}  // namespace shmup::app
