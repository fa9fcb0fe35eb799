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
// Opens the plain page of the step on screen, or else the list of chapters.
void open_lesson_page();
// Of the browser's own copy of the site: "saved", "saving", "unfinished" or "unavailable".
std::string offline_state();
void save_for_offline();

}  // namespace shmup::platform
