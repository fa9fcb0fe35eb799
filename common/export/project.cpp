#include "common/export/project.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>
#include <utility>

#include "common/course/code/own_versions.h"
#include "common/embedded/files.h"
#include "common/export/code_text.h"
#include "common/export/settings.h"
#include "common/export/skeleton.h"
#include "common/export/stand_ins.h"
#include "common/text/text.h"

namespace shmup::exporting {
namespace {

constexpr const char* drawing_file = "export/draw.cpp";

std::string file_name_of(std::string_view path) {
  return std::string(path.substr(path.rfind('/') + 1));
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
        values_(slider_values(scene, progress)),
        skeleton_(tr_) {
    for (const auto& [key, value] : own.dragged) values_[key] = value;
    project_.name = "my_" + scene.id;
    skeleton_.blanks["title"] =
        scene.can.be_the_main_game ? tr_("export.play.title") : scene.lesson(language).title;
  }

  Project make() {
    add_own_source();
    add_logic();
    add_pictures();
    skeleton_.add_font(project_, tr_.language.font);
    skeleton_.add_build_file(project_);
    add_readme();
    return std::move(project_);
  }

 private:
  // The main loop, the drawing and the engine, which decide what of the logic is needed.
  void add_own_source() {
    skeleton_.take_sources(fmt::format("{}src/", skeleton_folder));
    skeleton_.sources["draw.cpp"] = scene_.file(drawing_file);
    for (auto& [path, text] : skeleton_.sources) {
      replace_all(text, "SCENE", scene_.id);
      if (!path.starts_with("engine/")) logic_.keep_for(text, scene_.id);
    }
    skeleton_.take_engine();
  }

  // chapters/07_aiming/logic_scene.h becomes logic/aiming_scene.h, or parts/... in another scene.
  std::string new_path_of(const SourceFile& file) const {
    return (file.space == scene_.id ? "logic/" : "parts/") + file.space +
           file_name_of(file.path).substr(std::string_view("logic").size());
  }

  void follow_includes(SourceFile& file) const {
    for (const std::string& path : std::exchange(file.includes, {})) {
      if (skeleton_.new_paths.contains(path)) file.includes.insert(skeleton_.new_paths.at(path));
    }
  }

  void add_logic() {
    const SettingsFile settings = take_settings(logic_, scene_, values_, tr_);
    project_.settings = settings.changes;
    project_.left_out = logic_.left_out();
    skeleton_.new_paths[settings.source.path] = settings.source.path;
    add_source(settings.source.path, write_source(settings.source));
    for (const SourceFile& file : logic_.files()) {
      for (const Piece& piece : file.pieces) {
        if (piece.is_own && !piece.kept) project_.not_called.push_back(piece.name);
      }
      if (!file.is_used()) continue;
      skeleton_.new_paths[file.path] = new_path_of(file);
      for (const Piece& piece : file.pieces) {
        if (piece.kept && piece.is_own) project_.functions.push_back(piece.name);
        if (piece.kept && piece.name == "update" && file.is_header())
          skeleton_.blanks["scene_header"] = new_path_of(file);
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
    replace_all(skeleton_.sources.at("sprites.h"), "// @sprites@\n", sprite_table());
    skeleton_.add_sources(project_);
  }

  void add_source(const std::string& path, std::string text) {
    project_.files["src/" + path] = std::move(text);
  }

  std::set<std::string> sprites_drawn() const {
    std::set<std::string> names;
    for (const Mention& mention : mentions_in(skeleton_.sources.at("draw.cpp"))) {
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
        fields = fmt::format("\"{}\", {}, {}, {{{}}}", own_picture(name), image.height,
                             art->cells(), fmt::join(art->durations_ms, ", "));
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

  void add_readme() {
    skeleton_.blanks["yours"] = "- " + join(describe(project_, tr_), "\n- ");
    const std::string own_ideas = "export.ideas." + scene_.id;
    skeleton_.blanks["ideas"] = tr_(tr_.has(own_ideas) ? own_ideas : "export.ideas");
    skeleton_.blanks["logic"] = "src/" + skeleton_.blanks.at("scene_header");
    skeleton_.add_readme(project_, "templates/export/");
  }

  const course::Chapter& scene_;
  const OwnWork& own_;
  lesson::Translator tr_;
  Logic logic_;
  std::map<std::string, double> values_;
  Skeleton skeleton_;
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
  std::vector<std::string> lines = {listed(tr, "export.functions", project.functions),
                                    listed(tr, "export.settings", project.settings),
                                    listed(tr, "export.pictures", project.pictures)};
  if (!project.left_out.empty())
    lines.push_back(tr("export.left_out", {join(project.left_out, ", ")}));
  if (!project.not_called.empty())
    lines.push_back(tr("export.not_called", {join(project.not_called, ", ")}));
  return lines;
}

}  // namespace shmup::exporting
