// Many exported projects in one source file, each in a namespace, so that one compiler run tries
// all.
#pragma once

#include <fmt/core.h>

#include <set>
#include <string>

#include "common/export/project.h"
#include "common/platform/files/test_support.h"
#include "common/text/text.h"
#include "tests/support/programs.h"

namespace shmup::testing {

class OneProgram {
 public:
  void add(const exporting::Project& made, const std::string& statements) {
    const std::string space = fmt::format("project{}", count_++);
    code_ += "namespace " + space + " {\n";
    std::set<std::string> included;
    for (const auto& [path, text] : made.files) {
      if (path.ends_with(".cpp") && !path.starts_with("src/engine/")) paste(made, path, included);
    }
    code_ += "void run() {\n" + statements + "}\n}\n";
    calls_ += space + "::run();\n";
  }

  std::string run() const {
    const ScratchFolder folder;
    std::string source = "#include <cstdio>\n";
    for (const std::string& line : system_includes_) source += line + "\n";
    put_bytes(folder / "all.cpp", source + code_ + "int main() {\n" + calls_ + "}\n");
    // Nothing here calls the drawing, so the linker drops it and misses no engine.
    output_of("c++",
              split_words("-std=c++20 -Wall -Werror -ffp-contract=off -ffunction-sections "
                          "-fdata-sections -Wl,--gc-sections all.cpp -o all"),
              folder.path());
    return output_of(folder / "all", {}, folder.path());
  }

 private:
  void paste(const exporting::Project& made, const std::string& path,
             std::set<std::string>& included) {
    if (!included.insert(path).second) return;
    for (const std::string_view line : split_lines(made.files.at(path))) {
      if (line.starts_with("#include \"")) {
        paste(made, "src/" + std::string(line.substr(10, line.size() - 11)), included);
      } else if (line.starts_with("#include <") && !line.ends_with("not_on_this_system.h>")) {
        system_includes_.emplace(line);
      } else if (line != "#pragma once") {
        code_.append(line).append("\n");
      }
    }
  }

  int count_ = 0;
  std::set<std::string> system_includes_;
  std::string code_;
  std::string calls_;
};

}  // namespace shmup::testing
