// What differs between a desktop and a browser page.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace shmup::platform {

bool in_browser();
// The browser version as one HTML file, with marks where a game goes. A desktop reads it from where
// it was installed, and it is empty if it is not there.
std::string game_page_template();

// Where a lesson's file lies. A browser has fetched the one that its address names.
std::string local_copy_of(const std::string& location);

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
// Compressed, in letters, digits, - and _.
std::string packed_word(std::string_view text);
// Empty if the word is cut or altered, or would give more than `max_bytes`.
std::string unpacked_word(std::string_view word, std::size_t max_bytes);

}  // namespace shmup::platform
