#include "common/app/cli/command_line.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <functional>

#include "common/app/cli/commands.h"
#include "common/app/cli/game_commands.h"
#include "common/app/shell/app.h"
#include "common/platform/files/files.h"
#include "common/platform/window/window.h"
#include "common/progress/store.h"
#include "common/text/text.h"

namespace shmup::app {
namespace {

using lesson::Language;

// Help and error messages need the language before the rest can be read.
std::string language_code(const std::vector<std::string>& arguments) {
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (arguments[i].starts_with("--lang=")) return arguments[i].substr(7);
    if (arguments[i] == "--lang" && i + 1 < arguments.size()) return arguments[i + 1];
  }
  return std::string(usual_language(progress::saved_language(platform::data_folder())).code);
}

[[noreturn]] void refuse_language(const std::string& code) {
  std::vector<std::string> known = lesson::language_codes();
  const std::string last = known.back();
  known.pop_back();
  throw BadInput({"error.unknown_language", {code, join(known, ", "), last}});
}

using Describe = std::function<std::string(const std::string& key)>;

// Only help shows the descriptions, and reading them would hold up the window.
Describe describer(const lesson::Translator& tr, const std::vector<std::string>& arguments) {
  const bool shown = std::any_of(arguments.begin(), arguments.end(), [](const std::string& word) {
    return word == "help" || word.starts_with("--help") || word.starts_with("-h");
  });
  return [tr, shown](const std::string& key) { return shown ? tr(key) : ""; };
}

class Grammar {
 public:
  Grammar(Request& request, const Describe& tr)
      : request_(request), tr_(tr), program_(tr("cli.about"), "shmuplab") {
    add_shared_options(program_);
    program_.set_version_flag("--version", "shmuplab " SHMUP_VERSION, tr("cli.version"));
    program_.require_subcommand(0, 1);
    program_.footer(tr("cli.footer"));
    option(program_, "sheet", "FILE", request.sheet);
    add_cutting_options(program_);

    CLI::App& open = command("open", "CHAPTER");
    add_scene_options(open);
    option(open, "tick", "N", request.tick);
    open.add_flag("--paused", request.paused, tr("cli.paused"));

    CLI::App& shot = command("shot", "CHAPTER");
    option(shot, "out", "F.png", request.out);
    add_scene_options(shot);
    option(shot, "tick", "N", request.tick);
    option(shot, "hold", "ACTION:FROM-TO", request.holds, "cli.hold_in_a_game");
    option(shot, "size", "WxH", request.size);
    option(shot, "scale", "S", request.scale);

    add_json_flag(command("list", ""));

    CLI::App& eval = command("eval", "FORMULA");
    eval.add_option("VALUES", request.assignments, tr("cli.values"))->type_name("K=V");
    add_json_flag(eval);

    CLI::App& trace = command("trace", "CHAPTER");
    option(trace, "ticks", "N", request.tick);
    option(trace, "set", "K=V", request.assignments);
    option(trace, "hold", "ACTION:FROM-TO", request.holds);
    option(trace, "code", "F.cpp", request.code);

    CLI::App& check = command("check", "FORMULA");
    option(check, "expr", "TEXT", request.expression);
    option(check, "file", "F.cpp", request.file, "cli.cpp_file");
    add_json_flag(check);

    CLI::App& lesson = command("check-lesson", "FILE", "cli.lesson_file");
    option(lesson, "step", "N", request.step, "cli.build_step");
    option(lesson, "file", "GAME.cpp", request.file, "cli.build_file");

    add_json_flag(command("interpret", "FILE", "cli.program"));
    option(command("exercises", "DIR"), "again", "ID", request.again);
    CLI::App& exported = command("export", "DIR");
    option(exported, "chapter", "ID", request.chapter, "cli.export_chapter");
    option(exported, "game", "GAME.cpp", request.game, "export.cli.game");
    option(exported, "code", "F.cpp", request.code);
    CLI::App& sheet = command("sheet", "FILE", "cli.sheet");
    add_cutting_options(sheet);
    add_json_flag(sheet);

    CLI::App& share = command("share", "FILE", "cli.game_file");
    option(share, "out", "F.html|F.gif", request.out);
    option(share, "ticks", "N", request.clip_ticks, "cli.clip_ticks");
    share.get_option("--ticks")->default_str(request.clip_ticks);
    option(share, "hold", "ACTION:FROM-TO", request.holds);
    option(share, "set", "K=V", request.assignments);

    command("replay", "FILE").add_flag("--json", request.json, tr("cli.replay_json"));
  }

  // The command's name; empty for the launcher. Throws BadInput, or CLI11's call for help.
  std::string parse(std::vector<std::string> arguments) {
    if (!arguments.empty() && arguments[0] == "help") {
      arguments.erase(arguments.begin());
      arguments.emplace_back("--help");
    }
    std::reverse(arguments.begin(), arguments.end());
    program_.parse(arguments);
    const std::vector<CLI::App*> chosen = program_.get_subcommands();
    refuse_extras(program_);
    if (chosen.empty()) return "";
    refuse_extras(*chosen[0]);
    for (const char* needed : {"CHAPTER", "FORMULA", "FILE", "DIR", "--out", "--ticks"}) {
      const CLI::Option* required = chosen[0]->get_option_no_throw(needed);
      if (required != nullptr && required->count() == 0 && required->get_default_str().empty()) {
        throw BadInput({"error.missing_option", {chosen[0]->get_name(), needed}});
      }
    }
    if (const CLI::Option* expression = chosen[0]->get_option_no_throw("--expr")) {
      const bool typed = expression->count() > 0;
      if (typed && request_.file) throw BadInput({"error.expr_and_file"});
      if (!typed && !request_.file)
        throw BadInput({"error.missing_option", {"check", "--expr | --file"}});
    }
    return chosen[0]->get_name();
  }

  std::string help() const { return program_.help(); }

 private:
  void add_shared_options(CLI::App& app) {
    app.set_help_flag("-h,--help", tr_("cli.help"));
    app.allow_extras();
    option(app, "lang", join(lesson::language_codes(), "|").c_str(), language_);
  }

  CLI::App& command(const std::string& name, const std::string& subject,
                    const char* about_subject = nullptr) {
    CLI::App& app = *program_.add_subcommand(name, tr_("cli.command." + name));
    add_shared_options(app);
    app.footer("");
    if (subject.empty()) return app;
    app.add_option(subject, request_.name,
                   tr_(about_subject != nullptr ? about_subject : "cli." + lower_case(subject)))
        ->type_name("");
    return app;
  }

  template <class Target>
  void option(CLI::App& app, const std::string& name, const char* shape, Target& target,
              const char* about = nullptr) {
    app.add_option("--" + name, target, tr_(about != nullptr ? about : "cli." + name))
        ->type_name(shape)
        ->allow_extra_args(false);
  }

  void add_scene_options(CLI::App& app) {
    option(app, "step", "N", request_.step);
    option(app, "set", "K=V", request_.assignments);
    option(app, "bug", "ID", request_.bug);
    option(app, "history", "WORD", request_.history);
    option(app, "code", "F.cpp", request_.code);
    option(app, "edits", "WORD", request_.edits);
    option(app, "sheet", "FILE", request_.sheet);
    add_cutting_options(app);
    app.add_flag("--fill", request_.fill, tr_("cli.fill"));
    app.add_flag("--fresh", request_.fresh, tr_("cli.fresh"));
  }

  void add_cutting_options(CLI::App& app) {
    option(app, "columns", "N", request_.cutting.columns);
    option(app, "rows", "N", request_.cutting.rows);
    option(app, "cell", "WxH", request_.cutting.cell);
    option(app, "margin", "N|XxY", request_.cutting.margin);
    option(app, "spacing", "N|XxY", request_.cutting.spacing);
    option(app, "tag", "NAME", request_.cutting.tag);
  }

  void add_json_flag(CLI::App& app) { app.add_flag("--json", request_.json, tr_("cli.json")); }

  static void refuse_extras(const CLI::App& app) {
    if (app.remaining().empty()) return;
    const std::string extra = app.remaining().front();
    std::vector<std::string> names;
    if (extra.starts_with('-')) {
      for (const CLI::Option* known : app.get_options()) {
        if (known->nonpositional()) names.push_back(known->get_name());
      }
      throw BadInput({"error.unknown_option", {extra, nearest_name(extra, names)}});
    }
    for (const CLI::App* known : app.get_subcommands({})) names.push_back(known->get_name());
    if (names.empty()) throw BadInput({"error.extra_word", {extra, app.get_name()}});
    throw BadInput(
        {"error.unknown_command", {extra, nearest_name(extra, names), join(names, ", ")}});
  }

  Request& request_;
  Describe tr_;
  CLI::App program_;
  std::string language_;
};

ExitStatus dispatch(const std::string& command, const course::Catalog& catalog,
                    const Request& request, std::string& out, const Print& print) {
  if (command == "list") return list_chapters(catalog, request, out);
  if (command == "eval") return eval_formula(catalog, request, out);
  if (command == "check" && request.file) return check_file(catalog, request, out);
  if (command == "check-lesson") return check_lesson(catalog, request, out);
  if (command == "interpret") return interpret_file(request, out);
  if (command == "exercises") return write_exercises(catalog, request, out);
  if (command == "export") return export_project(catalog, request, out);
  if (command == "sheet") return describe_sheet(request, out);
  if (command == "check") return check_formula(catalog, request, out);
  if (command == "trace" && names_a_program(catalog, request.name))
    return trace_game(catalog, request, out);
  if (command == "trace") return trace_chapter(catalog, request, out, print);
  if (command == "replay") return play_replay(catalog, request, out);
  if (command == "share") return share_game(catalog, request, out);
  if (command == "shot") return take_shot(catalog, request);
  return open_window(catalog, request);
}

}  // namespace

CommandResult run_command(const course::Catalog& catalog, std::vector<std::string> arguments,
                          const Print& print) {
  const std::string code = language_code(arguments);
  Request request;
  request.language = lesson::language_from(code).value_or(Language::en);
  const lesson::Translator tr{request.language};
  const auto failure = [](int status, const std::string& why) {
    return CommandResult{status, "", "shmuplab: " + why + "\n"};
  };
  Grammar grammar(request, describer(tr, arguments));
  CommandResult result;
  try {
    if (!lesson::language_from(code)) refuse_language(code);
    result.status =
        dispatch(grammar.parse(std::move(arguments)), catalog, request, result.out, print);
    return result;
  } catch (const CLI::CallForHelp&) {
    return {exit_done, grammar.help()};
  } catch (const CLI::CallForVersion& version) {
    return {exit_done, version.what() + std::string("\n")};
  } catch (const CLI::ParseError& error) {
    return failure(exit_bad_input, tr("error.command_line", {error.what()}));
  } catch (const course::BadCode& mistake) {
    return {exit_wrong_answer, result.out, "shmuplab: " + tr(mistake.message) + "\n"};
  } catch (const BadInput& refused) {
    return failure(exit_bad_input, tr(refused.message));
  } catch (const platform::Unavailable& lacking) {
    const std::string& lack = lacking.message.key;
    const bool no_window = lack == "error.no_display" || lack == "error.no_opengl";
    return failure(exit_unavailable,
                   tr(lacking.message) + (no_window ? "\n" + tr("error.still_works") : ""));
  }
}

}  // namespace shmup::app
