#include "common/platform/files/files.h"

#include <sys/stat.h>

#include "common/platform/files/lock.h"
#include "common/platform/files/test_support.h"
#include "common/text/text.h"
#include "tests/support/catch.h"

namespace shmup::platform {

TEST_CASE("text reads the same however an editor saved it") {
  using namespace std::string_literals;
  const std::string clean = "aあ\n🚀";
  const std::string little_endian = "a\0\x42\x30\r\0\n\0\x3D\xD8\x80\xDE"s;
  const std::string big_endian = "\0a\x30\x42\0\n\xD8\x3D\xDE\x80"s;
  CHECK(decode_text(clean) == clean);
  CHECK(decode_text("\xEF\xBB\xBF" + clean) == clean);
  CHECK(decode_text("\xFF\xFE" + little_endian) == clean);
  CHECK(decode_text("\xFE\xFF" + big_endian) == clean);
  CHECK(decode_text(little_endian) == clean);
  CHECK(decode_text(big_endian) == clean);
  CHECK(decode_text("a\r\n\r\nb\rc\n\n") == "a\n\nb\nc\n\n");
  CHECK(decode_text("").empty());
}

TEST_CASE("broken UTF-16 is marked, and Shift-JIS and Latin-1 are converted only on request") {
  using namespace std::string_literals;
  CHECK(decode_text("\xFF\xFE\x3D\xD8x\0y"s) == "\uFFFDx\uFFFD");
  CHECK(decode_text("caf\xE9") == "caf\xE9");
  constexpr Encodings any = Encodings::shift_jis_and_latin1_too;
  CHECK(decode_text("café 表", any) == "café 表");
  CHECK(decode_text("caf\xE9", any) == "café");
  CHECK(decode_text("// \x95\x5C\r\n\\n", any) == "// 表\n\\n");
  CHECK(decode_text("\xEF\xBB\xBF// \x95\x5C", any) == "// 表");
}

TEST_CASE("reading a text file stops at the limit and names what went wrong") {
  const testing::ScratchFolder folder;
  testing::put_bytes(folder / "text", std::string(39998, 'x') + "\r\n");
  CHECK(read_text_file(folder / "text", 40000).text == std::string(39998, 'x') + "\n");
  CHECK(read_text_file(folder / "text", 39999).error == std::errc::file_too_large);
  CHECK(read_text_file(folder / "none", 9).error == std::errc::no_such_file_or_directory);
  CHECK(read_text_file(folder.path(), 9).error == std::errc::is_a_directory);
  REQUIRE(mkfifo((folder / "pipe").c_str(), 0600) == 0);
  CHECK(read_text_file(folder / "pipe", 9).error == std::errc::not_supported);
}

TEST_CASE("an atomic write keeps links and permissions, and leaves nothing behind") {
  const testing::ScratchFolder folder;
  REQUIRE_FALSE(write_atomically(folder / "記録", "old"));
  std::filesystem::permissions(folder / "記録", std::filesystem::perms(0640));
  std::filesystem::create_symlink("記録", folder / "link");
  std::ifstream early_reader(folder / "記録");

  REQUIRE_FALSE(write_atomically(folder / "link", "new"));
  CHECK(testing::bytes_of(folder / "記録") == "new");
  CHECK(early_reader.get() == 'o');
  CHECK(std::filesystem::status(folder / "記録").permissions() == std::filesystem::perms(0640));
  CHECK(folder.names() == std::set<std::string>{"link", "記録"});
}

TEST_CASE("an atomic write replaces nothing but a file") {
  const testing::ScratchFolder folder;
  REQUIRE(mkfifo((folder / "pipe").c_str(), 0600) == 0);
  CHECK(write_atomically(folder / "pipe", "x") == std::errc::not_supported);
  CHECK(write_atomically(folder.path(), "x") == std::errc::is_a_directory);
  CHECK(write_atomically(folder / "none/file", "x") == std::errc::no_such_file_or_directory);
}

TEST_CASE("a lock has one holder, and dies with it") {
  const testing::ScratchFolder folder;
  {
    const testing::Child holder([&](const auto& say) {
      const FileLock lock(folder / "lock");
      say(lock.error() ? "refused" : "held");
      pause();
    });
    REQUIRE(holder.next_line() == "held\n");
    CHECK(FileLock(folder / "lock").error() == std::errc::operation_would_block);
  }
  CHECK_FALSE(FileLock(folder / "lock").error());
}

namespace {

// What `ask` answers when the environment holds only these variables.
std::string answer_with_variables(std::vector<std::string> variables, std::string (*ask)()) {
  const testing::Child child([&](const auto& say) {
    for (const char* name :
         {"SHMUPLAB_DATA_DIR", "XDG_DATA_HOME", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
      unsetenv(name);
    }
    for (std::string& variable : variables) putenv(variable.data());
    say(ask());
  });
  const std::string line = child.next_line();
  return line.substr(0, line.find('\n'));
}

}  // namespace

TEST_CASE("the data folder follows the environment") {
  const auto folder_with = [](const std::vector<std::string>& variables) {
    return answer_with_variables(variables, [] { return data_folder().string(); });
  };
  CHECK(folder_with({"SHMUPLAB_DATA_DIR=mine", "XDG_DATA_HOME=/data"}) == "mine");
#ifndef __APPLE__
  CHECK(folder_with({"SHMUPLAB_DATA_DIR=", "XDG_DATA_HOME=/data"}) == "/data/shmuplab");
  CHECK(folder_with({"HOME=/me"}) == "/me/.local/share/shmuplab");
  CHECK(folder_with({"HOME=/me", "XDG_DATA_HOME=relative"}) == "/me/.local/share/shmuplab");
#endif
}

TEST_CASE("the system's language follows the locale variables in their usual order") {
  const auto language_with = [](const std::vector<std::string>& variables) {
    return answer_with_variables(variables,
                                 [] { return "[" + join(system_languages(), " ") + "]"; });
  };
  CHECK(language_with({}) == "[]");
  CHECK(language_with({"LANG=ja_JP.UTF-8"}) == "[ja]");
  CHECK(language_with({"LANG=jam_JM"}) == "[jam]");
  CHECK(language_with({"LANG=en_GB", "LC_MESSAGES=ja"}) == "[ja]");
  CHECK(language_with({"LANG=ja_JP", "LANGUAGE=ja", "LC_ALL=C.UTF-8"}) == "[]");
  CHECK(language_with({"LANG=fr_FR", "LANGUAGE=fr:ja:en"}) == "[fr ja en fr]");
  CHECK(language_with({"LANG=ja_JP", "LANGUAGE=en_US:ja"}) == "[en ja ja]");
}

}  // namespace shmup::platform
