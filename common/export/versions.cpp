#include "common/export/versions.h"

#include <algorithm>
#include <map>

#include "common/course/code/edits.h"
#include "common/cpp/library/index.h"
#include "common/cpp/library/prelude.h"
#include "common/cpp/scan/lexer.h"
#include "common/export/code_text.h"
#include "common/lesson/source.h"
#include "common/text/text.h"

namespace shmup::exporting {
namespace {

void set_in_version(SourceFile& file, Piece& piece, const std::string& version) {
  std::string text = course::with_macros_ended(version);
  replace_all(text, "using namespace shmup;", "");
  replace_all(text, "shmup::", "");
  piece.comment.clear();
  piece.code.clear();
  piece.is_own = piece.after_gap = true;
  // A standard header must not be included inside a namespace.
  for (const std::string_view line : split_lines(text)) {
    const std::string_view header = cpp::included_header(cpp::scan_code(line).data());
    if (header.empty()) piece.code.append(line).append("\n");
    if (header.starts_with('<')) file.system_includes.emplace(header.substr(1, header.size() - 2));
  }
  for (const lesson::Definition& defined : lesson::definitions_in(piece.code))
    piece.helpers.emplace(defined.name);
  for (const Mention& mention : mentions_in(piece.code)) {
    const bool in_std = mention.scope == "std";
    if (const auto header = cpp::header_of(mention.name, in_std);
        header && (in_std || mention.called) && mention.owner.empty())
      file.system_includes.insert(*header);
  }
  file.includes.insert({"common/math/shapes.h", "common/math/world.h"});
}

// What lets another file of the namespace use the piece's definition of `name`.
std::string declaration_of(const Piece& piece, std::string_view name) {
  if (!piece.has_name(name)) return "";
  for (const lesson::Definition& defined : lesson::definitions_in(piece.code)) {
    if (defined.name != name) continue;
    const std::string code = lesson::region_of("", piece.code, defined).text_from(defined.first);
    const bool is_shared = defined.is_function && defined.has_braces && !piece.is_private &&
                           !code.starts_with("static") && !code.starts_with("constexpr") &&
                           !code.starts_with("inline") && !code.starts_with("auto");
    return is_shared ? std::string(trim(cpp::head_of(code))) + ";\n" : code;
  }
  return "";
}

// Puts what `code` takes from its namespace's other .cpp files at the top of `file`.
void declare_for(SourceFile& file, const std::string& code, const std::vector<SourceFile>& files) {
  for (const Mention& mention : mentions_in(code)) {
    const auto declares_it = [&](const SourceFile& other) {
      return other.space == file.space && (other.is_header() || &other == &file) &&
             other.has_name(mention.name);
    };
    if (!mention.owner.empty() || std::any_of(files.begin(), files.end(), declares_it)) continue;
    for (const SourceFile& other : files) {
      if (other.space != file.space || &other == &file) continue;
      for (const Piece& piece : other.pieces) {
        const std::string declaration = declaration_of(piece, mention.name);
        if (declaration.empty() || file.has_name(mention.name)) continue;
        file.pieces.insert(file.pieces.begin(),
                           {.name = std::string(mention.name),
                            .code = declaration,
                            .is_function = piece.is_function && piece.name == mention.name,
                            .is_private = piece.is_private});
        declare_for(file, declaration, files);
      }
    }
  }
}

}  // namespace

void set_in_versions(std::vector<SourceFile>& files, const sim::Versions& versions) {
  std::map<SourceFile*, std::string> own_code;
  for (SourceFile& file : files) {
    for (Piece& piece : file.pieces) {
      const auto version = versions.find(file.space + "::" + piece.name);
      if (version == versions.end() || file.is_header() ||
          (piece.is_function && !piece.defines_function()))
        continue;
      set_in_version(file, piece, version->second);
      own_code[&file] += piece.code;
    }
  }
  for (const auto& [file, code] : own_code) {
    declare_for(*file, code, files);
    file->prelude = cpp::prelude_for(code);
    if (!file->prelude.empty()) file->prelude += "\n";
    std::set<std::string_view> named;
    for (const Mention& mention : mentions_in(code)) named.insert(mention.name);
    for (const SourceFile& other : files) {
      if (other.is_header() && (other.space == file->space || named.contains(other.space)))
        file->includes.insert(other.path);
    }
  }
}

}  // namespace shmup::exporting
