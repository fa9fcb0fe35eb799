#include "common/app/dialogs/file_saver.h"

#include <utility>

#include "common/platform/files/files.h"
#include "common/platform/window/host.h"

namespace shmup::app {

void FileSaver::start(ui::Ui& ui, const std::string& title_key, const std::string& name,
                      std::string bytes) {
  if (platform::in_browser()) {
    platform::offer_download(name, bytes);
    ui.news = {"save.downloaded", {name}};
    return;
  }
  bytes_ = std::move(bytes);
  request_ = {PickRequest::Kind::save_file,
              title_key,
              {std::filesystem::path(name).extension().string()},
              name};
  picker_.emplace(request_);
}

void FileSaver::draw(ui::Ui& ui) {
  if (!picker_) return;
  const std::optional<std::filesystem::path> path = picker_->draw(ui);
  if (!picker_->closed()) return;
  ui.notices.try_again(ui::Topic::files);
  if (path) {
    if (const std::error_code error = platform::write_atomically(*path, bytes_)) {
      picker_.emplace(request_);
      throw BadInput({"error.cannot_write", {path->string(), error.message()}});
    }
    ui.news = {"save.done", {path->string()}};
  }
  picker_.reset();
  bytes_ = std::string();
}

}  // namespace shmup::app
