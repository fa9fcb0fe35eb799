#include "common/export/game_project.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "common/cpp/library/prelude.h"
#include "common/cpp/scan/lexer.h"
#include "common/embedded/files.h"
#include "common/export/code_text.h"
#include "common/export/skeleton.h"
#include "common/text/text.h"

namespace shmup::exporting {
namespace {

constexpr std::string_view studio_folder = "templates/export/studio/";

void take_sound(Skeleton& skeleton) {
  for (const std::string name : {"cue.h", "synth.h", "synth.cpp", "speaker.h", "speaker.cpp"}) {
    skeleton.new_paths["common/sound/" + name] = "sound/" + name;
    skeleton.sources["sound/" + name] = embedded::read("common/sound/" + name);
  }
}

// Its functions are not inline, so only the file with the game in it may define them.
std::string formulas_once(studio::Formulas& formulas) {
  constexpr std::string_view once = "#pragma once\n";
  return fmt::format("{}\n#ifndef SHMUP_WITHOUT_FORMULAS\n{}#endif\n", once,
                     formulas.whole_header().substr(once.size()));
}

std::vector<std::string> own_formulas_in(std::string_view source, studio::Formulas& formulas) {
  std::set<std::string_view> names;
  for (const Mention& mention : mentions_in(source)) names.insert(mention.name);
  std::vector<std::string> own;
  for (const auto& chapter : formulas.catalog()) {
    for (const course::Formula& taught : chapter->formulas) {
      if (names.contains(taught.id) && formulas.is_the_learners(taught)) own.push_back(taught.id);
    }
  }
  return own;
}

// Returns the rows of pictures.cpp's table.
std::string add_game_pictures(Project& project, const std::vector<studio::NamedSprite>& all) {
  std::string table;
  for (const studio::NamedSprite& sprite : all) {
    // A folder of their own, because some systems take Ship.png for ship.png.
    const std::string file = (sprite.own ? "mine/" : "") + sprite.name + ".png";
    std::string& bytes = project.files["assets/" + file];
    table += fmt::format("    {{\"{}\", {}, {}", file, sprite.size, sprite.cells);
    if (sprite.own) {
      table += fmt::format(", {{{}}}", fmt::join(sprite.own->durations_ms, ", "));
      bytes = platform::encode_png(sprite.own->strip);
      project.pictures.push_back(file);
    } else {
      bytes = embedded::read("assets/sprites/" + file);
    }
    table += "},\n";
  }
  return table;
}

// An escape such as \u3042 may be Japanese too.
bool may_show_japanese(std::string_view source) {
  constexpr char32_t first_east_asian = 0x2E80;
  const cpp::Tokens tokens = cpp::scan_code(source);
  return std::any_of(tokens.begin(), tokens.end(), [](const cpp::Token& token) {
    if (token.kind != cpp::Token::Kind::string) return false;
    for (std::size_t at = 0; at < token.text.size();) {
      if (next_character(token.text, at) >= first_east_asian) return true;
    }
    return token.text.find("\\u") != std::string_view::npos;
  });
}

}  // namespace

Project make_game_project(const studio::Game& game, studio::Formulas& formulas,
                          lesson::Language language) {
  const lesson::Translator tr{language};
  const std::vector<studio::NamedSprite> sprites = studio::sprites_with(game.art);
  Project project;
  project.name = studio::as_game_name(game.name);
  project.functions = own_formulas_in(game.source, formulas);

  Skeleton skeleton(tr);
  skeleton.blanks["title"] = project.name;
  skeleton.take_engine();
  take_sound(skeleton);
  skeleton.take_sources(fmt::format("{}src/", studio_folder));
  const std::string prelude = cpp::prelude_for(game.source);
  replace_all(skeleton.sources.at("around_game.cpp"), "// @prelude@\n\n",
              prelude.empty() ? "" : "// @export.code.prelude@\n" + prelude + "\n");
  replace_all(skeleton.sources.at("pictures.cpp"), "    // @pictures@\n",
              add_game_pictures(project, sprites));
  skeleton.add_sources(project);

  // These are no templates, so an @ in them stays.
  project.files["game.cpp"] = game.source;
  project.files["src/shmup.h"] = embedded::read(studio::calls_header);
  project.files["src/formulas.h"] = formulas_once(formulas);
  project.files["src/sprites.h"] = studio::sprites_header(sprites);

  skeleton.add_font(project,
                    (may_show_japanese(game.source) ? lesson::Language::ja : language).font);
  skeleton.add_build_file(project, embedded::read(fmt::format("{}CMakeLists.txt", studio_folder)));
  skeleton.blanks["yours"] = "- " + join(describe_game(project, tr), "\n- ");
  skeleton.add_readme(project, studio_folder);
  return project;
}

// A game's sliders are numbers in its own text.
std::vector<std::string> describe_game(const Project& project, const lesson::Translator& tr) {
  std::vector<std::string> lines = {listed(tr, "export.pictures", project.pictures)};
  if (!project.functions.empty())
    lines.push_back(listed(tr, "export.functions", project.functions));
  return lines;
}

}  // namespace shmup::exporting
