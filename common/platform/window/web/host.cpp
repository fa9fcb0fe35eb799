#include "common/platform/window/host.h"

#include "common/platform/web/page.h"
#include "common/text/text.h"

namespace shmup::platform {

bool in_browser() {
  return true;
}

std::string game_page_template() {
  return page::call("pageTemplate");
}

std::string local_copy_of(const std::string& location) {
  return page::call("localCopyOf", location);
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

std::string packed_word(std::string_view text) {
  return page::call("packWord", "", text);
}

std::string unpacked_word(std::string_view word, std::size_t max_bytes) {
  return page::call("unpackWord", std::to_string(max_bytes), word);
}

}  // namespace shmup::platform
