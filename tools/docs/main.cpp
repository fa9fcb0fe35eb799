// `shmuplab_docs --write ROOT` brings the docs up to date with the source.
// `shmuplab_docs --pages ROOT` does so for the text alone, and needs no display.
// `shmuplab_docs --check ROOT` fails on a stale listing or a broken link.
// `shmuplab_docs --tour FOLDER` films the frames of the README's animated picture.
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <map>

#include "chapters/catalog.h"
#include "common/platform/files/files.h"
#include "common/text/text.h"
#include "common/workbook/library.h"
#include "tools/docs/pages.h"
#include "tools/docs/tour.h"

namespace shmup::docs {
namespace {

namespace fs = std::filesystem;

std::string read_page(const fs::path& path) {
  return platform::read_text_file(path, std::size_t{1} << 20U).text;
}

std::map<fs::path, std::string> expected_pages(const fs::path& root) {
  std::map<fs::path, std::string> pages = {{root / "docs/reference.md", reference_page(catalog())}};
  pages[root / "docs/calls.md"] = calls_page(catalog());
  const course::Catalog course = workbook::whole_course(catalog());
  pages[root / "tutorial.md"] = complete_tutorial(course, read_page(root / "tutorial.md"));
  for (const auto& chapter : course) {
    for (const lesson::Language language : lesson::languages) {
      if (!has_page(*chapter, language)) continue;
      const fs::path path = root / chapter->lesson_path(language);
      pages[path] = complete_lesson(course, *chapter, language, read_page(path));
    }
  }
  return pages;
}

void find_broken_links(const fs::path& page, std::vector<std::string>& faults) {
  const std::string text = read_page(page);
  bool in_listing = false;
  for (const std::string_view line : split_lines(text)) {
    if (line.starts_with("```")) in_listing = !in_listing;
    for (std::size_t at = line.find("]("); !in_listing && at != std::string_view::npos;
         at = line.find("](", at + 1)) {
      const std::string_view target = line.substr(at + 2, line.find_first_of("#)", at) - at - 2);
      if (target.starts_with("https://") || fs::exists(page.parent_path() / target)) continue;
      faults.push_back(fmt::format("{} links to {}, which is missing", page.string(), target));
    }
  }
}

int check(const fs::path& root) {
  std::vector<std::string> faults;
  for (const auto& [path, text] : expected_pages(root)) {
    if (read_page(path) != text) faults.push_back(path.string() + " is stale: run ./run figures");
  }
  find_broken_links(root / "README.md", faults);
  find_broken_links(root / "tutorial.md", faults);
  for (const char* folder : {"docs", "chapters"}) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root / folder)) {
      if (entry.path().extension() == ".md") find_broken_links(entry.path(), faults);
    }
  }
  for (const std::string& fault : faults) fmt::print(stderr, "{}\n", fault);
  return faults.empty() ? 0 : 1;
}

}  // namespace

void save(const fs::path& path, std::string_view bytes) {
  if (const std::error_code error = platform::write_with_folders(path, bytes)) {
    throw fs::filesystem_error("cannot write", path, error);
  }
}

}  // namespace shmup::docs

int main(int argc, char** argv) try {
  namespace docs = shmup::docs;
  const std::string_view mode = argc == 3 ? argv[1] : "";
  if (mode == "--check") return docs::check(argv[2]);
  if (mode == "--tour") {
    docs::film_tour(shmup::catalog(), argv[2]);
    return 0;
  }
  if (mode != "--write" && mode != "--pages") {
    std::fputs("usage: shmuplab_docs (--write | --pages | --check) REPOSITORY, or --tour FOLDER\n",
               stderr);
    return 2;
  }
  for (const auto& [path, text] : docs::expected_pages(argv[2])) docs::save(path, text);
  if (mode == "--write")
    docs::draw_figures(shmup::catalog(), std::filesystem::path(argv[2]) / "docs");
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 3;
}
