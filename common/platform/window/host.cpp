#include "common/platform/window/host.h"

#include "common/platform/files/files.h"
#include "common/platform/files/program_folder.h"

namespace shmup::platform {

bool in_browser() {
  return false;
}

std::string game_page_template() {
  constexpr std::size_t max_bytes = std::size_t{16} << 20U;
  for (const char* folder : {".", "../share/shmuplab"}) {
    TextFile found = read_text_file(program_folder() / folder / "game_page.template", max_bytes);
    if (!found.error) return std::move(found.text);
  }
  return {};
}

std::string local_copy_of(const std::string& location) {
  return location;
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
std::string packed_word(std::string_view /*text*/) {
  return {};
}
std::string unpacked_word(std::string_view /*word*/, std::size_t /*max_bytes*/) {
  return {};
}

}  // namespace shmup::platform
