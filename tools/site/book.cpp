#include "tools/site/book.h"

#include <algorithm>
#include <fstream>
#include <stdexcept>
#include <string_view>

#include "common/embedded/files.h"
#include "common/text/text.h"

namespace shmup::site {
namespace {

using Lines = std::vector<std::string_view>;

std::vector<Lines> generated_blocks(std::string_view markdown) {
  std::vector<Lines> blocks;
  bool inside = false;
  for (const std::string_view line : split_lines(markdown)) {
    if (line == "<!-- /generated -->") inside = false;
    if (inside) blocks.back().push_back(line);
    if (line == "<!-- generated -->") {
      inside = true;
      blocks.emplace_back();
    }
  }
  return blocks;
}

// The text before the first `separator`, and after it.
std::pair<std::string_view, std::string_view> split_at(std::string_view text,
                                                       std::string_view separator) {
  const std::size_t at = text.find(separator);
  if (at == std::string_view::npos) return {text, {}};
  return {text.substr(0, at), text.substr(at + separator.size())};
}

void read_facts(const Lines& block, Chapter& chapter) {
  for (const std::string_view line : block) {
    if (line == "-->") return;
    auto [key, words] = split_at(line, ": ");
    if (key == "part") chapter.part = std::exchange(words, {});
    while (!words.empty()) {
      const auto [word, rest] = split_at(words, " | ");
      chapter.hues.emplace(word, key);
      words = rest;
    }
  }
}

Exhibit read_exhibit(const Lines& block) {
  Exhibit exhibit;
  bool in_listing = false;
  for (const std::string_view line : block) {
    if (line.starts_with("```")) {
      in_listing = !in_listing;
      if (in_listing) exhibit.listings.emplace_back();
    } else if (in_listing) {
      exhibit.listings.back().append(line).append("\n");
    } else if (line.starts_with("![")) {
      const auto [description, path] = split_at(line.substr(2, line.size() - 3), "](../");
      exhibit.figure = {std::string(path), std::string(description)};
    } else if (line.starts_with("- ")) {
      const auto [name, text] = split_at(line.substr(2, line.size() - 3), ": `");
      exhibit.formula.emplace_back(name, text);
    }
  }
  return exhibit;
}

// With its size known, a page does not jump as a figure loads.
void measure(const std::filesystem::path& png, Figure& figure) {
  constexpr int size_offset = 16;
  std::ifstream file(png, std::ios::binary);
  file.seekg(size_offset);
  for (int* side : {&figure.width, &figure.height}) {
    file.ignore(2);
    *side = file.get() * 256;
    *side += file.get();
  }
  if (!file) throw std::runtime_error("cannot read the figure " + png.string());
}

// `name` is as "02_zigzag.md".
Chapter read_chapter(const std::filesystem::path& docs_folder, const std::string& name,
                     lesson::Language language) {
  const std::string path = "docs/" + std::string(lesson::code_of(language)) + "/" + name;
  const std::string_view markdown = embedded::read(path);
  Chapter chapter{std::string(split_at(split_at(name, "_").second, ".md").first), std::stoi(name)};
  chapter.lesson = lesson::parse_lesson(embedded::read("docs/en/" + name));
  if (language != lesson::Language::en)
    chapter.lesson = lesson::parse_translation(markdown, chapter.lesson);

  // The first and last blocks are the page's links.
  const std::vector<Lines> blocks = generated_blocks(markdown);
  if (blocks.size() != chapter.lesson.steps.size() + 2) {
    throw std::runtime_error(path + " is stale: run ./run figures");
  }
  read_facts(blocks.front(), chapter);
  for (std::size_t i = 1; i + 1 < blocks.size(); ++i) {
    Figure& figure = chapter.exhibits.emplace_back(read_exhibit(blocks[i])).figure;
    measure(docs_folder / figure.path, figure);
  }
  return chapter;
}

}  // namespace

Book read_book(const std::filesystem::path& docs_folder, lesson::Language language) {
  constexpr std::string_view originals = "docs/en/";
  Book book{language};
  for (const embedded::File& file : embedded::content_files()) {
    if (!file.path.starts_with(originals)) continue;
    book.chapters.push_back(
        read_chapter(docs_folder, std::string(file.path.substr(originals.size())), language));
  }
  std::sort(book.chapters.begin(), book.chapters.end(),
            [](const Chapter& a, const Chapter& b) { return a.number < b.number; });
  return book;
}

}  // namespace shmup::site
