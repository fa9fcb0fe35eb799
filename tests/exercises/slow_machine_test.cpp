// A slow machine is never a wrong answer, and slow code never holds the window.
#include <sys/wait.h>

#include <csignal>

#include "common/app/cli/command_line.h"
#include "common/exercise/folder.h"
#include "common/exercise/scene_runner.h"
#include "common/text/text.h"
#include "tests/exercises/judging.h"
#include "tests/support/course.h"
#include "tests/window/desk.h"

namespace shmup {
namespace {

// A compiler that first runs $TROUBLE, if its arguments contain $TROUBLE_WITH.
class TroubledCompiler {
 public:
  TroubledCompiler() {
    testing::put_bytes(
        folder / "cxx",
        "#!/bin/sh\necho \"$*\" >>\"$0.log\"\n"
        "case \"$*\" in *\"$TROUBLE_WITH\"*) eval \"$TROUBLE\" ;; esac\nexec c++ \"$@\"\n");
    std::filesystem::permissions(folder / "cxx", std::filesystem::perms::owner_all);
    testing::put_bytes(file,
                       "#include <cstddef>\nint boss_phase(int life, int full) {\n"
                       "  return 1 + (full - life) * 3 / full;\n}\n");
  }

  app::CommandResult check(const char* with, const char* trouble, const char* wait = "") const {
    const testing::WithVariable when("TROUBLE_WITH", with);
    const testing::WithVariable what("TROUBLE", trouble);
    const testing::WithVariable limit("SHMUPLAB_WAIT_SECONDS", wait);
    return app::run_command(catalog(), {"--lang", "en", "check", "boss_phase", "--file", file});
  }

  std::ptrdiff_t runs_with(const std::string& word) const {
    const std::vector<std::string> words = split_words(testing::bytes_of(folder / "cxx.log"));
    return std::count(words.begin(), words.end(), word);
  }

  testing::ScratchFolder folder;
  std::filesystem::path file = folder.path() / testing::exercise_called("boss_phase").file_name;

 private:
  testing::WithVariable data_{"SHMUPLAB_DATA_DIR", folder / "data"};
  testing::WithVariable chosen_{"CXX", folder / "cxx"};
};

// To the app, a child that has stopped itself is one that the machine gives no time.
exercise::Library stopping_at_each_call() {
  const auto cache = testing::shared_compiler_cache();
  const std::string text = "extern \"C\" int raise(int);\ndouble ease_in_out(double) { raise(" +
                           std::to_string(SIGSTOP) + "); return 7; }";
  return exercise::compile(testing::exercise_called("ease_in_out"), {text}, nullptr)
      .library.value();
}

void let_the_child_go_on() {
  siginfo_t child = {};
  REQUIRE(waitid(P_ALL, 0, &child, WSTOPPED) == 0);
  kill(child.si_pid, SIGCONT);
}

const sim::Records one_call_of_ease = {{1, 0.5}};

}  // namespace

TEST_CASE("a compiler that is slow or killed gives status 3, and unfinished headers one try") {
  const TroubledCompiler compiler;
  const auto expect_no_verdict = [](const app::CommandResult& result, const char* cause) {
    CAPTURE(result.out, result.error);
    CHECK(result.status == 3);
    CHECK(result.error.find(cause) != std::string::npos);
    CHECK(result.error.find("still work") == std::string::npos);
  };
  expect_no_verdict(compiler.check("runner.cpp", "sleep 600", "0.1"), "slow or busy");
  expect_no_verdict(compiler.check("runner.cpp", "kill -9 $$"), "was stopped");

  CHECK(compiler.check("c++-header", "kill -9 $$").status == 0);
  CHECK(compiler.check("c++-header", "kill -9 $$").status == 0);
  CHECK(compiler.runs_with("c++-header") == 1);

  expect_no_verdict(compiler.check("whole.cpp", "sleep 600", "0.1"), "slow or busy");
  expect_no_verdict(
      compiler.check("whole.cpp",
                     "echo 'g++: fatal error: Killed signal terminated cc1plus'; exit 1"),
      "was stopped");
}

TEST_CASE("time in which the code was not allowed to run is not held against it") {
  exercise::Runner runner(stopping_at_each_call(), exercise::Runner::Use::check);
  runner.send(one_call_of_ease);
  CHECK_FALSE(runner.answers(3));  // longer than the code itself may take
  let_the_child_go_on();
  CHECK(runner.answers(60).value().flat == sim::Numbers{1, 7});

  const testing::WithVariable limit("SHMUPLAB_WAIT_SECONDS", "0.1");
  CHECK_THROWS_AS(runner.run(one_call_of_ease), platform::Unavailable);
}

TEST_CASE("a scene does not wait for a late answer, and gives up on the third") {
  using State = exercise::SceneRunner::State;
  exercise::SceneRunner runner(stopping_at_each_call(), 0.01);
  for (const State outcome : {State::back, State::back, State::set_aside}) {
    REQUIRE_FALSE(runner.ask(one_call_of_ease));
    State state = runner.next_frame();
    REQUIRE(state == State::late);
    let_the_child_go_on();
    while (state == State::late) state = runner.next_frame();
    CHECK(state == outcome);
  }
}

TEST_CASE("the export's dialog can be closed while it waits for the compiler") {
  const TroubledCompiler compiler;
  const testing::WithVariable always("TROUBLE_WITH", "");
  const testing::WithVariable stalls("TROUBLE", "sleep 600");
  testing::Desk desk;
  exercise::watch_folder(desk.store.progress(), compiler.folder.path());
  desk.open("zigzag", "base");
  desk.app.ui().asked_for = "export.menu.game";
  desk.key("Shift_L");
  // One is the watcher's, and one the dialog's.
  REQUIRE(desk.eventually([&] { return compiler.runs_with("runner.cpp") == 2; }));
  CHECK_FALSE(desk.app.ui().controls.contains("time.pause"));
  desk.key("Escape");
  desk.over("time.pause");
}

}  // namespace shmup
