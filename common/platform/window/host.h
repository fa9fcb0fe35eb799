// What differs between a desktop and a browser page.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace shmup::platform {

bool in_browser();

// The rest do nothing on a desktop.

// The page's address without its query or fragment.
std::string page_address();
void offer_download(const std::string& file_name, std::string_view bytes);
// Opens the browser's file chooser. What is chosen arrives as Events::dropped_files.
void ask_for_upload(const std::vector<std::string>& extensions);

}  // namespace shmup::platform
