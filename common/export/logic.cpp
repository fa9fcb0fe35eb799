#include "common/export/logic.h"

#include <stdexcept>
#include <utility>

#include "common/cpp/scan/lexer.h"
#include "common/embedded/files.h"
#include "common/export/code_text.h"
#include "common/text/text.h"

namespace shmup::exporting {
namespace {

struct Edit {
  std::string old_code;
  std::string new_code;
};

std::size_t apply_edit(std::vector<std::string>& texts, const Edit& edit) {
  std::size_t count = 0;
  for (std::string& text : texts) count += replace_code(text, edit.old_code, edit.new_code);
  return count;
}

// A call through Rules becomes a call of the function that the slot holds by default.
std::vector<Edit> edits_without_rules(const course::Chapter& chapter) {
  std::vector<Edit> edits;
  const lesson::Region rules = chapter.region("Rules");
  const std::string code = rules.text_from(rules.definition);
  const cpp::Tokens tokens = cpp::scan_code(code);
  for (std::size_t at = 2; at < tokens.size(); ++at) {
    // Each slot ends in `scope::name;`.
    if (!tokens[at - 1].is("::") || !tokens[at + 1].is(";")) continue;
    const std::string scope(tokens[at - 2].text);
    const std::string name(tokens[at].text);
    const std::string call = scope == chapter.id ? name : join({scope, name}, "::");
    edits.push_back({"game.rules." + name, call});
    edits.push_back({"rules." + name, call});
  }
  for (const char* passing : {", const Rules& rules", ", const Rules&", "const Rules& rules;",
                              ", game.rules", ", rules"}) {
    edits.push_back({passing, ""});
  }
  return edits;
}

// "- old code", then "+ new code" unless it is only removed.
std::vector<Edit> edits_for_scene(const course::Chapter& scene) {
  std::vector<Edit> edits;
  if (!scene.files.contains("export/edits.txt")) return edits;
  for (const std::string_view line : split_lines(scene.file("export/edits.txt"))) {
    if (line.starts_with("- ")) edits.push_back({std::string(trim(line.substr(2))), ""});
    if (line.starts_with("+ ")) edits.back().new_code = trim(line.substr(2));
  }
  return edits;
}

void read_chapter(const course::Chapter& chapter, bool is_scene, std::vector<SourceFile>& files) {
  std::vector<std::string_view> paths;
  std::vector<std::string> texts;
  for (const embedded::File& file : embedded::content_files()) {
    if (!file.path.starts_with("chapters/" + chapter.folder + "/logic")) continue;
    paths.push_back(file.path);
    texts.emplace_back(file.bytes);
  }
  for (const Edit& edit : edits_without_rules(chapter)) apply_edit(texts, edit);
  for (const Edit& edit : is_scene ? edits_for_scene(chapter) : std::vector<Edit>()) {
    if (apply_edit(texts, edit) == 0)
      throw std::logic_error(chapter.id + "/edits.txt is out of date: " + edit.old_code);
  }
  for (std::size_t i = 0; i < paths.size(); ++i) {
    files.push_back(read_source(paths[i], texts[i]));
    files.back().system_includes.erase("functional");
  }
}

}  // namespace

Logic::Logic(const course::Catalog& catalog, const course::Chapter& scene,
             std::vector<StandIn> stand_ins)
    : stand_ins_(std::move(stand_ins)) {
  for (const auto& chapter : catalog) read_chapter(*chapter, chapter.get() == &scene, files_);
}

void Logic::keep_for(std::string_view code, const std::string& space) {
  for (const Mention& mention : mentions_in(code)) {
    if (mention.owner == "settings") settings_read_.emplace(mention.name);
    if (!mention.owner.empty()) continue;
    // A bare name that is not called may be a local variable named like a function.
    const bool as_function = mention.called || !mention.scope.empty();
    keep(mention.scope.empty() ? space : std::string(mention.scope), mention.name, as_function);
  }
}

void Logic::keep(const std::string& space, std::string_view name, bool as_function) {
  for (SourceFile& file : files_) {
    if (file.space != space) continue;
    for (Piece& piece : file.pieces) {
      if (piece.kept || piece.name != name || (piece.is_function && !as_function)) continue;
      StandIn* own = stand_in_for(space, piece);
      if (own != nullptr && piece.defines_function()) continue;
      piece.kept = true;
      // Settings is rewritten with only the members that are read.
      if (name != "Settings") keep_for(piece.code, space);
      if (own == nullptr) continue;
      own->used = true;
      piece.comment += "// Yours: see " + own->path() + ".\n";
      for (const Piece& part : own->bridge.pieces) keep_for(part.code, space);
    }
  }
}

StandIn* Logic::stand_in_for(const std::string& space, const Piece& piece) {
  for (StandIn& own : stand_ins_) {
    if (own.bridge.space == space && own.bridge.pieces.back().name == piece.name) return &own;
  }
  return nullptr;
}

}  // namespace shmup::exporting
