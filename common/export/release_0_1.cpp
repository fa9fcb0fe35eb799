#include "common/export/release_0_1.h"

#include <algorithm>
#include <stdexcept>

#include "common/cpp/scan/lexer.h"
#include "common/text/text.h"

namespace shmup::exporting {
namespace {

// An edit may reword part of a comment, so comments and quotes are cut into their words too.
void add_words(std::string_view text, std::vector<std::string_view>& words) {
  using Kind = cpp::Token::Kind;
  for (const cpp::Token& token : cpp::scan(text)) {
    if (token.is_word() || token.kind == Kind::number || token.kind == Kind::symbol) {
      words.push_back(token.text);
    } else if (token.kind != Kind::end) {
      words.push_back(token.text.substr(0, 1));
      add_words(token.text.substr(1), words);
    }
  }
}

// Matches whole names and ignores how `old_code` is spaced and wrapped. A line that is left empty
// goes too. Returns how many it replaced.
std::size_t replace_code(std::string& code, std::string_view old_code, std::string_view new_code) {
  std::vector<std::string_view> wanted;
  add_words(old_code, wanted);
  // Most edits are for another file, which then need not be scanned.
  const auto is_absent = [&](std::string_view word) { return code.find(word) == code.npos; };
  if (std::any_of(wanted.begin(), wanted.end(), is_absent)) return 0;
  std::vector<std::string_view> words;
  add_words(code, words);

  std::string result;
  std::size_t count = 0;
  const char* rest = code.c_str();
  for (auto match = words.begin();
       (match = std::search(match, words.end(), wanted.begin(), wanted.end())) != words.end();
       ++count) {
    result.append(rest, match->data()).append(new_code);
    match += std::ssize(wanted);
    rest = match[-1].data() + match[-1].size();
    const std::size_t line = result.rfind('\n') + 1;
    if (*rest != '\n' || result.find_first_not_of(' ', line) != result.npos) continue;
    result.erase(line);
    ++rest;
  }
  code = result + rest;
  return count;
}

struct Edit {
  std::string old_code;
  std::string new_code;
};

std::size_t apply_edit(std::map<std::string, std::string>& texts, const Edit& edit) {
  std::size_t count = 0;
  for (auto& [name, text] : texts) count += replace_code(text, edit.old_code, edit.new_code);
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

}  // namespace

void take_out_rules(const course::Chapter& chapter, bool is_scene,
                    std::map<std::string, std::string>& texts) {
  if (!chapter.has_rules) return;
  for (const Edit& edit : edits_without_rules(chapter)) apply_edit(texts, edit);
  for (const Edit& edit : is_scene ? edits_for_scene(chapter) : std::vector<Edit>()) {
    if (apply_edit(texts, edit) == 0)
      throw std::logic_error(chapter.id + "/edits.txt is out of date: " + edit.old_code);
  }
}

}  // namespace shmup::exporting
