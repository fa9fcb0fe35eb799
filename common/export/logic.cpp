#include "common/export/logic.h"

#include <algorithm>
#include <utility>

#include "common/course/code/versions.h"
#include "common/cpp/scan/lexer.h"
#include "common/export/code_text.h"
#include "common/export/versions.h"

namespace shmup::exporting {
namespace {

// A chapter of release 0.1 passes its Rules to every function, and its drawing passes none. So each
// is declared once more, with the plain Rules as its default.
void add_default_rules(SourceFile& header) {
  std::vector<Piece> again;
  for (const Piece& piece : header.pieces) {
    const cpp::Tokens tokens = cpp::scan_code(piece.code);
    const auto takes_rules = [](const cpp::Token& token) {
      return cpp::spells(&token, {"const", "Rules", "&"});
    };
    const auto rules = std::find_if(tokens.begin(), tokens.end(), takes_rules);
    if (!piece.is_function || piece.defines_function() || rules == tokens.end()) continue;
    const cpp::Token& after = rules[rules[3].is_word() ? 4 : 3];
    if (!after.is(")")) continue;
    again.push_back(
        {.name = piece.name, .code = piece.code, .is_function = true, .after_gap = again.empty()});
    again.back().code.insert(after.begin, " = {}");
  }
  header.pieces.insert(header.pieces.end(), again.begin(), again.end());
}

void read_chapter(const course::Chapter& chapter, std::vector<SourceFile>& files) {
  for (const auto& [name, text] : chapter.files) {
    if (!name.starts_with("logic")) continue;
    files.push_back(read_source("chapters/" + chapter.folder + "/" + name, text));
    if (chapter.has_rules && files.back().is_header()) add_default_rules(files.back());
  }
}

}  // namespace

Logic::Logic(const course::Catalog& catalog, const course::Chapter& scene,
             std::vector<StandIn> stand_ins, const sim::Versions& versions)
    : stand_ins_(std::move(stand_ins)) {
  std::erase_if(stand_ins_, [&](const StandIn& own) {
    const std::string key = own.bridge.space + "::" + own.bridge.pieces.back().name;
    const bool hides = course::would_hide(scene, key, write_source(own.bridge), versions);
    if (hides) left_out_.push_back(own.id);
    return hides;
  });
  for (const auto& chapter : catalog) read_chapter(*chapter, files_);
  set_in_versions(files_, versions);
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

// A learner may call the settings anything, pass a function by name, or leave a namespace out.
void Logic::keep_for_version(std::string_view code, const std::string& space) {
  keep_for(code, space);
  const auto is_in = [&](const std::string& wanted, std::string_view name) {
    return std::any_of(files_.begin(), files_.end(), [&](const SourceFile& file) {
      return file.space == wanted && file.has_name(name);
    });
  };
  for (const Mention& mention : mentions_in(code)) {
    if (!mention.owner.empty()) settings_read_.emplace(mention.name);
    if (!mention.owner.empty() || !mention.scope.empty()) continue;
    keep(space, mention.name, true);
    if (!mention.called || is_in(space, mention.name)) continue;
    for (const SourceFile& file : files_) keep(file.space, mention.name, true);
  }
}

void Logic::keep(const std::string& space, std::string_view name, bool as_function) {
  for (SourceFile& file : files_) {
    if (file.space != space) continue;
    for (Piece& piece : file.pieces) {
      if (piece.kept || !piece.has_name(name) || (piece.is_function && !as_function)) continue;
      StandIn* own = stand_in_for(space, piece);
      if (own != nullptr && piece.defines_function()) continue;
      piece.kept = true;
      // Settings is rewritten with only the members that are read.
      if (piece.is_own) keep_for_version(piece.code, space);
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
