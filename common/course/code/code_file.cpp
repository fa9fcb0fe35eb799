#include "common/course/code/code_file.h"

#include <algorithm>
#include <set>

#include "common/cpp/scan/lexer.h"
#include "common/text/text.h"

namespace shmup::course {

// A definition or a directive of the file.
struct CodeFile::Piece {
  std::string_view name;  // empty for what every version needs
  int first = 0;
  int last = 0;
  const Editable* replaces = nullptr;
  std::set<std::string_view> mentions;
  std::set<std::string> given_to;  // the namespaces that have it already
};

namespace {

// The chapter's own comes first, unless a namespace says whose is meant.
const Editable* replaced_by(const TaughtSource& source, const lesson::Definition& defined) {
  if (defined.is_function && !defined.has_braces) return nullptr;
  const auto is_meant = [&](const Editable& one) {
    return std::count(defined.spaces.begin(), defined.spaces.end(), one.space) > 0;
  };
  const bool names_a_chapter =
      std::any_of(source.editables.begin(), source.editables.end(), is_meant);
  for (const Editable& one : source.editables) {
    if (one.name == defined.name && (!names_a_chapter || is_meant(one))) return &one;
  }
  return nullptr;
}

// Files say `using namespace shmup;` and include the app's headers for the sake of an editor.
bool is_for_every_version(const cpp::Token& first) {
  return cpp::spells(&first, {"#", "define"}) || cpp::included_header(&first).starts_with('<') ||
         cpp::spells(&first, {"using", "namespace", "std"});
}

}  // namespace

CodeFile::CodeFile(const Chapter& chapter, std::string name, std::string text)
    : chapter_(&chapter), name_(std::move(name)), text_(std::move(text)) {
  if (const auto problem = cpp::problem_in_brackets(text_))
    throw BadCode(
        {"version.in_file", {name_, std::to_string(problem->line + 1)}, {problem->message}});
  const TaughtSource& source = chapter.taught->source();
  const cpp::Tokens tokens = cpp::scan_code(text_);
  std::vector<Piece> pieces;
  for (const cpp::Token& token : tokens) {
    if (token.starts_line && token.indent == 0 && is_for_every_version(token))
      pieces.push_back({"", token.line, cpp::start_of_next_line(&token)[-1].line});
  }
  const cpp::Token* token = tokens.data();
  for (const lesson::Definition& defined : lesson::definitions_in(text_)) {
    Piece piece{defined.name, defined.first, defined.last,
                chapter.has_rules ? nullptr : replaced_by(source, defined)};
    while (token->line < defined.first) ++token;
    if (cpp::spells(token, {"using", "namespace"})) continue;
    for (const cpp::Token* word = token;
         word->kind != cpp::Token::Kind::end && word->line <= defined.last; ++word)
      piece.mentions.insert(word->text);
    // Its enumerators are used without its name.
    if (token->is("enum")) piece.name = "";
    pieces.push_back(std::move(piece));
  }
  std::stable_sort(pieces.begin(), pieces.end(),
                   [](const Piece& a, const Piece& b) { return a.first < b.first; });

  // In the chapter's order, so that a shared helper comes before all its users.
  for (const Editable& editable : source.editables) {
    for (const Piece& piece : pieces) {
      if (piece.replaces == &editable) add_version(piece, pieces);
    }
  }
  if (versions_.empty()) {
    std::vector<std::string> names;
    for (const Editable& editable : source.editables) {
      if (editable.space == chapter.id) names.push_back(editable.name);
    }
    throw BadInput({"version.replaces_nothing", {name_, chapter.id, join(names, ", ")}});
  }
  if (const auto trouble = trouble_with(chapter, versions_)) refuse(*trouble);
}

void CodeFile::add_version(const Piece& replacing, std::vector<Piece>& pieces) {
  const Editable& editable = *replacing.replaces;
  std::set<const Piece*> needed = {&replacing};
  for (std::vector<const Piece*> unread = {&replacing}; !unread.empty();) {
    const Piece& user = *unread.back();
    unread.pop_back();
    for (Piece& piece : pieces) {
      const bool is_directive = piece.mentions.empty();
      const bool is_wanted = piece.name.empty() || user.mentions.contains(piece.name);
      if (piece.replaces == nullptr && is_wanted &&
          (is_directive || piece.given_to.insert(editable.space).second) &&
          needed.insert(&piece).second)
        unread.push_back(&piece);
    }
  }
  const std::vector<std::string_view> lines = split_lines(text_);
  std::string& version = versions_[editable.key()];
  std::vector<int>& numbers = file_lines_[editable.key()];
  for (const Piece* piece : needed) {
    const int first = lesson::region_of("", text_, {.first = piece->first}).first;
    for (int line = first; line <= piece->last; ++line) {
      if (!numbers.empty() && line <= numbers.back()) continue;
      version.append(numbers.empty() ? "" : "\n").append(lines[static_cast<std::size_t>(line)]);
      numbers.push_back(line);
    }
  }
  replace_all(version, " " + editable.key() + "(", " " + editable.name + "(");
}

void CodeFile::refuse_fault(const sim::World& world) const {
  if (const auto trouble = fault_in(*chapter_, world)) refuse(*trouble);
}

void CodeFile::refuse(const Trouble& trouble) const {
  if (!trouble.is_in_version || !file_lines_.contains(trouble.in->key()))
    throw BadCode(trouble.described());
  const std::vector<int>& numbers = file_lines_.at(trouble.in->key());
  const int line =
      numbers[std::min(static_cast<std::size_t>(trouble.problem.line), numbers.size() - 1)];
  throw BadCode({"version.in_file", {name_, std::to_string(line + 1)}, {trouble.problem.message}});
}

}  // namespace shmup::course
