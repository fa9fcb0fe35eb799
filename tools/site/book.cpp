#include "tools/site/book.h"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string_view>

#include "common/text/text.h"

namespace shmup::site {
namespace {

using Lines = std::vector<std::string_view>;

// The first block under each step, by its id. The one before any step has the id "".
std::map<std::string, Lines> generated_blocks(std::string_view markdown) {
  std::map<std::string, Lines> blocks;
  std::string step;
  Lines* filling = nullptr;
  for (const std::string_view line : split_lines(markdown)) {
    if (line == "<!-- /generated -->") filling = nullptr;
    if (filling != nullptr) filling->push_back(line);
    if (line == "<!-- generated -->" && !blocks.contains(step)) filling = &blocks[step];
    step = lesson::step_id_in(line).value_or(step);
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
    if (key == "place") chapter.place = std::stoi(std::string(std::exchange(words, {})));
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
      exhibit.figure = {std::string(path.substr(path.find("figures/"))), std::string(description)};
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

// Empty where the language has no such lesson.
std::string read_lesson(const std::filesystem::path& file) {
  std::ostringstream text;
  text << std::ifstream(file).rdbuf();
  return text.str();
}

using PathOf = std::string (*)(const std::string& folder, lesson::Language language);

Chapter read_chapter(const std::filesystem::path& docs_folder, const std::string& folder,
                     PathOf path_of, lesson::Language language) {
  const std::filesystem::path root = docs_folder.parent_path();
  const std::string original = read_lesson(root / path_of(folder, lesson::Language::en));
  const std::string markdown = read_lesson(root / path_of(folder, language));
  Chapter chapter{std::string(split_at(folder, "_").second), std::stoi(folder)};
  chapter.lesson = lesson::parse_translation(markdown, lesson::parse_lesson(original));

  const std::map<std::string, Lines> originals = generated_blocks(original);
  const std::map<std::string, Lines> own = generated_blocks(markdown);
  const auto block = [&](const std::string& id, bool untranslated) -> const Lines& {
    const std::map<std::string, Lines>& blocks = untranslated ? originals : own;
    if (blocks.contains(id)) return blocks.at(id);
    throw std::runtime_error(path_of(folder, language) + " is stale: run ./run figures");
  };
  read_facts(block("", markdown.empty()), chapter);
  for (const lesson::Step& step : chapter.lesson.steps) {
    chapter.exhibits.push_back(read_exhibit(block(step.id, step.untranslated)));
    Figure& figure = chapter.exhibits.back().figure;
    measure(docs_folder / figure.path, figure);
  }
  return chapter;
}

}  // namespace

std::string Figure::address() const {
  std::string flat = path;
  if (const std::size_t slash = flat.rfind('/'); slash != std::string::npos) flat[slash] = '-';
  return flat;
}

Book read_book(const std::filesystem::path& docs_folder, lesson::Language language) {
  Book book{language};
  for (const auto& original : std::filesystem::directory_iterator(docs_folder / "en")) {
    if (original.path().extension() != ".md") continue;
    book.chapters.push_back(
        read_chapter(docs_folder, original.path().stem().string(), lesson::lesson_path, language));
  }
  std::error_code none;
  for (const auto& entry :
       std::filesystem::directory_iterator(docs_folder.parent_path() / "chapters", none)) {
    const std::string folder = entry.path().filename().string();
    if (std::filesystem::exists(
            docs_folder.parent_path() / lesson::path_beside_programs(folder, lesson::Language::en),
            none))
      book.chapters.push_back(
          read_chapter(docs_folder, folder, lesson::path_beside_programs, language));
  }
  std::sort(book.chapters.begin(), book.chapters.end(),
            [](const Chapter& a, const Chapter& b) { return a.place < b.place; });
  return book;
}

}  // namespace shmup::site
