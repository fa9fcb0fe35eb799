// What differs between a desktop and a browser page.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace shmup::platform {

bool in_browser();

// The rest do nothing on a desktop.

// The page's address without its query or fragment.
std::string page_address();
void offer_download(const std::string& file_name, std::string_view bytes);
// Downloads <name>.zip, which holds a folder of that name with these files, by their paths.
void offer_zipped_folder(const std::string& name, const std::map<std::string, std::string>& files);
// Opens the browser's file chooser. What is chosen arrives as Events::dropped_files.
void ask_for_upload(const std::vector<std::string>& extensions);

}  // namespace shmup::platform
