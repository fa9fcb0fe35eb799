// `shmuplab_site REPOSITORY FOLDER` writes the lessons into FOLDER as plain HTML pages.
// `shmuplab_site --app-page` fills in the words of web/index.html, from standard input to output.
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <stdexcept>

#include "tools/site/app_page.h"
#include "tools/site/pages.h"

namespace shmup::site {
namespace {

namespace fs = std::filesystem;

void copy_into(const fs::path& from, const fs::path& to) {
  fs::create_directories(to.parent_path());
  fs::copy_file(from, to, fs::copy_options::overwrite_existing);
}

void write_site(const fs::path& root, const fs::path& folder) {
  copy_into(root / "tools/site/lessons.css", folder / "lessons.css");
  for (const lesson::Language language : lesson::languages) {
    const Book book = read_book(root / "docs", language);
    for (const auto& [name, html] : pages_of(book)) {
      std::ofstream file(folder / name, std::ios::binary);
      if (!(file << html << std::flush))
        throw std::runtime_error("cannot write " + (folder / name).string());
    }
    for (const Chapter& chapter : book.chapters) {
      for (const Exhibit& exhibit : chapter.exhibits) {
        copy_into(root / "docs" / exhibit.figure.path, folder / exhibit.figure.address());
      }
    }
  }
}

}  // namespace
}  // namespace shmup::site

int main(int argc, char** argv) try {
  if (argc == 2 && std::string_view(argv[1]) == "--app-page") {
    std::cout << shmup::site::app_page(std::string(std::istreambuf_iterator<char>(std::cin), {}));
    return std::cout.flush() ? 0 : 3;
  }
  if (argc != 3) {
    std::fputs("usage: shmuplab_site REPOSITORY FOLDER, or --app-page\n", stderr);
    return 2;
  }
  shmup::site::write_site(argv[1], argv[2]);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 3;
}
