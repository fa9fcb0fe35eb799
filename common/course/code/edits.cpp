#include "common/course/code/edits.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "common/cpp/scan/lexer.h"
#include "common/lesson/code_words.h"
#include "common/text/text.h"

namespace shmup::course {
namespace {

constexpr std::size_t most_kept_modules = 6;

using Files = std::map<std::string, std::string, std::less<>>;

std::string including(std::string_view path) {
  return fmt::format("#include \"{}\"\n", path);
}

std::string in_space(std::string_view space, std::string_view code) {
  return fmt::format("namespace {} {{\n{}}}\n", space, code);
}

Edit relayed_formula(const Editable& formula, std::size_t number) {
  const std::string head = formula.head();
  std::string body;
  const cpp::Tokens tokens = cpp::scan_code(head);
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    if (tokens[i].is(",") || tokens[i].is(")"))
      body += fmt::format("__put_number({});\n", tokens[i - 1].text);
  }
  return {formula.key(), fmt::format("{}{{\n{}__put_number({});\n__ask_host();\n"
                                     "return __take_number() > 0 ? __take_number() : 0;\n}}\n",
                                     head, body, number)};
}

// The starter's function with the relay for its body, called by the bridge that an export uses.
Edit relayed_loop(const std::string& folder, const std::string& loop, const embedded::File& relay,
                  std::size_t number) {
  const std::string_view owner = lesson::chapter_folder_of(relay.path);
  const auto bridge_path = [&](std::string_view in) {
    return fmt::format("chapters/{}/export/{}.cpp", in, loop);
  };
  const std::string user(embedded::find(bridge_path(folder)) ? folder : owner);
  const std::string_view bridge = embedded::read(bridge_path(user));
  const std::string_view starter =
      embedded::read(fmt::format("chapters/{}/exercises/{}.starter", owner, loop));
  const std::string own = fmt::format(
      "void put(double number) {{ __put_number(number); }}\n"
      "std::vector<double> ask() {{\n"
      "  put({});\n"
      "  __ask_host();\n"
      "  std::vector<double> answer(__take_number());\n"
      "  for (double& number : answer) number = __take_number();\n"
      "  return answer;\n"
      "}}\n{}{}}}\n",
      number, starter.substr(0, starter.find("@body")), relay.bytes);
  return {.key = key_of_listed(user, lesson::definitions_in(bridge).back().name),
          .at_end = in_space("my_" + loop, own).append(bridge)};
}

// The other lines keep their numbers. A function leaves its declaration, which holds the new one to
// the types that the app calls it with.
void set_in(const Editable& old, const Edit& edit, Files& files) {
  const std::string path = std::string(edit.is_version ? versions_path : edits_path) + edit.key;
  files[path] = with_macros_ended(edit.code);
  std::string& file = files.try_emplace(old.path, embedded::read(old.path)).first->second;
  const std::vector<std::string_view> viewed = split_lines(file);
  std::vector<std::string> lines(viewed.begin(), viewed.end());
  const auto first = lines.begin() + old.defined.first;
  std::fill(first, lines.begin() + old.defined.last + 1, "");
  lines[static_cast<std::size_t>(old.defined.last)] = trim(including(path));
  if (old.defined.is_function && old.defined.first < old.defined.last)
    *first = join(split_words(old.head()), " ") + ";";
  file = join(lines, "\n") + "\n";
}

// Headers come first, so that no edit can change how a struct is laid out.
std::string edited_source(const TaughtSource& source, const std::vector<Edit>& edits,
                          Files& files) {
  std::string text;
  for (const char* header : {"algorithm", "array", "cmath", "cstdio", "functional", "limits",
                             "string", "utility", "vector"})
    text += fmt::format("#include <{}>\n", header);
  text += including("common/math/world.h") + including("common/math/shapes.h");
  for (const auto* kind : {&source.headers, &source.files}) {
    for (const embedded::File& file : *kind) text += including(file.path);
  }
  std::map<std::string, const Edit*> standing;
  for (const Edit& edit : edits) standing[edit.key] = &edit;
  for (const auto& [key, edit] : standing) {
    const Editable* const old = source.find(key);
    if (old == nullptr) throw std::logic_error(key + " is not in the chapter's source");
    set_in(*old, *edit, files);
    if (edit->at_end.empty()) continue;
    const std::string path = fmt::format("{}end/{}", edits_path, key);
    files[path] = in_space("shmup", edit->at_end);
    text += including(path);
  }
  return text;
}

}  // namespace

std::shared_ptr<cpp::Module> TaughtCode::compiled_with(const std::vector<Edit>& edits) const {
  std::string name;
  bool any_version = false;
  for (const Edit& edit : edits) {
    name += fmt::format("{} {} {} {}{}", edit.key, edit.is_version, edit.code.size(), edit.code,
                        edit.at_end);
    any_version = any_version || edit.is_version;
  }
  const auto known = std::find_if(modules.begin(), modules.end(),
                                  [&](const auto& entry) { return entry.first == name; });
  if (known != modules.end()) {
    std::rotate(known, known + 1, modules.end());
    return modules.back().second;
  }
  Files files;
  const std::string text = edited_source(source(), edits, files);
  const auto find = [&](std::string_view path) -> std::optional<std::string_view> {
    const auto edited = files.find(path);
    return edited != files.end() ? edited->second : embedded::find(path);
  };
  if (modules.size() == most_kept_modules) modules.erase(modules.begin());
  modules.emplace_back(name, std::make_shared<cpp::Module>(
                                 text, find, vectors,
                                 any_version ? cpp::Patience{cpp::max_version_call_steps,
                                                             cpp::max_version_formula_steps}
                                             : cpp::Patience()));
  return modules.back().second;
}

Edit bug_edit(const TaughtCode& taught, const std::string& bug) {
  const std::string& function = taught.bugs.at(bug);
  const lesson::Region region = bug_region(taught.folder, bug, function);
  return {key_of_listed(taught.folder, function), region.text_from(region.definition)};
}

Edit relayed_edit(const TaughtCode& taught, const std::string& exercise, std::size_t number) {
  const std::string relay = "/exercises/" + exercise + ".relay";
  for (const embedded::File& file : embedded::content_files()) {
    if (file.path.ends_with(relay)) return relayed_loop(taught.folder, exercise, file, number);
  }
  for (const Editable& editable : taught.source().editables) {
    if (editable.name == exercise) return relayed_formula(editable, number);
  }
  throw std::logic_error(taught.folder + " has no function " + exercise);
}

std::string with_macros_ended(std::string_view code) {
  std::string ended(code);
  for (const cpp::Token& token : cpp::scan_code(code)) {
    if (cpp::spells(&token, {"#", "define"}) && (&token)[2].is_word())
      ended += fmt::format("\n\n#undef {}", (&token)[2].text);
  }
  return ended;
}

std::vector<Edit> version_edits(const sim::Versions& versions) {
  std::vector<Edit> edits;
  for (const auto& [key, text] : versions)
    edits.push_back({.key = key, .code = text, .is_version = true});
  return edits;
}

}  // namespace shmup::course
