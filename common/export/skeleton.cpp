#include "common/export/skeleton.h"

#include <fmt/core.h>

#include "common/embedded/files.h"
#include "common/text/text.h"

namespace shmup::exporting {
namespace {

// For a C++ or CMake string.
std::string escaped(std::string text) {
  replace_all(text, "\\", "\\\\");
  replace_all(text, "\"", "\\\"");
  replace_all(text, "\n", "\\n");
  return text;
}

}  // namespace

std::string listed(const lesson::Translator& tr, const std::string& key,
                   const std::vector<std::string>& items) {
  return items.empty() ? tr(key + ".none") : tr(key, {join(items, ", ")});
}

std::string Skeleton::filled(std::string_view text, bool in_quotes) const {
  std::string result;
  for (std::size_t open = text.find('@'); open != std::string::npos; open = text.find('@')) {
    const std::size_t close = text.find('@', open + 1);
    const std::string name(text.substr(open + 1, close - open - 1));
    const std::string value = blanks.contains(name) ? blanks.at(name) : tr_(name);
    result.append(text.substr(0, open)).append(in_quotes ? escaped(value) : value);
    text.remove_prefix(close + 1);
  }
  return result.append(text);
}

std::string Skeleton::filled_file(std::string_view path) const {
  return filled(embedded::read(fmt::format("{}{}", skeleton_folder, path)), false);
}

void Skeleton::take_sources(std::string_view folder, std::string_view place) {
  for (const embedded::File& file : embedded::content_files()) {
    if (file.path.starts_with(folder))
      sources[fmt::format("{}{}", place, file.path.substr(folder.size()))] = file.bytes;
  }
}

void Skeleton::take_engine() {
  take_sources(fmt::format("{}src/engine/", skeleton_folder), "engine/");
  for (const std::string path : {"common/math/random.h", "common/math/shapes.h",
                                 "common/math/world.h", "common/sim/input.h"}) {
    std::string text(embedded::read(path));
    replace_all(text, "namespace shmup {\n\n", "");
    replace_all(text, "\n}  // namespace shmup\n", "");
    new_paths[path] = "engine" + path.substr(path.rfind('/'));
    sources[new_paths[path]] = text;
  }
}

void Skeleton::add_sources(Project& project) const {
  for (auto [path, text] : sources) {
    for (const auto& [old_path, new_path] : new_paths) replace_all(text, old_path, new_path);
    project.files["src/" + path] = filled(text, true);
  }
}

void Skeleton::add_font(Project& project, std::string_view font) {
  project.files["assets/font.otf"] = embedded::read(fmt::format("fonts/{}", font));
  blanks["font_notice"] = trim(embedded::read(fmt::format("templates/export/fonts/{}.txt", font)));
  project.files["assets/font-licence.txt"] = filled_file("assets/font-licence.txt");
  project.files["LICENSE"] = embedded::read("LICENSE");
}

void Skeleton::add_build_file(Project& project, std::string_view more) {
  std::vector<std::string> compiled;
  for (const auto& [path, text] : project.files) {
    if (path.starts_with("src/") && path.ends_with(".cpp")) compiled.push_back("  " + path);
  }
  blanks["sources"] = join(compiled, "\n");
  for (const std::string library : {"glfw", "opengl", "stb", "openal"}) {
    blanks["missing_" + library] =
        escaped(tr_("export.cmake.missing", {tr_("export.cmake." + library)}));
  }
  project.files["CMakeLists.txt"] = filled_file("CMakeLists.txt") + filled(more, false);
  project.files[".gitignore"] = "/build/\n";
}

void Skeleton::add_readme(Project& project, std::string_view folder) const {
  const auto readme = [&](lesson::Language language) {
    return fmt::format("{}README.{}.md", folder, language.code);
  };
  const std::string_view english = embedded::read(readme(lesson::Language::en));
  project.files["README.md"] =
      filled(embedded::find(readme(tr_.language)).value_or(english), false);
}

}  // namespace shmup::exporting
