// `exercises` and `check --file`.
#include "common/app/cli/commands.h"
#include "common/app/cli/printing.h"
#include "common/exercise/folder.h"
#include "common/exercise/judge.h"
#include "common/exercise/source_text.h"
#include "common/platform/files/files.h"
#include "common/progress/store.h"
#include "common/text/text.h"

namespace shmup::app {
namespace {

using exercise::Exercise;
using exercise::Result;

Json example_json(const Exercise& asked, const exercise::Example& example) {
  Json inputs = Json::object();
  if (asked.loop == nullptr) {
    inputs = json_inputs(asked.signature, example.inputs);
  } else {
    for (const auto& [name, text] : asked.loop->show_inputs(example.inputs)) inputs[name] = text;
  }
  const auto answer = [&](const sim::Numbers& numbers) {
    const sim::Numbers& other =
        &numbers == &example.expected && example.got ? *example.got : example.expected;
    if (asked.loop != nullptr) return Json(asked.loop->show_result(numbers, other));
    return json_value(cpp::make_value(asked.signature.result, numbers[0]));
  };
  return {{"inputs", inputs},
          {"expected", answer(example.expected)},
          {"got", example.got ? answer(*example.got) : Json()}};
}

// A key is crash.KIND or fault.KIND, and then perhaps a cause.
std::string kind_of(const Result& result) {
  const std::string& key = result.message.key;
  if (key == "unsupported") return key;
  if (result.kind == Result::Kind::no_compile && !key.starts_with("fault.")) return "compile";
  const std::string kind = key.substr(key.find('.') + 1);
  return kind.substr(0, kind.find('.'));
}

Json result_json(const Exercise& asked, const Result& result, const lesson::Translator& tr) {
  Json json = {{"passed", result.kind == Result::Kind::passed}};
  if (result.example) json["counterexample"] = example_json(asked, *result.example);
  if (result.kind == Result::Kind::wrong || result.example) json["hint"] = tr(result.message);
  if (result.kind == Result::Kind::fault || result.error)
    json["error"] = {{"kind", kind_of(result)}, {"message", tr(result.message)}};
  if (result.error)
    json["error"]["line"] = result.error->line > 0 ? Json(result.error->line) : Json();
  if (result.kind == Result::Kind::no_compile)
    json["error"]["compiler"] = result.error.value().said;
  if (result.is_built_in) json["note"] = tr("exercise.no_compiler");
  if (!result.printed.text.empty()) {
    json["output"] = result.printed.text;
    json["output_cut_short"] = result.printed.cut_short;
  }
  return json;
}

std::string result_text(const Exercise& asked, const Result& result, const std::string& file,
                        const lesson::Translator& tr) {
  std::string out = result.is_built_in ? tr("exercise.no_compiler") + "\n\n" : "";
  if (result.error && result.error->line > 0) {
    const exercise::Diagnostic& error = *result.error;
    out += file + ":" + std::to_string(error.line) + ": " +
           tr(result.kind == Result::Kind::fault ? "file.stops_here" : "file.no_compile") + "\n" +
           caret_lines(error.excerpt);
  }
  out += tr(result.message) + "\n";
  if (result.error && !result.error->said.empty())
    out += tr("file.compiler_said", {result.error->said}) + "\n";
  if (result.example) out += join(exercise::describe(tr, asked, *result.example), "\n") + "\n";
  if (result.printed.text.empty()) return out;
  out += "\n" + tr(result.printed.for_the_example ? "file.printed_for_input" : "file.printed") +
         "\n" + result.printed.text;
  if (!out.ends_with('\n')) out += "\n";
  return result.printed.cut_short ? out + tr("file.cut_short") + "\n" : out;
}

}  // namespace

ExitStatus check_file(const course::Catalog& catalog, const Request& request, std::string& out) {
  const Exercise asked = exercise::find_exercise(catalog, request.name);
  const std::string text = exercise::read_source(*request.file);
  const Result result =
      exercise::Judge(asked).check({text, std::filesystem::absolute(*request.file).parent_path()});
  const lesson::Translator tr = asked.chapter->translator(request.language);
  if (request.json) {
    print_json(result_json(asked, result, tr), out);
  } else {
    out += result_text(asked, result, *request.file, tr);
  }
  return result.kind == Result::Kind::passed ? exit_done : exit_wrong_answer;
}

ExitStatus check_loop(const course::Catalog& catalog, const Request& request, std::string& out) {
  const Exercise asked = exercise::find_exercise(catalog, request.name);
  const lesson::Translator tr = asked.chapter->translator(request.language);
  const course::LoopAttempt attempt =
      course::judge(*asked.chapter, *asked.loop, request.expression);
  if (attempt.problem && attempt.problem->kind() == "limit") throw BadInput(attempt.verdict);
  if (request.json) {
    Json json = {{"passed", attempt.passed}};
    if (attempt.example) {
      json["counterexample"] = example_json(asked, *attempt.example);
      json["hint"] = tr(attempt.verdict);
    } else if (attempt.problem) {
      json["error"] = json_problem(*attempt.problem, tr);
    }
    if (!attempt.printed.empty()) json["output"] = attempt.printed;
    print_json(json, out);
  } else {
    if (attempt.problem && attempt.problem->length > 0)
      out += caret_lines(course::excerpt_at(request.expression, *attempt.problem));
    out += tr(attempt.verdict) + "\n";
    if (attempt.example)
      out += join(course::describe(tr, *asked.loop, *attempt.example), "\n") + "\n";
    out += printed_lines(attempt.printed, tr);
  }
  return attempt.passed ? exit_done : exit_wrong_answer;
}

ExitStatus write_exercises(const course::Catalog& catalog, const Request& request,
                           std::string& out) {
  const lesson::Translator tr{request.language};
  const std::filesystem::path folder = request.name;
  if (!request.again.empty()) {
    const Exercise asked = exercise::find_exercise(catalog, request.again);
    const auto kept = exercise::start_again(folder, asked, request.language);
    out += tr(kept ? "exercises.started_again" : "exercises.rewritten",
              {asked.file_name, kept.value_or("").string()}) +
           "\n";
    return exit_done;
  }
  const std::vector<Exercise> all = exercise::all_exercises(catalog);
  const std::vector<std::string> written = exercise::write_starters(folder, all, request.language);
  for (const Exercise& each : all) {
    const bool is_new = std::find(written.begin(), written.end(), each.file_name) != written.end();
    out += "  " + padded(each.file_name, 26) +
           (is_new ? each.title(request.language) : tr("exercises.kept")) + "\n";
  }
  progress::Store store(platform::data_folder());
  exercise::watch_folder(store.progress(), folder);
  out += "\n" +
         tr("exercises.written", {std::to_string(written.size()),
                                  std::to_string(all.size() - written.size()), folder.string()}) +
         "\n" + tr("exercises.next", {all[0].id, (folder / all[0].file_name).string()}) + "\n";
  for (const Message& notice : store.take_notices()) out += tr(notice) + "\n";
  return exit_done;
}

}  // namespace shmup::app
