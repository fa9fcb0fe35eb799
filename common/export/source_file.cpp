#include "common/export/source_file.h"

#include <algorithm>
#include <utility>

#include "common/export/code_text.h"
#include "common/text/text.h"

namespace shmup::exporting {
namespace {

// The name is the last word before the arguments, the value or the members.
void name_piece(Piece& piece) {
  const std::size_t end = piece.code.find_first_of("(={;");
  piece.name = mentions_in(std::string_view(piece.code).substr(0, end)).back().name;
  piece.is_function = piece.code[end] == '(';
}

// Definitions start at the left margin, and so do their closing braces.
bool ends_piece(const Piece& piece, std::string_view line) {
  const bool opened = piece.code.find("{\n") != std::string::npos;
  return opened ? line.starts_with('}') : without_comment(line).ends_with(';');
}

void read_include(SourceFile& file, std::string_view line) {
  const std::string_view quoted = line.substr(line.find(' ') + 1);
  (quoted.starts_with('<') ? file.system_includes : file.includes)
      .emplace(quoted.substr(1, quoted.size() - 2));
}

}  // namespace

bool SourceFile::is_used() const {
  return std::any_of(pieces.begin(), pieces.end(), [](const Piece& piece) { return piece.kept; });
}

SourceFile read_source(std::string_view path, std::string_view text) {
  SourceFile file{std::string(path)};
  Piece piece;
  bool in_private = false;
  for (const std::string_view line : split_lines(text)) {
    const bool between = piece.code.empty();
    if (line.starts_with("// clang-format") || line.starts_with("#pragma")) continue;
    if (line.starts_with("#include")) {
      read_include(file, line);
    } else if (line.starts_with("namespace") || line.starts_with("}  // namespace")) {
      in_private = line == "namespace {";
      if (file.space.empty()) file.space = mentions_in(line).back().name;
    } else if (between && line.empty()) {
      piece.after_gap = true;
    } else if (between && line.starts_with("//")) {
      (file.space.empty() ? file.heading : piece.comment).append(line).append("\n");
    } else {
      piece.code.append(line).append("\n");
      if (!ends_piece(piece, line)) continue;
      name_piece(piece);
      piece.is_private = in_private;
      file.pieces.push_back(std::exchange(piece, {}));
    }
  }
  return file;
}

std::string write_includes(const SourceFile& file) {
  std::string text;
  for (const std::string& name : file.system_includes) text += "#include <" + name + ">\n";
  if (!file.system_includes.empty()) text += "\n";
  for (const std::string& name : file.includes) text += "#include \"" + name + "\"\n";
  return file.includes.empty() ? text : text + "\n";
}

std::string write_namespace(const SourceFile& file) {
  std::string text = "namespace " + file.space + " {\n";
  bool in_private = false;
  bool gap = true;
  for (const Piece& piece : file.pieces) {
    gap = gap || piece.after_gap;
    if (!piece.kept) continue;
    if (piece.is_private != in_private)
      text += in_private ? "\n}  // namespace\n" : "\nnamespace {\n";
    in_private = piece.is_private;
    text += (gap ? "\n" : "") + piece.comment + unwrapped(piece.code);
    gap = false;
  }
  if (in_private) text += "\n}  // namespace\n";
  return text + "\n}  // namespace " + file.space + "\n";
}

std::string write_source(const SourceFile& file) {
  return file.heading + (file.is_header() ? "#pragma once\n\n" : "") + write_includes(file) +
         write_namespace(file);
}

}  // namespace shmup::exporting
