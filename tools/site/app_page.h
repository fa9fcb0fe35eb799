// The page that holds the browser app, with its words in every language.
#pragma once

#include <string>
#include <string_view>

namespace shmup::site {

// A line of web/index.html that has @LANG@ is written once for each language, in which @CONTENTS@
// is the lessons' first page and @page.name@ that string. @LANGUAGES@ becomes all their codes.
std::string app_page(std::string_view pattern);

}  // namespace shmup::site
