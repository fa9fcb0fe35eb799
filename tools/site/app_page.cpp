#include "tools/site/app_page.h"

#include "common/lesson/page_names.h"
#include "common/text/text.h"
#include "tools/site/html.h"

namespace shmup::site {
namespace {

std::string line_in(lesson::Language language, std::string line) {
  replace_all(line, "@LANG@", language.code);
  replace_all(line, "@CONTENTS@", lesson::html_file_name("index", language));
  const std::size_t open = line.find("@page.");
  if (open == std::string::npos) return line;
  const std::string key = line.substr(open + 1, line.find('@', open + 1) - open - 1);
  const std::vector<lesson::Block> words =
      lesson::parse_markdown(lesson::Translator{language}(key));
  return line.replace(open, key.size() + 2, text_html(words.at(0).text, {}));
}

}  // namespace

std::string app_page(std::string_view pattern) {
  std::string page;
  for (const std::string_view line : split_lines(trim(pattern))) {
    if (line.find("@LANG@") == std::string_view::npos) {
      page.append(line).append("\n");
      continue;
    }
    for (const lesson::Language& language : lesson::languages)
      page += line_in(language, std::string(line)) + "\n";
  }
  replace_all(page, "@LANGUAGES@", join(lesson::language_codes(), " "));
  return page;
}

}  // namespace shmup::site
