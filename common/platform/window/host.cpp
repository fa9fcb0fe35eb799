#include "common/platform/window/host.h"

namespace shmup::platform {

bool in_browser() {
  return false;
}
std::string page_address() {
  return {};
}
void offer_download(const std::string& /*file_name*/, std::string_view /*bytes*/) {}
void offer_zipped_folder(const std::string& /*name*/,
                         const std::map<std::string, std::string>& /*files*/) {}
void ask_for_upload(const std::vector<std::string>& /*extensions*/) {}
void open_lesson_page() {}
std::string offline_state() {
  return {};
}
void save_for_offline() {}

}  // namespace shmup::platform
