// The HTML lessons: an index and a page for each chapter. They sit in a folder beside the app.
#pragma once

#include <map>
#include <string>

#include "tools/site/book.h"

namespace shmup::site {

// By file name: "index.html" and "zigzag.html", or "index.ja.html" and "zigzag.ja.html".
std::map<std::string, std::string> pages_of(const Book& book);

}  // namespace shmup::site
