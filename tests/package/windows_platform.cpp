// Tests common/platform/windows, under Wine. Debian has no Catch2 for Windows.
// It works in its current folder, and is its own child process.
#include <fcntl.h>
#include <io.h>

#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <fstream>

#include "common/platform/files/files.h"
#include "common/platform/files/lock.h"
#include "common/platform/process/console.h"
#include "common/platform/process/process.h"
#include "common/platform/windows/win32.h"

namespace {

using namespace shmup::platform;
namespace fs = std::filesystem;
using Words = std::vector<std::string>;
using Kind = Ending::Kind;

int failures = 0;
fs::path self;

void expect(bool holds, const char* what, int line) {
  if (holds) return;
  ++failures;
  print_error("line " + std::to_string(line) + " does not hold: " + what + "\n");
}
#define EXPECT(...) expect(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)

struct Outcome {
  std::string out;
  std::string error;
  Ending ending;
};

Outcome run_self(const Words& arguments, std::string_view input = {}, const fs::path& in = ".") {
  Process child({self, arguments, in});
  Outcome outcome;
  while (child.exchange(input, outcome.out, outcome.error, 1)) {
  }
  outcome.ending = child.ending();
  return outcome;
}

std::string first_output(Process& child) {
  std::string_view input;
  std::string out;
  std::string error;
  while (out.empty() && child.exchange(input, out, error, 1)) {
  }
  return out;
}

int act_as_child(const Words& words) {
  const std::string& job = words[0];
  volatile int zero = 0;
  if (job == "words") {
    for (std::size_t i = 1; i < words.size(); ++i) print_output("<" + words[i] + ">");
  } else if (job == "copy") {
    _setmode(0, _O_BINARY);
    std::string bytes(std::stoul(words[1]), '\0');
    print_output({bytes.data(), std::fread(bytes.data(), 1, bytes.size(), stdin)});
    print_error("copied");
  } else if (job == "folder") {
    print_output(fs::current_path().filename().string());
  } else if (job == "lock") {
    const FileLock lock(words[1]);
    print_output(lock.error() ? "refused" : "held");
    Sleep(60'000);
  } else if (job == "lock-in-child") {
    Process child({self, {"lock", words[1]}, "."});
    print_output(first_output(child));
    Sleep(60'000);
  } else if (job == "null") {
    *reinterpret_cast<volatile int*>(static_cast<std::intptr_t>(zero)) = 1;
  } else if (job == "divide") {
    return static_cast<int>(words.size()) * 7 / zero;
  } else if (job == "trap") {
    __builtin_trap();
  } else if (job == "abort") {
    std::abort();
  }
  return job == "exit" ? std::stoi(words[1]) : 0;
}

void test_files() {
  const fs::path folder = "進み具合 𠮷";
  EXPECT(folder.native() == L"進み具合 𠮷");
  EXPECT(!fs::exists("not UTF-8 \x82\xA0"));
  fs::create_directory(folder);
  const fs::path file = folder / "記録.json";
  EXPECT(read_text_file(file, 99).error == std::errc::no_such_file_or_directory);
  EXPECT(!write_atomically(file, "old"));
  EXPECT(!write_atomically(file, "a\r\nb\n\x1A!"));
  EXPECT(fs::file_size(file) == 7);
  EXPECT(read_text_file(file, 7).text == "a\nb\n\x1A!");
  EXPECT(decode_text("// \x95\x5C\r\n", Encodings::shift_jis_and_latin1_too) == "// 表\n");
  EXPECT(decode_text("caf\xE9", Encodings::shift_jis_and_latin1_too) == "café");
  EXPECT(decode_text({"\xFF\xFE"
                      "a\0\x42\x30",
                      6}) == "aあ");
  EXPECT(decode_text({"\0a\x30\x42", 4}) == "aあ");
  EXPECT(read_text_file(file, 6).error == std::errc::file_too_large);
  EXPECT(read_text_file(folder, 99).error == std::errc::is_a_directory);
  EXPECT(write_atomically(folder, "") == std::errc::is_a_directory);
  EXPECT(write_atomically(folder / "no" / "file", "") == std::errc::no_such_file_or_directory);
  EXPECT(read_text_file("CON", 99).error == std::errc::not_supported);
  EXPECT(write_atomically("NUL", "") == std::errc::not_supported);

  EXPECT(!write_atomically(file, "kept"));
  {
    const std::ifstream in_use(file);
    EXPECT(write_atomically(file, "lost"));
  }
  SetFileAttributesW(file.c_str(), FILE_ATTRIBUTE_READONLY);
  // Wine shows root every file as writable.
  if ((GetFileAttributesW(file.c_str()) & FILE_ATTRIBUTE_READONLY) != 0) {
    EXPECT(write_atomically(file, "lost") == std::errc::permission_denied);
  }
  EXPECT(read_text_file(file, 99).text == "kept");

  const auto count = [&] { return std::distance(fs::directory_iterator(folder), {}); };
  EXPECT(count() == 1);
  EXPECT(!write_atomically(folder / ".記録.json.tmp-7", "left by a crash"));
  remove_unfinished_writes(file);
  EXPECT(count() == 1);
}

bool comes_free(const fs::path& lock) {
  for (int tries = 0; tries < 500 && FileLock(lock).error(); ++tries) Sleep(10);
  return !FileLock(lock).error();
}

void test_locks_die_with_their_processes() {
  for (const char* job : {"lock", "lock-in-child"}) {
    {
      Process holder({self, {job, "鍵"}, "."});
      EXPECT(first_output(holder) == "held");
      EXPECT(FileLock("鍵").error() == std::errc::operation_would_block);
      EXPECT(holder.cpu_seconds().value_or(-1) >= 0);
    }
    EXPECT(comes_free("鍵"));
  }
}

void test_what_a_child_is_given() {
  Words words = {"words",  "",       "two words", "a\"b",      "\\", "a b\\",
                 "\\\\\"", "%PATH%", "a&b|c",     "日本語 𠮷", "*",  "\t\n"};
  std::string expected;
  for (std::size_t i = 1; i < words.size(); ++i) expected += "<" + words[i] + ">";
  EXPECT(run_self(words).out == expected);

  fs::create_directory("練習 1");
  EXPECT(run_self({"folder"}, {}, "練習 1").out == "練習 1");

  std::string bytes(1'000'000, '\0');
  for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<char>(i % 251);
  const Outcome copied = run_self({"copy", std::to_string(bytes.size())}, bytes);
  EXPECT(copied.out == bytes);
  EXPECT(copied.error == "copied");
  EXPECT(run_self({"exit", "7"}, bytes).ending.status == 7);
}

void test_endings() {
  EXPECT(run_self({"exit", "-1"}).ending.status == -1);
  EXPECT(run_self({"null"}).ending.kind == Kind::bad_memory);
  EXPECT(run_self({"divide"}).ending.kind == Kind::bad_arithmetic);
  EXPECT(run_self({"trap"}).ending.kind == Kind::trapped);
  EXPECT(run_self({"abort"}).ending.kind == Kind::aborted);
  std::error_code refusal;
  try {
    const Process missing({"missing.exe", {}, "."});
  } catch (const std::system_error& error) {
    refusal = error.code();
  }
  EXPECT(refusal == std::errc::no_such_file_or_directory);
}

void test_finding_programs() {
  fs::create_directory("道具");
  for (const char* name : {"道具/g++-14.2.exe", "道具/script.bat", "here.exe"}) {
    EXPECT(!write_atomically(name, ""));
  }
  const fs::path tools = fs::absolute("道具");
  SetEnvironmentVariableW(L"PATH", (L";C:\\missing;\"" + tools.native() + L"\"").c_str());
  for (const char* name : {"g++-14.2", "g++-14.2.exe", "道具\\g++-14.2"}) {
    EXPECT(find_program(name) == tools / "g++-14.2.exe");
  }
  for (const char* name : {"script", "script.bat", "here"}) EXPECT(!find_program(name));
}

}  // namespace

int main(int argc, char** argv) {
  std::array<wchar_t, MAX_PATH> own_path{};
  GetModuleFileNameW(nullptr, own_path.data(), MAX_PATH);
  self = own_path.data();
  if (argc > 1) return act_as_child(program_arguments(argc, argv));
  test_files();
  test_locks_die_with_their_processes();
  test_what_a_child_is_given();
  test_endings();
  test_finding_programs();
  return failures == 0 ? 0 : 1;
}
