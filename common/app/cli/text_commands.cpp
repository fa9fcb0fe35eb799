// The commands that need no window.
#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <limits>
#include <utility>

#include "common/app/cli/commands.h"
#include "common/app/cli/game_commands.h"
#include "common/app/cli/printing.h"
#include "common/course/answer/own_formula.h"
#include "common/course/play.h"
#include "common/exercise/source_text.h"
#include "common/formula/typeset/working.h"
#include "common/text/text.h"
#include "common/workbook/library.h"

namespace shmup::app {
namespace {

// Of a trace: a write for each row would take longer than most ticks do.
constexpr std::size_t largest_piece = 16384;
constexpr auto longest_silence = std::chrono::milliseconds(50);

// Those of a chapter from files are its last program's sliders, which `trace` takes.
sim::Parameters parameters_of(const course::Chapter& chapter) {
  if (chapter.workbook == nullptr) return chapter.parameters;
  return studio::sliders_in(last_program_of(chapter, lesson::Language::en).source).parameters();
}

Json chapter_json(const course::Chapter& chapter, lesson::Language language) {
  Json parameters = Json::array();
  for (const sim::Parameter& parameter : parameters_of(chapter)) {
    parameters.push_back({{"key", parameter.key},
                          {"min", json_number(parameter.min)},
                          {"max", json_number(parameter.max)},
                          {"default", json_number(parameter.initial)},
                          {"unit", parameter.unit}});
  }
  Json formulas = Json::array();
  for (const course::Formula& taught : chapter.formulas) formulas.push_back(taught.id);
  return {{"id", chapter.id},
          {"title", chapter.lesson(language).title},
          {"steps", chapter.lesson().steps.size()},
          {"parameters", parameters},
          {"formulas", formulas}};
}

std::vector<double> read_arguments(const course::Formula& taught,
                                   const std::vector<std::string>& texts) {
  const sim::Parameters limits = course::argument_limits(taught);
  std::vector<std::optional<double>> given(limits.size());
  for (const auto& [key, value] : sim::parse_assignments(texts)) {
    const std::size_t index = sim::index_of(limits, key);
    if (given[index]) throw BadInput({"error.given_twice", {key}});
    if (value <= 0 && limits[index].min > 0) {
      throw BadInput({"error.not_positive", {key, exact_number(value)}});
    }
    if (value < 0 && limits[index].min == 0)
      throw BadInput({"error.negative", {key, exact_number(value)}});
    limits[index].check(value);
    given[index] = value;
  }
  std::vector<double> values;
  std::vector<std::string> missing;
  for (std::size_t i = 0; i < given.size(); ++i) {
    if (!given[i]) missing.push_back(limits[i].key + "=…");
    values.push_back(given[i].value_or(0));
  }
  if (!missing.empty())
    throw BadInput({"error.missing_arguments", {taught.id, join(missing, " ")}});
  return values;
}

// Such text is refused unread, which is bad input rather than a wrong answer.
bool is_past_a_limit(const cpp::Problem& problem) {
  return problem.kind() == "limit";
}

Json attempt_json(const course::Attempt& attempt, const lesson::Translator& tr) {
  Json json = {{"passed", attempt.verdict.passed}};
  if (attempt.problem) {
    json["error"] = json_problem(*attempt.problem, tr);
  } else if (const auto& example = attempt.verdict.counterexample) {
    json["counterexample"] = {
        {"inputs", json_inputs(attempt.function->signature, example->inputs)},
        {"expected", json_value(example->expected)},
        {"got", example->got.problem ? Json() : json_value(example->got.value)}};
    json["hint"] = tr(attempt.verdict.hint);
    if (!example->got.printed.empty()) json["output"] = example->got.printed;
  }
  return json;
}

}  // namespace

std::string readings_json(const course::Chapter& chapter, const sim::World& world, long long tick) {
  Json json = {{"tick", tick}};
  for (std::size_t i = 0; i < chapter.readings.size(); ++i) {
    json[chapter.readings[i].name] = json_number(world.reading(i));
  }
  std::string out;
  print_json(json, out);
  return out;
}

double number_in_range(const char* option, const std::string& text, double min, double max,
                       bool whole) {
  const std::optional<double> value = parse_number(text);
  if (!value) throw BadInput({"error.not_a_number", {option, text}});
  sim::Parameter{.key = option, .min = min, .max = max, .whole = whole}.check(*value);
  return *value;
}

long long requested_tick(const char* option, const Request& request) {
  return static_cast<long long>(number_in_range(option, request.tick, 0, most_ticks));
}

ExitStatus list_chapters(const course::Catalog& catalog, const Request& request, std::string& out) {
  if (request.json) {
    Json chapters = Json::array();
    for (const auto& chapter : workbook::whole_course(catalog))
      chapters.push_back(chapter_json(*chapter, request.language));
    print_json(chapters, out);
    return exit_done;
  }
  for (const auto& chapter : workbook::whole_course(catalog)) {
    const lesson::Translator tr = chapter->translator(request.language);
    const lesson::Lesson& lesson = chapter->lesson(request.language);
    out += fmt::format("{:>2}  {}{}\n", chapter->number, padded(chapter->id, 18),
                       tr("list.title", {lesson.title, std::to_string(lesson.steps.size())}));
    for (const sim::Parameter& parameter : parameters_of(*chapter)) {
      out += "      " + padded(parameter.key, 16) +
             tr("list.range", {exact_number(parameter.min), exact_number(parameter.max),
                               exact_number(parameter.initial),
                               parameter.unit.empty() ? "" : " " + parameter.unit}) +
             "\n";
    }
    for (const course::Formula& taught : chapter->formulas) {
      std::vector<std::string> names;
      for (const auto& argument : taught.function->signature.arguments)
        names.push_back(argument.name);
      out += "      " + taught.id + "(" + join(names, ", ") + ")\n";
    }
  }
  return exit_done;
}

ExitStatus eval_formula(const course::Catalog& catalog, const Request& request, std::string& out) {
  const course::Chapter& chapter = course::chapter_with_formula(catalog, request.name);
  const course::Formula& taught = *chapter.formula(request.name);
  const lesson::Translator tr = chapter.translator(request.language);
  const std::vector<double> arguments = read_arguments(taught, request.assignments);
  const formula::Working working = formula::show_working(
      *taught.function, arguments, [&](std::string_view name) { return chapter.symbol(name); });
  if (working.outcome.problem) throw BadInput(working.outcome.problem->message);

  const auto text_of = [&](const formula::Box& box) {
    return formula::to_text(box, [&](std::string_view key) { return tr(key); });
  };
  std::array<formula::Box, 3> rows;
  for (const formula::Column& column : working.columns) {
    rows[0].children.push_back(column.symbols);
    rows[1].children.push_back(column.numbers);
    rows[2].children.push_back(column.result);
  }
  std::vector<std::string> definitions;
  for (const formula::Definition& line : working.definitions) {
    definitions.push_back(text_of(line.name) + " = " + text_of(line.symbols) + " = " +
                          text_of(line.value));
  }
  if (request.json) {
    print_json({{"formula", taught.id},
                {"inputs", json_inputs(taught.function->signature, arguments)},
                {"where", definitions},
                {"symbols", text_of(rows[0])},
                {"numbers", text_of(rows[1])},
                {"result", text_of(rows[2])},
                {"value", json_value(working.outcome.value)}},
               out);
    return exit_done;
  }
  const auto print = [&](const char* key, const std::string& text) {
    out += padded(tr(key), 10) + text + "\n";
  };
  print("formula.symbols", text_of(rows[0]));
  for (const std::string& definition : definitions) print("formula.where", definition);
  print("formula.numbers", text_of(rows[1]));
  print("formula.result", text_of(rows[2]));
  print("formula.value", cpp::to_text(working.outcome.value, 6));
  return exit_done;
}

ExitStatus check_formula(const course::Catalog& catalog, const Request& request, std::string& out) {
  for (const auto& owner : catalog) {
    for (const course::Loop& loop : owner->loops) {
      if (loop.id == request.name) return check_loop(catalog, request, out);
    }
  }
  const course::Chapter& chapter = course::chapter_with_challenge(catalog, request.name);
  const lesson::Translator tr = chapter.translator(request.language);
  const course::Attempt attempt =
      course::judge(*chapter.formula(request.name), request.expression, chapter.quantities);
  if (attempt.problem && is_past_a_limit(*attempt.problem)) {
    throw BadInput(attempt.problem->message);
  }
  if (request.json) {
    print_json(attempt_json(attempt, tr), out);
  } else if (attempt.problem) {
    out += caret_lines(course::excerpt_at(request.expression, *attempt.problem)) +
           tr(attempt.problem->message) + "\n";
  } else if (const auto& example = attempt.verdict.counterexample) {
    if (example->got.problem && example->got.problem->length > 0)
      out += caret_lines(course::excerpt_at(request.expression, *example->got.problem));
    out += tr(attempt.verdict.hint) + "\n" +
           course::describe(tr, attempt.function->signature, *example) + "\n" +
           printed_lines(example->got.printed, tr);
  } else {
    out += tr("write.passed", {std::to_string(attempt.verdict.cases_tried)}) + "\n";
  }
  return attempt.verdict.passed ? exit_done : exit_wrong_answer;
}

std::optional<course::CodeFile> requested_code(const course::Chapter& chapter,
                                               const Request& request) {
  if (!request.code) return std::nullopt;
  return course::CodeFile(chapter, *request.code, exercise::read_source(*request.code));
}

ExitStatus trace_chapter(const course::Catalog& catalog, const Request& request, std::string& out,
                         const Print& print) {
  const course::Chapter& chapter = course::find_chapter(catalog, request.name);
  const long long last = requested_tick("--ticks", request);
  const sim::Script script = requested_holds(request);
  const std::unique_ptr<sim::World> world = course::starting_world(
      chapter, chapter.lesson().steps.size() - 1, sim::parse_assignments(request.assignments));
  const std::optional<course::CodeFile> code = requested_code(chapter, request);
  if (code) {
    world->use({.versions = code->versions()});
    world->restart();
  }

  out += "tick";
  for (const course::Reading& reading : chapter.readings) out += "," + reading.name;
  out += "\n";
  std::chrono::steady_clock::time_point print_by;
  for (long long tick = 0; tick <= last; ++tick) {
    if (tick > 0) world->update(script.input_at(tick - 1));
    std::string row = std::to_string(tick);
    for (std::size_t i = 0; i < world->reading_count(); ++i) {
      // Nine decimals hide rounding dust, such as sin 180° not being quite zero.
      row += "," + format_number(world->reading(i), 9);
    }
    if (code) code->refuse_fault(*world);
    out += row + "\n";
    const auto now = std::chrono::steady_clock::now();
    if (!print || (out.size() < largest_piece && now < print_by)) continue;
    if (!print(std::exchange(out, {}))) return exit_unavailable;
    print_by = now + longest_silence;
  }
  return exit_done;
}

}  // namespace shmup::app
