#include "common/export/project.h"

#include <fmt/core.h>

#include <set>
#include <utility>

#include "common/course/code/own_versions.h"
#include "common/embedded/files.h"
#include "common/export/code_text.h"
#include "common/export/settings.h"
#include "common/export/stand_ins.h"
#include "common/text/text.h"

namespace shmup::exporting {
namespace {

constexpr std::string_view skeleton = "templates/export/project/";
constexpr const char* drawing_file = "export/draw.cpp";
constexpr const char* engine_headers[] = {"common/math/random.h", "common/math/shapes.h",
                                          "common/math/world.h", "common/sim/input.h"};

std::string file_name_of(std::string_view path) {
  return std::string(path.substr(path.rfind('/') + 1));
}

// For a C++ or CMake string.
std::string escaped(std::string text) {
  replace_all(text, "\\", "\\\\");
  replace_all(text, "\"", "\\\"");
  replace_all(text, "\n", "\\n");
  return text;
}

sim::Versions versions_for(const course::Catalog& catalog, const course::Chapter& scene,
                           progress::Progress progress, const sim::Versions& from_file) {
  course::OwnVersions saved(catalog, scene, progress);
  saved.follow_progress();
  sim::Versions all = from_file;
  all.insert(saved.running().begin(), saved.running().end());
  course::check_versions(scene, all);
  return all;
}

class ProjectMaker {
 public:
  ProjectMaker(const course::Catalog& catalog, const course::Chapter& scene,
               const progress::Progress& progress, const OwnWork& own, lesson::Language language)
      : scene_(scene),
        own_(own),
        tr_(scene.translator(language)),
        logic_(catalog, scene, find_stand_ins(catalog, progress, own.files),
               versions_for(catalog, scene, progress, own.from_file)),
        values_(slider_values(scene, progress)) {
    for (const auto& [key, value] : own.dragged) values_[key] = value;
    project_.name = "my_" + scene.id;
    blanks_["title"] =
        scene.can.be_the_main_game ? tr_("export.play.title") : scene.lesson(language).title;
  }

  Project make() {
    add_own_source();
    add_logic();
    add_pictures();
    add_font();
    add_build_file();
    add_readme();
    return std::move(project_);
  }

 private:
  // Each @name@ becomes that blank, or else the string with that key.
  std::string filled(std::string_view text, bool in_quotes) const {
    std::string result;
    for (std::size_t open = text.find('@'); open != std::string::npos; open = text.find('@')) {
      const std::size_t close = text.find('@', open + 1);
      const std::string name(text.substr(open + 1, close - open - 1));
      const std::string value = blanks_.contains(name) ? blanks_.at(name) : tr_(name);
      result.append(text.substr(0, open)).append(in_quotes ? escaped(value) : value);
      text.remove_prefix(close + 1);
    }
    return result.append(text);
  }

  // The main loop, the drawing and the engine, which decide what of the logic is needed.
  void add_own_source() {
    for (const embedded::File& file : embedded::content_files()) {
      if (file.path.starts_with(std::string(skeleton) + "src/"))
        sources_[std::string(file.path.substr(skeleton.size() + 4))] = file.bytes;
    }
    sources_["draw.cpp"] = scene_.file(drawing_file);
    for (auto& [path, text] : sources_) {
      replace_all(text, "SCENE", scene_.id);
      if (!path.starts_with("engine/")) logic_.keep_for(text, scene_.id);
    }
    for (const char* path : engine_headers) {
      std::string text(embedded::read(path));
      replace_all(text, "namespace shmup {\n\n", "");
      replace_all(text, "\n}  // namespace shmup\n", "");
      new_paths_[path] = "engine/" + file_name_of(path);
      sources_[new_paths_[path]] = text;
    }
  }

  // chapters/07_aiming/logic_scene.h becomes logic/aiming_scene.h, or parts/... in another scene.
  std::string new_path_of(const SourceFile& file) const {
    return (file.space == scene_.id ? "logic/" : "parts/") + file.space +
           file_name_of(file.path).substr(std::string_view("logic").size());
  }

  void follow_includes(SourceFile& file) const {
    for (const std::string& path : std::exchange(file.includes, {})) {
      if (new_paths_.contains(path)) file.includes.insert(new_paths_.at(path));
    }
  }

  void add_logic() {
    const SettingsFile settings = take_settings(logic_, scene_, values_, tr_);
    project_.settings = settings.changes;
    new_paths_[settings.source.path] = settings.source.path;
    add_source(settings.source.path, write_source(settings.source));
    for (const SourceFile& file : logic_.files()) {
      if (!file.is_used()) continue;
      new_paths_[file.path] = new_path_of(file);
      for (const Piece& piece : file.pieces) {
        if (piece.kept && piece.is_own) project_.functions.push_back(piece.name);
        if (piece.kept && piece.name == "update" && file.is_header())
          blanks_["scene_header"] = new_path_of(file);
      }
    }
    for (SourceFile file : logic_.files()) {
      if (!file.is_used()) continue;
      follow_includes(file);
      // A heading may name the chapter's other files.
      replace_all(file.heading, " logic", " " + file.space);
      add_source(new_path_of(file), write_source(file));
    }
    for (StandIn own : logic_.stand_ins()) {
      if (!own.used) continue;
      follow_includes(own.bridge);
      add_source(own.path(), write_stand_in(own, tr_));
      project_.functions.push_back(own.id);
    }
    for (auto& [path, text] : sources_) {
      for (const auto& [old_path, new_path] : new_paths_) replace_all(text, old_path, new_path);
      replace_all(text, "// @sprites@\n", path == "sprites.h" ? sprite_table() : "");
      add_source(path, filled(text, true));
    }
  }

  void add_source(const std::string& path, std::string text) {
    project_.files["src/" + path] = std::move(text);
  }

  std::set<std::string> sprites_drawn() const {
    std::set<std::string> names;
    for (const Mention& mention : mentions_in(sources_.at("draw.cpp"))) {
      if (mention.scope == "sprites") names.emplace(mention.name);
    }
    return names;
  }

  const sprites::Art* own_art_for(const std::string& sprite) const {
    const std::optional<sprites::Part> part = sprites::part_of(sprite);
    return part && own_.art.contains(*part) ? &own_.art.at(*part) : nullptr;
  }

  static std::string own_picture(const std::string& sprite) {
    return fmt::format("my_{}.png",
                       sprites::name_of(sprites::part_of(sprite).value_or(sprites::Part{})));
  }

  static std::string_view built_in(const std::string& sprite) {
    return embedded::read("assets/sprites/" + sprite + ".png");
  }

  std::string sprite_table() const {
    std::string table;
    for (const std::string& name : sprites_drawn()) {
      const platform::Image image = platform::decode_image(built_in(name));
      std::string fields =
          fmt::format("\"{}.png\", {}, {}", name, image.height, image.width / image.height);
      if (const sprites::Art* art = own_art_for(name)) {
        std::vector<std::string> times;
        for (const int ms : art->durations_ms) times.push_back(std::to_string(ms));
        fields = fmt::format("\"{}\", {}, {}, {{{}}}", own_picture(name), image.height,
                             art->cells(), join(times, ", "));
      }
      table += fmt::format("inline const Sprite {} = {{{}}};\n", name, fields);
    }
    return table;
  }

  void add_pictures() {
    for (const std::string& name : sprites_drawn()) {
      project_.files["assets/" + name + ".png"] = built_in(name);
      const sprites::Art* art = own_art_for(name);
      if (art == nullptr || project_.files.contains("assets/" + own_picture(name))) continue;
      project_.files["assets/" + own_picture(name)] = platform::encode_png(art->strip);
      project_.pictures.push_back(own_picture(name));
    }
  }

  void add_font() {
    const std::string font = "fonts/" + std::string(tr_.language.font);
    project_.files["assets/font.otf"] = embedded::read(font);
    blanks_["font_notice"] = trim(embedded::read("templates/export/" + font + ".txt"));
    add_filled("assets/font-licence.txt");
    project_.files["LICENSE"] = embedded::read("LICENSE");
  }

  void add_filled(const std::string& path) {
    project_.files[path] = filled(embedded::read(std::string(skeleton) + path), false);
  }

  void add_build_file() {
    std::vector<std::string> sources;
    for (const auto& [path, text] : project_.files) {
      if (path.ends_with(".cpp")) sources.push_back("  " + path);
    }
    blanks_["sources"] = join(sources, "\n");
    for (const char* library : {"glfw", "opengl", "stb"}) {
      blanks_[std::string("missing_") + library] =
          escaped(tr_("export.cmake.missing", {tr_(std::string("export.cmake.") + library)}));
    }
    add_filled("CMakeLists.txt");
    project_.files[".gitignore"] = "/build/\n";
  }

  void add_readme() {
    blanks_["yours"] = "- " + join(describe(project_, tr_), "\n- ");
    const std::string own_ideas = "export.ideas." + scene_.id;
    blanks_["ideas"] = tr_(tr_.has(own_ideas) ? own_ideas : "export.ideas");
    blanks_["logic"] = "src/" + blanks_.at("scene_header");
    const auto readme = [](lesson::Language language) {
      return fmt::format("templates/export/README.{}.md", language.code);
    };
    const std::string_view english = embedded::read(readme(lesson::Language::en));
    project_.files["README.md"] =
        filled(embedded::find(readme(tr_.language)).value_or(english), false);
  }

  const course::Chapter& scene_;
  const OwnWork& own_;
  lesson::Translator tr_;
  Logic logic_;
  std::map<std::string, double> values_;
  std::map<std::string, std::string> blanks_;
  std::map<std::string, std::string> sources_;    // by their path in src/
  std::map<std::string, std::string> new_paths_;  // in src/, by the path in this repository
  Project project_;
};

}  // namespace

bool can_export(const course::Chapter& scene) {
  return scene.files.contains(drawing_file);
}

Project make_project(const course::Catalog& catalog, const course::Chapter& scene,
                     const progress::Progress& progress, const OwnWork& own,
                     lesson::Language language) {
  if (!can_export(scene)) throw BadInput({"export.no_drawing", {scene.id}});
  return ProjectMaker(catalog, scene, progress, own, language).make();
}

std::vector<std::string> describe(const Project& project, const lesson::Translator& tr) {
  const auto line = [&](const std::string& key, const std::vector<std::string>& items) {
    return items.empty() ? tr(key + ".none") : tr(key, {join(items, ", ")});
  };
  return {line("export.functions", project.functions), line("export.settings", project.settings),
          line("export.pictures", project.pictures)};
}

}  // namespace shmup::exporting
