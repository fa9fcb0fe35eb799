// Where the lessons are as plain HTML pages, which the site's tool writes and the app links to.
#pragma once

#include <string>
#include <string_view>

#include "common/lesson/language.h"

namespace shmup::lesson {

// `page` is a chapter's id, or "index".
inline std::string html_file_name(std::string_view page, Language language) {
  return std::string(page) + infix_of(language) + ".html";
}

}  // namespace shmup::lesson
