#include "common/platform/window/host.h"

#include "common/platform/web/page.h"
#include "common/text/text.h"

namespace shmup::platform {

bool in_browser() {
  return true;
}

std::string page_address() {
  return page::call("address");
}

void offer_download(const std::string& file_name, std::string_view bytes) {
  page::call("download", file_name, bytes);
}

void offer_zipped_folder(const std::string& name, const std::map<std::string, std::string>& files) {
  for (const auto& [path, bytes] : files) page::call("addToZip", name + "/" + path, bytes);
  page::call("downloadZip", name + ".zip");
}

void ask_for_upload(const std::vector<std::string>& extensions) {
  page::call("chooseFiles", join(extensions, ","));
}

void open_lesson_page() {
  page::call("openLessons");
}

std::string offline_state() {
  return page::call("offlineState");
}

void save_for_offline() {
  page::call("saveForOffline");
}

}  // namespace shmup::platform
