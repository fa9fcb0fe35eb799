#include "common/course/code/taught_source.h"

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>
#include <utility>

#include "common/cpp/scan/lexer.h"
#include "common/lesson/code_words.h"
#include "common/lesson/lesson.h"
#include "common/text/text.h"

namespace shmup::course {
namespace {

void add_editables(const embedded::File& file, std::vector<Editable>& editables) {
  for (const lesson::Definition& defined : lesson::definitions_in(file.bytes)) {
    if (defined.is_function ? defined.has_braces : defined.is_constant) {
      editables.push_back({chapter_id_of(lesson::chapter_folder_of(file.path)),
                           std::string(defined.name), std::string(file.path), defined});
    }
  }
}

// Its own, and each whose functions its lesson lists, for the view calls those.
std::vector<std::string> folders_listed_by(const std::string& folder) {
  std::vector<std::string> folders = {folder};
  const auto lesson = embedded::find(lesson::lesson_path(folder, lesson::Language::en));
  for (const std::string_view line : split_lines(lesson.value_or(""))) {
    for (const std::string& name : split_words(line.starts_with("code:") ? line : "")) {
      const std::string other = name.substr(0, name.find('/'));
      if (other != name && std::count(folders.begin(), folders.end(), other) == 0)
        folders.push_back(other);
    }
  }
  return folders;
}

std::vector<std::string_view> chapter_headers_of(const embedded::File& file) {
  std::vector<std::string_view> headers;
  for (const cpp::Token& token :
       cpp::scan_code(file.bytes.substr(0, file.bytes.find("\nnamespace")))) {
    const std::string_view header = cpp::included_header(&token);
    if (header.starts_with("\"chapters/")) headers.push_back(header.substr(1, header.size() - 2));
  }
  return headers;
}

// Of a chapter that is only included, it takes the files that define what the included headers
// declare. The rest would be compiled at every keystroke for nothing.
TaughtSource read_taught_source(const std::string& folder) {
  TaughtSource source;
  std::vector<std::string> folders = folders_listed_by(folder);
  const std::size_t whole_folders = folders.size();
  std::set<std::string_view> included;
  std::set<std::string_view> taken;
  for (bool took_any = true; took_any;) {
    took_any = false;
    for (std::size_t i = 0; i < folders.size(); ++i) {
      const std::string prefix = "chapters/" + folders[i] + "/logic";
      for (const embedded::File& file : embedded::content_files()) {
        if (!file.path.starts_with(prefix) || taken.contains(file.path)) continue;
        const std::vector<std::string_view> headers = chapter_headers_of(file);
        const auto is_left_out = [&](std::string_view header) {
          return header.starts_with(prefix) && !included.contains(header);
        };
        const bool is_header = file.path.ends_with(".h");
        if (i >= whole_folders &&
            (is_header ? is_left_out(file.path)
                       : std::any_of(headers.begin(), headers.end(), is_left_out)))
          continue;
        taken.insert(file.path);
        took_any = true;
        (is_header ? source.headers : source.files).push_back(file);
        for (const std::string_view header : headers) {
          included.insert(header);
          const std::string_view other = lesson::chapter_folder_of(header);
          if (std::count(folders.begin(), folders.end(), other) == 0) folders.emplace_back(other);
        }
      }
    }
  }
  // A chapter's files keep their order, in whichever round they were taken.
  std::stable_sort(source.files.begin(), source.files.end(), [&](const auto& a, const auto& b) {
    const auto rank = [&](const embedded::File& file) {
      return std::pair(
          std::find(folders.begin(), folders.end(), lesson::chapter_folder_of(file.path)),
          file.path);
    };
    return rank(a) < rank(b);
  });
  for (const embedded::File& file : source.files) add_editables(file, source.editables);
  return source;
}

}  // namespace

std::string chapter_id_of(std::string_view folder) {
  return std::string(folder.substr(folder.find('_') + 1));
}

lesson::Region Editable::region(lesson::Language language) const {
  return lesson::region_of(path, lesson::source_in(language, path), defined);
}

std::string Editable::text(lesson::Language language) const {
  const lesson::Region whole = region(language);
  std::string lines = whole.text_from(whole.first);
  lines.pop_back();
  return lines;
}

std::string Editable::head() const {
  return std::string(cpp::head_of(region().text_from(defined.first)));
}

const Editable* TaughtSource::find(std::string_view key) const {
  const auto found = std::find_if(editables.begin(), editables.end(), [&](const Editable& one) {
    return key.ends_with(one.name) && one.key() == key;
  });
  return found == editables.end() ? nullptr : &*found;
}

const Editable* TaughtSource::at_line(std::string_view path, int line) const {
  const auto found = std::find_if(editables.begin(), editables.end(), [&](const Editable& one) {
    return one.path == path && one.defined.first <= line && line <= one.defined.last;
  });
  return found == editables.end() ? nullptr : &*found;
}

const TaughtSource& taught_source(const std::string& folder) {
  static std::map<std::string, TaughtSource> read;
  const auto [entry, is_new] = read.try_emplace(folder);
  if (is_new) entry->second = read_taught_source(folder);
  return entry->second;
}

std::string key_of_listed(const std::string& folder, std::string_view name) {
  const std::size_t slash = name.find('/');
  return chapter_id_of(slash == std::string_view::npos ? folder : name.substr(0, slash)) +
         "::" + std::string(name.substr(slash + 1));
}

lesson::Region bug_region(const std::string& folder, const std::string& bug,
                          const std::string& function, lesson::Language language) {
  const std::string path = "chapters/" + folder + "/bugs.cpp";
  const std::string name = function.substr(function.find('/') + 1);
  if (const auto found = lesson::find_region(path, lesson::source_in(language, path), name, bug))
    return *found;
  throw std::runtime_error(path + " defines no " + bug + "::" + name);
}

}  // namespace shmup::course
