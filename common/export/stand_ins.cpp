#include "common/export/stand_ins.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "common/course/answer/own_formula.h"
#include "common/course/answer/own_loop.h"
#include "common/cpp/function.h"
#include "common/cpp/library/prelude.h"
#include "common/cpp/scan/lexer.h"
#include "common/export/code_text.h"
#include "common/text/text.h"

namespace shmup::exporting {
namespace {

SourceFile bridge_for(const course::Chapter& chapter, const std::string& id, std::string code) {
  return {.space = chapter.id, .pieces = {{.name = id, .code = std::move(code), .kept = true}}};
}

std::string forwarding_code(const cpp::Signature& signature) {
  return fmt::format("{0} {{\n  return my_{1}::{1}({2});\n}}\n", signature.declaration(),
                     signature.name, join(signature.argument_names(), ", "));
}

bool has_comment_or_macro(std::string_view typed) {
  const cpp::Tokens tokens = cpp::scan(typed);
  return std::any_of(tokens.begin(), tokens.end(), [](const cpp::Token& token) {
    return token.kind == cpp::Token::Kind::comment || cpp::spells(&token, {"#", "define"});
  });
}

// Comments and macros are not written out, so text that had some is kept above the function.
std::string as_comment(std::string_view typed) {
  std::string comment;
  for (const std::string_view line : split_lines(trim(typed))) {
    const std::string plain = "//   " + without_controls(line);
    // A backslash at the end would make the next line part of the comment.
    comment += plain.substr(0, plain.find_last_not_of(" \\") + 1) + "\n";
  }
  return comment;
}

// `bridge` calls it, unless it is one function, which is then its own bridge.
StandIn from_box(const std::string& id, const cpp::StandardCpp& code, const std::string& typed,
                 SourceFile bridge) {
  StandIn own{id, code.is_one_function ? "" : code.text, std::move(bridge)};
  own.is_typed = true;
  own.bridge.system_includes.insert(code.headers.begin(), code.headers.end());
  own.bridge.includes.insert("common/math/world.h");
  std::string& comment = code.is_one_function ? own.bridge.pieces[0].comment : own.own_code;
  if (has_comment_or_macro(typed)) comment.insert(0, as_comment(typed));
  return own;
}

std::optional<StandIn> from_box(const course::Chapter& chapter, const course::Formula& taught,
                                const std::string& typed) {
  const course::Attempt attempt = course::judge(taught, typed);
  if (!attempt.function || !attempt.verdict.passed) return std::nullopt;
  const cpp::StandardCpp code = cpp::to_cpp(*attempt.function);
  return from_box(
      taught.id, code, typed,
      bridge_for(chapter, taught.id,
                 code.is_one_function ? code.text : forwarding_code(taught.function->signature)));
}

// A loop has a bridge for each chapter that can run it, and a project reaches one at most.
void add_loops(const course::Catalog& catalog, const course::Chapter& chapter,
               const progress::Progress& progress, const std::map<std::string, std::string>& files,
               std::vector<StandIn>& found) {
  for (const auto& owner : catalog) {
    for (const course::Loop& loop : owner->loops) {
      const std::string path = "export/" + loop.id + ".cpp";
      const auto file = files.find(loop.id);
      const auto typed = progress.formulas.find(loop.id);
      if (!chapter.files.contains(path) ||
          (file == files.end() && typed == progress.formulas.end()))
        continue;
      SourceFile bridge = read_source(path, chapter.file(path));
      for (Piece& piece : bridge.pieces) piece.kept = true;
      if (file != files.end()) {
        found.push_back({loop.id, file->second, std::move(bridge)});
      } else if (const course::LoopAttempt attempt =
                     course::judge(*owner, loop, typed->second.text);
                 attempt.passed) {
        found.push_back(from_box(loop.id, cpp::to_cpp(attempt.code.value()), typed->second.text,
                                 std::move(bridge)));
      }
    }
  }
}

// A standard header must not be first included inside a namespace. Included above it too, it adds
// nothing there. One under an #if may not exist on this system.
std::string includes_of(std::string_view code) {
  std::string includes;
  int open_conditions = 0;
  for (const cpp::Token& token : cpp::scan_code(code)) {
    if (!token.starts_line || !token.is("#")) continue;
    const std::string_view directive = (&token + 1)->text;
    if (directive.starts_with("if")) ++open_conditions;
    if (directive == "endif") --open_conditions;
    const std::string_view header = cpp::included_header(&token);
    if (header.empty()) continue;
    includes += open_conditions == 0
                    ? fmt::format("#include {}\n", header)
                    : fmt::format("#if __has_include({0})\n#include {0}\n#endif\n", header);
  }
  return includes;
}

bool has_main(std::string_view code) {
  const cpp::Tokens tokens = cpp::scan_code(code);
  return std::any_of(tokens.begin(), tokens.end(), [](const cpp::Token& token) {
    return token.is_word() && cpp::spells(&token + 1, {"main", "("});
  });
}

}  // namespace

std::vector<StandIn> find_stand_ins(const course::Catalog& catalog,
                                    const progress::Progress& progress,
                                    const std::map<std::string, std::string>& files) {
  std::vector<StandIn> found;
  for (const auto& chapter : catalog) {
    for (const course::Formula& taught : chapter->formulas) {
      if (!taught.challenge) continue;
      const auto file = files.find(taught.id);
      const auto typed = progress.formulas.find(taught.id);
      if (file != files.end()) {
        found.push_back(
            {taught.id, file->second,
             bridge_for(*chapter, taught.id, forwarding_code(taught.function->signature))});
      } else if (typed != progress.formulas.end()) {
        if (auto own = from_box(*chapter, taught, typed->second.text)) found.push_back(*own);
      }
    }
    add_loops(catalog, *chapter, progress, files, found);
  }
  return found;
}

std::string write_stand_in(const StandIn& own, const lesson::Translator& tr) {
  const std::string includes = write_includes(own.bridge);
  const std::string bridge = write_namespace(own.bridge);
  if (own.own_code.empty())
    return fmt::format("// {}\n{}{}", tr("export.code.from_box", {own.id}), includes, bridge);
  std::string prelude = own.is_typed ? "" : cpp::prelude_for(own.own_code);
  if (!prelude.empty()) prelude = fmt::format("// {}\n{}\n", tr("export.code.prelude"), prelude);
  // Only the real main may leave out its return.
  const std::string quiet =
      has_main(own.own_code)
          ? fmt::format("// {}\n#pragma GCC diagnostic ignored \"-Wreturn-type\"\n\n",
                        tr("export.code.main"))
          : "";
  return fmt::format(
      "// {0}\n{1}\n{2}{3}// {4}\nnamespace my_{5} {{\n\n{6}\n\n}}  // namespace my_{5}\n\n// "
      "{7}\n{8}",
      tr(own.is_typed ? "export.code.from_box" : "export.code.from_file", {own.id}),
      includes_of(own.own_code), includes, prelude + quiet, tr("export.code.namespace"), own.id,
      trim(own.own_code), tr("export.code.bridge"), bridge);
}

}  // namespace shmup::exporting
