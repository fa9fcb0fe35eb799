#include "common/workbook/library.h"

#include <algorithm>

#include "common/embedded/files.h"
#include "common/platform/files/files.h"
#include "common/platform/window/host.h"
#include "common/text/text.h"

namespace shmup::workbook {
namespace {

namespace fs = std::filesystem;

std::shared_ptr<const course::Chapter> chapter_of(const std::shared_ptr<const Workbook>& workbook) {
  return {workbook, &workbook->chapter()};
}

// "speed.md" from "speed.ja.md"; any other name stays.
fs::path original_of(const fs::path& file) {
  const std::string infix = file.stem().extension().string();
  if (infix.empty() || !lesson::language_from(infix.substr(1))) return file;
  return file.parent_path() / (file.stem().stem().string() + file.extension().string());
}

course::Catalog read_built_in(const course::Catalog& scenes) {
  course::Catalog chapters;
  for (const embedded::File& file : embedded::content_files()) {
    const fs::path path(file.path);
    if (!file.path.starts_with("chapters/") || !names_a_lesson(path) || original_of(path) != path)
      continue;
    const auto read = [folder = path.parent_path()](const std::string& name, std::size_t) {
      return std::optional<std::string>(embedded::find((folder / name).generic_string()));
    };
    chapters.push_back(
        chapter_of(std::make_shared<const Workbook>(scenes, Source{path, "", read})));
  }
  std::sort(chapters.begin(), chapters.end(),
            [](const auto& one, const auto& other) { return one->number < other->number; });
  return chapters;
}

std::optional<std::string> read_lesson_file(const fs::path& path, std::size_t max_bytes) {
  const std::string shown = platform::shown_path(path);
  platform::TextFile file =
      platform::read_text_file(path, max_bytes, platform::Encodings::shift_jis_and_latin1_too);
  if (file.error == std::errc::no_such_file_or_directory) return std::nullopt;
  if (file.error == std::errc::file_too_large)
    throw BadInput({"fault_in.too_large", {shown, std::to_string(max_bytes >> 10U)}});
  if (file.error) throw BadInput({"games.unreadable", {shown, file.error.message()}});
  if (file.text.find('\0') != std::string::npos) throw BadInput({"fault_in.not_text", {shown}});
  replace_all(file.text, "\u00A0", " ");  // as a web page's text has for spaces
  return std::move(file.text);
}

}  // namespace

course::Catalog whole_course(const course::Catalog& scenes) {
  static const course::Catalog built_in = read_built_in(scenes);
  course::Catalog all = scenes;
  all.insert(all.end(), built_in.begin(), built_in.end());
  return all;
}

bool names_a_lesson(const fs::path& name) {
  return lower_case(name.extension().string()) == ".md";
}

std::shared_ptr<const Workbook> open_workbook(const course::Catalog& scenes,
                                              const std::string& location) {
  fs::path file = platform::local_copy_of(location);
  std::error_code ignored;
  if (fs::exists(original_of(file), ignored)) file = original_of(file);
  if (!fs::exists(file, ignored))
    throw BadInput(
        {platform::in_browser() ? "fault_in.no_linked_lesson" : "fault_in.no_lesson", {location}});
  const auto read = [folder = file.parent_path()](const std::string& name, std::size_t max_bytes) {
    return read_lesson_file(folder / name, max_bytes);
  };
  return std::make_shared<const Workbook>(scenes, Source{file, location, read});
}

std::shared_ptr<const course::Chapter> chapter_named(const course::Catalog& scenes,
                                                     const std::string& name) {
  if (names_a_lesson(name)) return chapter_of(open_workbook(scenes, name));
  const course::Catalog all = whole_course(scenes);
  const course::Chapter* const found = &course::find_chapter(all, name);
  return *std::find_if(all.begin(), all.end(), [&](const auto& one) { return one.get() == found; });
}

}  // namespace shmup::workbook
