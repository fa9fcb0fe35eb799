// `interpret`.
#include "common/app/cli/commands.h"
#include "common/app/cli/printing.h"
#include "common/cpp/interpret.h"
#include "common/exercise/source_text.h"

namespace shmup::app {

ExitStatus interpret_file(const Request& request, std::string& out) {
  const lesson::Translator tr{request.language};
  const std::string source = exercise::read_source(request.name);
  const cpp::Interpreted run = cpp::interpret(source);
  if (!run.problem) {
    if (request.json) {
      print_json({{"returned", run.returned}, {"output", run.output}}, out);
    } else {
      out += run.output;
    }
    return exit_done;
  }
  const cpp::Problem& problem = *run.problem;
  const auto [line, column] = cpp::position_in(source, problem.offset);
  const Message located{"interpret.stopped",
                        {request.name, std::to_string(line), std::to_string(column)},
                        {problem.message}};
  if (problem.kind() == "limit") throw BadInput(located);
  if (request.json) {
    const Json error = {{"kind", problem.kind()},
                        {"message", tr(problem.message)},
                        {"line", line},
                        {"column", column}};
    print_json({{"error", error}, {"output", run.output}}, out);
  } else {
    out += run.output + (run.output.empty() || run.output.ends_with('\n') ? "" : "\n") +
           tr(located) + "\n" + caret_lines(course::excerpt_at(source, problem));
  }
  return exit_wrong_answer;
}

}  // namespace shmup::app
