#include "common/export/source_file.h"

#include <algorithm>
#include <utility>

#include "common/cpp/scan/lexer.h"
#include "common/export/code_text.h"
#include "common/lesson/source.h"
#include "common/text/text.h"

namespace shmup::exporting {
namespace {

bool is_for_the_formatter(std::string_view line) {
  return line.starts_with("// clang-format");
}

}  // namespace

bool SourceFile::is_used() const {
  return std::any_of(pieces.begin(), pieces.end(), [](const Piece& piece) { return piece.kept; });
}

bool SourceFile::has_name(std::string_view name) const {
  return std::any_of(pieces.begin(), pieces.end(),
                     [&](const Piece& piece) { return piece.has_name(name); });
}

SourceFile read_source(std::string_view path, std::string_view text) {
  SourceFile file{std::string(path)};
  const std::vector<std::string_view> lines = split_lines(text);
  const cpp::Tokens tokens = cpp::scan(text);
  const cpp::Token* token = tokens.data();
  bool in_heading = true;
  int line = 0;
  for (const lesson::Definition& found : lesson::definitions_in(text)) {
    Piece piece{.name = std::string(found.name), .is_function = found.is_function};
    if (!found.spaces.empty()) {
      file.space = found.spaces.front();
      piece.is_private = found.spaces.back().empty();
    }
    for (; token->line < found.first; ++token) {
      if (token->line < line || !token->starts_line) continue;
      in_heading = in_heading && !token->is("namespace");
      if (token->kind == cpp::Token::Kind::comment && !is_for_the_formatter(token->text))
        (in_heading ? file.heading : piece.comment).append(token->text).append("\n");
      if (const std::string_view header = cpp::included_header(token); !header.empty()) {
        (header.starts_with('<') ? file.system_includes : file.includes)
            .emplace(header.substr(1, header.size() - 2));
      }
    }
    for (; line <= found.last; ++line) {
      const std::string_view written = lines[static_cast<std::size_t>(line)];
      if (line < found.first) {
        piece.after_gap = piece.after_gap || written.empty();
      } else if (!is_for_the_formatter(written)) {
        piece.code.append(written).append("\n");
      }
    }
    file.pieces.push_back(std::move(piece));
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
    text += (gap ? "\n" : "") + piece.comment + (piece.is_own ? piece.code : unwrapped(piece.code));
    gap = false;
  }
  if (in_private) text += "\n}  // namespace\n";
  return text + "\n}  // namespace " + file.space + "\n";
}

std::string write_source(const SourceFile& file) {
  return file.heading + (file.is_header() ? "#pragma once\n\n" : "") + write_includes(file) +
         file.prelude + write_namespace(file);
}

}  // namespace shmup::exporting
