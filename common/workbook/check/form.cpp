#include "common/workbook/check/form.h"

#include <algorithm>
#include <set>

#include "common/course/play.h"
#include "common/cpp/scan/lexer.h"
#include "common/lesson/constructs.h"
#include "common/text/text.h"
#include "common/workbook/build/build_goal.h"
#include "common/workbook/program/program_text.h"
#include "common/workbook/program/writing.h"

namespace shmup::workbook {
namespace {

using lesson::Task;

// Those that end in ! are needed, and those in * may be repeated.
constexpr const char* keys_of_any_step =
    "step! alt set show formula focus demo paused thumbnail figure ";
constexpr const char* keys_of_scene_step =
    "scene sliders code cpp controls bugs step_into counts runs route";
constexpr const char* keys_of_program_step = "program! own";
// By Task::Kind.
constexpr std::array keys_of_scene_task = {"goal! solution! meter target once without demo_counts",
                                           "choices! answer! play check bug", "write!"};
constexpr std::array keys_of_program_task = {"goal! solution! meter",
                                             "choices! answer! play check bug",
                                             "write! ranges! case* mistake*",
                                             "solution! keys* some* none* many* check*",
                                             "open!",
                                             "bug! right* wrong*"};

void check_keys(const lesson::Directives& directives, const std::string& allowed, int heading,
                Findings& findings) {
  std::vector<std::string> names;
  for (const std::string& word : split_words(allowed)) {
    const std::string& name = names.emplace_back(word.substr(0, word.find_first_of("!*")));
    const std::vector<lesson::Directives::Entry> given = directives.all(name);
    if (word.ends_with('!') && given.empty()) findings.fault(heading, {"fault_in.needs", {name}});
    if (!word.ends_with('*') && given.size() > 1)
      findings.fault(given[1].line, {"fault_in.twice", {name}});
  }
  for (const lesson::Directives::Entry& entry : directives.entries) {
    findings.trying(entry.line, [&] {
      require_among(entry.key, names);
      if (entry.value.empty()) throw BadInput({"fault_in.no_value", {entry.key}});
    });
  }
}

sim::Script script_for(const std::string& text, const sim::Parameters& parameters) {
  constexpr long long longest = 7200;
  sim::Script script = sim::parse_script(text);
  if (script.length() > longest)
    throw BadInput({"fault_in.long_script", {std::to_string(longest)}});
  const std::vector<std::string> names = sim::keys_of(parameters);
  for (const sim::Cue& cue : script.cues) {
    require_among(cue.assignment.key, names);
    parameters[sim::index_of(parameters, cue.assignment.key)].check(cue.assignment.value);
  }
  return script;
}

void check_words(const lesson::Directives& directives, const char* key, Findings& findings,
                 const std::function<void(const std::string&)>& check) {
  findings.trying(directives, key, [&](const std::string& value) {
    for (const std::string& word : split_words(value)) check(word);
  });
}

void check_any_step(const lesson::Step& step, Findings& findings) {
  for (const char* key : {"paused", "thumbnail", "own", "route"})
    findings.trying(step.directives, key,
                    [](const std::string& value) { require_among(value, {"yes"}); });
  findings.trying(step.directives, "step", [](const std::string& id) {
    if (id.find_first_of("/: ") != std::string::npos) throw BadInput({"fault_in.step_id"});
  });
  std::set<Task::Kind> kinds;
  for (const Task& task : step.tasks) {
    // Progress knows a task by its step and its kind.
    if (!kinds.insert(task.kind).second) findings.fault(task.line, {"fault_in.same_kind"});
    std::set<std::string> ids;
    check_words(task.directives, "choices", findings, [&](const std::string& id) {
      if (!ids.insert(id).second) throw BadInput({"fault_in.twice", {id}});
    });
    findings.trying(task.directives, "answer", [&](const std::string& id) {
      require_among(id, task.directives.words("choices"));
    });
  }
}

// What the chapter's own steps say. A view knows no other overlay, and a scene no other wiring.
std::vector<std::string> values_in_use(const course::Chapter& built_in, const char* key,
                                       bool by_words) {
  std::set<std::string> values;
  for (const lesson::Step& step : built_in.lesson().steps) {
    const std::string text = step.directives.text(key);
    for (const std::string& value : by_words ? split_words(text) : std::vector{text})
      values.insert(value);
  }
  values.erase("");
  return {values.begin(), values.end()};
}

const course::Formula& formula_named(const course::Chapter& chapter, const std::string& id,
                                     bool to_write) {
  std::vector<std::string> ids;
  for (const course::Formula& taught : chapter.formulas) {
    if (taught.challenge || !to_write) ids.push_back(taught.id);
  }
  require_among(id, ids);
  return *chapter.formula(id);
}

void check_scene_task(const course::Chapter& chapter, const lesson::Step& step, const Task& task,
                      Findings& findings) {
  const auto kind = static_cast<std::size_t>(task.kind);
  if (kind >= keys_of_scene_task.size())
    return findings.fault(task.line, {"fault_in.needs_a_program"});
  const lesson::Directives& asked = task.directives;
  check_keys(asked, keys_of_scene_task[kind], task.line, findings);
  for (const char* key : {"goal", "target", "once", "check"})
    findings.trying(asked, key,
                    [&](const std::string& text) { course::SceneExpression(chapter, text); });
  for (const char* key : {"solution", "play"})
    findings.trying(asked, key,
                    [&](const std::string& text) { script_for(text, chapter.parameters); });
  findings.trying(asked, "meter", [&](const std::string& name) {
    std::vector<std::string> names = course::measured_names(chapter);
    for (const course::Formula& taught : chapter.formulas) {
      const course::Quantity* const result = chapter.quantity(taught.id);
      if (result != nullptr && std::count(names.begin(), names.end(), result->name) > 0)
        names.push_back(taught.id);
    }
    require_among(name, names);
  });
  check_words(asked, "without", findings,
              [&](const std::string& key) { sim::index_of(chapter.parameters, key); });
  findings.trying(asked, "bug", [&](const std::string& id) { course::find_bug(&chapter, id); });
  findings.trying(asked, "write", [&](const std::string& id) {
    formula_named(chapter, id, true);
    require_among(id, {step.directives.text("formula")});
  });
}

void check_bug(const Task& bug, const std::string& program, Findings& findings) {
  check_keys(bug.directives, keys_of_program_task[static_cast<std::size_t>(bug.kind)], bug.line,
             findings);
  if (bug.directives.all("right").size() != bug.directives.all("wrong").size())
    findings.fault(bug.line, {"fault_in.pairs"});
  findings.trying(bug.directives, "right", [&](const std::string& phrase) {
    if (program.find(phrase) == std::string::npos || program.find(phrase) != program.rfind(phrase))
      throw BadInput({"fault_in.not_once", {phrase}});
  });
  findings.trying(bug.directives, "wrong", [&](const std::string& phrase) {
    if (program.find(phrase) != std::string::npos)
      throw BadInput({"fault_in.there_already", {phrase}});
  });
}

// What a goal, a meter or a check may speak of.
std::vector<std::string> names_offered_by(const std::string& program) {
  std::vector<std::string> names = {"tick", "stopped"};
  for (const sim::Parameter& slider : studio::sliders_in(program).parameters())
    names.push_back(slider.key);
  const cpp::Tokens tokens = cpp::scan_code(program);
  for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
    const std::string_view quoted = tokens[i + 2].text;
    if (tokens[i].is("watch") && tokens[i + 1].is("(") && quoted.starts_with('"'))
      names.emplace_back(quoted.substr(1, quoted.size() - 2));
  }
  return names;
}

// Returns false if it does not compile.
bool check_program(const Workbook& workbook, const std::string& name, const course::Catalog& scenes,
                   Findings& findings) {
  studio::Formulas formulas(scenes);
  const std::string& source = workbook.programs().at(name);
  const studio::Build build({"", source}, formulas);
  if (const auto& mistake = build.mistake()) findings.add({name, mistake->line, mistake->message});
  for (const int line : studio::sliders_in(source).bad_lines)
    findings.add({name, line, {"fault_in.slider"}});
  return !build.mistake();
}

void check_program_step(const Workbook& workbook, const lesson::Step& step,
                        const course::Catalog& scenes, Findings& findings) {
  const lesson::Directives& staging = step.directives;
  check_keys(staging, std::string(keys_of_any_step) + keys_of_program_step, step.line, findings);
  check_any_step(step, findings);
  if (staging.find("program") == nullptr) return;
  std::string program = workbook.programs().at(staging.text("program"));
  const sim::Parameters sliders = studio::sliders_in(program).parameters();
  const auto check_script = [&](const std::string& text) {
    for (const sim::Cue& cue : script_for(text, sliders).cues) {
      if (cue.tick > 0) throw BadInput({"fault_in.timed_value"});
    }
  };
  findings.trying(staging, "set",
                  [&](const std::string&) { program = staged_program(workbook, step); });
  findings.trying(staging, "demo", [&](const std::string& text) {
    if (!script_for(text, sliders).cues.empty()) throw BadInput({"fault_in.demo_sets"});
  });
  findings.trying(staging, "show", [](const std::string& pane) {
    require_among(pane, {"plots", "variables"});
  });
  findings.trying(staging, "focus", [&](const std::string& focus) {
    if (!lesson::in_focus(program, focus)) throw BadInput({"fault_in.focus"});
  });
  findings.trying(staging, "formula", [&](const std::string& name) {
    if (formula_in(program, name, scenes).body == nullptr)
      throw BadInput({"formula.not_typeset", {name}});
  });

  const bool is_own = staging.find("own") != nullptr;
  for (const Task& bug : step.bugs) {
    if (is_own) findings.fault(bug.line, {"fault_in.not_in_own"});
    findings.trying(bug.line, [&] { check_bug(bug, opening_program(workbook, step), findings); });
  }
  for (const Task& task : step.tasks) {
    const lesson::Directives& asked = task.directives;
    check_keys(asked, keys_of_program_task[static_cast<std::size_t>(task.kind)], task.line,
               findings);
    if (task.kind == Task::Kind::build) findings.trying(task.line, [&] { read_build_goal(task); });
    if (task.kind == Task::Kind::build || task.kind == Task::Kind::make) continue;
    if (is_own) findings.fault(task.line, {"fault_in.not_in_own"});
    for (const char* key : {"goal", "check", "meter"}) {
      findings.trying(asked, key, [&](const std::string& text) {
        if (std::string_view(key) != "meter") condition_from(text);
        for (const std::string& name : course::names_in_expression(text))
          require_among(name, names_offered_by(program));
      });
    }
    for (const char* key : {"solution", "play"}) findings.trying(asked, key, check_script);
    findings.trying(asked, "bug", [&](const std::string& id) { bug_named(step, id); });
    findings.trying(asked, "write", [&](const std::string& name) {
      if (!function_in(program, name)) throw BadInput({"program.no_function", {name}});
      Writing(task, program, scenes);
    });
  }
}

}  // namespace

void check_form_of_scene_step(const course::Chapter& chapter, std::size_t index,
                              const course::Catalog& scenes, Findings& findings) {
  const lesson::Step& step = chapter.lesson().steps[index];
  const lesson::Directives& staging = step.directives;
  check_keys(staging, std::string(keys_of_any_step) + keys_of_scene_step, step.line, findings);
  check_any_step(step, findings);
  findings.trying(staging, "set",
                  [&](const std::string&) { course::starting_world(chapter, index); });
  findings.trying(staging, "demo",
                  [&](const std::string& text) { script_for(text, chapter.parameters); });
  findings.trying(staging, "formula",
                  [&](const std::string& id) { formula_named(chapter, id, false); });
  check_words(staging, "controls", findings, [](const std::string& word) {
    require_among(word, {"move", "fire"});
  });
  check_words(staging, "sliders", findings, [&](const std::string& key) {
    if (key != "all") sim::index_of(chapter.parameters, key);
  });
  check_words(staging, "bugs", findings, [&](const std::string& id) {
    if (id != "all") course::find_bug(&chapter, id);
  });
  check_words(staging, "cpp", findings, [](const std::string& id) {
    if (lesson::find_construct(id) == nullptr) throw BadInput({"fault_in.none_known", {id}});
  });
  const course::Chapter& built_in = course::find_chapter(scenes, chapter.id);
  check_words(staging, "show", findings, [&](const std::string& name) {
    require_among(name, values_in_use(built_in, "show", true));
  });
  for (const char* key : {"runs", "counts", "step_into"}) {
    findings.trying(staging, key, [&](const std::string& value) {
      require_among(value, values_in_use(built_in, key, false));
    });
  }

  std::string listing;
  check_words(staging, "code", findings, [&](const std::string& name) {
    const std::optional<lesson::Region> region = chapter.find_region(name);
    if (!region) require_among(name, values_in_use(built_in, "code", true));
    listing += region.value().text_from(region->definition);
  });
  if (staging.find("code") == nullptr) findings.fault(step.line, {"fault_in.needs", {"code"}});
  findings.trying(staging, "focus", [&](const std::string& focus) {
    if (!lesson::in_focus(listing, focus)) throw BadInput({"fault_in.focus"});
  });
  for (const Task& bug : step.bugs) findings.fault(bug.line, {"fault_in.needs_a_program"});
  for (const Task& task : step.tasks) check_scene_task(chapter, step, task, findings);
}

void check_form(const Workbook& workbook, const course::Catalog& scenes, Findings& findings) {
  bool all_compile = true;
  for (const auto& [name, source] : workbook.programs())
    all_compile = check_program(workbook, name, scenes, findings) && all_compile;
  if (!all_compile) return;
  const std::vector<lesson::Step>& steps = workbook.chapter().lesson().steps;
  std::set<std::string> ids;
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const lesson::Step& step = steps[index];
    if (!ids.insert(step.id).second)
      findings.fault(step.directives.find("step")->line, {"fault_in.twice", {step.id}});
    if (runs_a_program(workbook.chapter(), index)) {
      check_program_step(workbook, step, scenes, findings);
    } else {
      check_form_of_scene_step(workbook.chapter_for(index), index, scenes, findings);
    }
  }
}

}  // namespace shmup::workbook
