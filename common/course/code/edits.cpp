#include "common/course/code/edits.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "common/cpp/scan/lexer.h"
#include "common/embedded/files.h"
#include "common/lesson/source.h"
#include "common/text/text.h"

namespace shmup::course {
namespace {

std::string_view folder_of(std::string_view path) {
  path.remove_prefix(path.find('/') + 1);
  return path.substr(0, path.find('/'));
}

std::string space_of(std::string_view folder) {
  return std::string(folder.substr(folder.find('_') + 1));
}

// The .cpp files of a chapter's logic, and of each chapter that it includes.
std::vector<embedded::File> taught_files(const std::string& folder) {
  std::vector<embedded::File> files;
  std::vector<std::string> folders = {folder};
  for (std::size_t i = 0; i < folders.size(); ++i) {
    const std::string prefix = "chapters/" + folders[i] + "/logic";
    for (const embedded::File& file : embedded::content_files()) {
      if (!file.path.starts_with(prefix)) continue;
      if (file.path.ends_with(".cpp")) files.push_back(file);
      for (const cpp::Token& token :
           cpp::scan_code(file.bytes.substr(0, file.bytes.find("\nnamespace")))) {
        const std::string_view header = cpp::included_header(&token);
        if (header.starts_with("\"chapters/") &&
            std::count(folders.begin(), folders.end(), folder_of(header)) == 0)
          folders.emplace_back(folder_of(header));
      }
    }
  }
  return files;
}

std::string in_space(std::string_view space, std::string_view code) {
  return fmt::format("namespace {} {{\n{}}}\n", space, code);
}

std::string head_of(const lesson::Region& function) {
  const std::string text = function.text_from(function.definition);
  return text.substr(0, text.find('{'));
}

Edit relayed_formula(const std::string& folder, const std::string& formula, std::size_t number) {
  for (const embedded::File& file : taught_files(folder)) {
    const auto region = lesson::find_region(std::string(file.path), file.bytes, formula);
    if (!region) continue;
    const std::string head = head_of(*region);
    std::string body;
    const cpp::Tokens tokens = cpp::scan_code(head);
    for (std::size_t i = 1; i < tokens.size(); ++i) {
      if (tokens[i].is(",") || tokens[i].is(")"))
        body += fmt::format("__put_number({});\n", tokens[i - 1].text);
    }
    const std::string space = space_of(folder_of(file.path));
    return {space, formula,
            in_space(space, fmt::format("{}{{\n{}__put_number({});\n__ask_host();\n"
                                        "return __take_number() > 0 ? __take_number() : 0;\n}}\n",
                                        head, body, number))};
  }
  throw std::logic_error(folder + " has no function " + formula);
}

// The starter's function with the relay for its body, called by the bridge that an export uses.
Edit relayed_loop(const std::string& folder, const std::string& loop, const embedded::File& relay,
                  std::size_t number) {
  const std::string_view owner = folder_of(relay.path);
  const auto bridge_path = [&](std::string_view in) {
    return fmt::format("chapters/{}/export/{}.cpp", in, loop);
  };
  const std::string_view user = embedded::find(bridge_path(folder)) ? folder : owner;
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
  return {space_of(user), std::string(lesson::definitions_in(bridge).back().name),
          in_space("my_" + loop, own).append(bridge)};
}

const embedded::File* relay_of(const std::string& exercise) {
  const std::string name = "/exercises/" + exercise + ".relay";
  for (const embedded::File& file : embedded::content_files()) {
    if (file.path.ends_with(name)) return &file;
  }
  return nullptr;
}

}  // namespace

bool is_loop(const std::string& exercise) {
  return relay_of(exercise) != nullptr;
}

Edit bug_edit(const std::string& folder, const std::string& bug, const std::string& function) {
  const std::string path = "chapters/" + folder + "/bugs.cpp";
  const std::size_t slash = function.find('/');
  const std::string name = function.substr(slash + 1);
  const std::string space =
      space_of(slash == std::string::npos ? folder : function.substr(0, slash));
  const auto region = lesson::find_region(path, embedded::read(path), name, bug);
  if (!region) throw std::logic_error(path + " defines no " + bug + "::" + name);
  return {space, name, in_space(space, region->text_from(region->definition))};
}

Edit relayed_edit(const std::string& folder, const std::string& exercise, std::size_t number) {
  const embedded::File* const relay = relay_of(exercise);
  return relay != nullptr ? relayed_loop(folder, exercise, *relay, number)
                          : relayed_formula(folder, exercise, number);
}

// A replaced function leaves its declaration behind, and the edits follow all the files.
EditedSource edited_source(const std::string& folder, const std::vector<Edit>& edits) {
  std::map<std::string, const Edit*> standing;
  for (const Edit& edit : edits) standing[edit.space + "::" + edit.function] = &edit;
  EditedSource source{
      "#include <algorithm>\n#include <cmath>\n#include <vector>\n"
      "#include \"common/math/world.h\"\n"};
  for (const embedded::File& file : taught_files(folder)) {
    const std::string path(file.path);
    source.text += fmt::format("#include \"{}\"\n", path);
    std::string text(file.bytes);
    for (const auto& [name, edit] : standing) {
      if (edit->space != space_of(folder_of(path))) continue;
      const auto region = lesson::find_region(path, file.bytes, edit->function);
      if (!region) continue;
      replace_all(text, region->text_from(region->definition), head_of(*region) + ";\n");
      source.files[path] = text;
    }
  }
  for (const auto& [name, edit] : standing) {
    const std::string path = std::string(edits_path) + name;
    source.files[path] = in_space("shmup", edit->code);
    source.text += fmt::format("#include \"{}\"\n", path);
  }
  return source;
}

}  // namespace shmup::course
