// What each command does, once the command line has been read. Bad input throws BadInput.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/app/cli/command_line.h"
#include "common/course/code/code_file.h"

namespace shmup::app {

enum ExitStatus { exit_done = 0, exit_wrong_answer = 1, exit_bad_input = 2, exit_unavailable = 3 };

// How a sprite sheet is cut, and which of it plays.
struct SheetOptions {
  std::string columns;
  std::string rows;
  std::string cell;
  std::string margin;
  std::string spacing;
  std::string tag;

  bool operator==(const SheetOptions&) const = default;
};

// The words as typed; an option that was left out keeps its default.
struct Request {
  std::string name;  // of a chapter, a formula or a file
  std::string step = "1";
  std::string tick = "0";
  std::string clip_ticks = "300";
  std::string size = "1440x900";
  std::string scale = "1";
  std::string out;
  std::string bug;
  std::string history;
  std::string edits;                // versions, as a word
  std::optional<std::string> code;  // or as a file
  std::string expression;
  std::optional<std::string> file;  // of C++, in place of an expression
  std::string again;                // the exercise to start again
  std::string sheet;
  SheetOptions cutting;
  std::string chapter;              // to export
  std::optional<std::string> game;  // or a Studio game's file
  std::vector<std::string> assignments;
  std::vector<std::string> holds;
  bool paused = false;
  bool fill = false;
  bool fresh = false;  // saved sliders are left out
  bool json = false;
  lesson::Language language = lesson::Language::en;
};

// With no window. Each appends what it prints to `out`.
ExitStatus list_chapters(const course::Catalog& catalog, const Request& request, std::string& out);
ExitStatus eval_formula(const course::Catalog& catalog, const Request& request, std::string& out);
ExitStatus check_formula(const course::Catalog& catalog, const Request& request, std::string& out);
ExitStatus trace_chapter(const course::Catalog& catalog, const Request& request, std::string& out,
                         const Print& print);
ExitStatus check_file(const course::Catalog& catalog, const Request& request, std::string& out);
ExitStatus check_loop(const course::Catalog& catalog, const Request& request, std::string& out);
ExitStatus write_exercises(const course::Catalog& catalog, const Request& request,
                           std::string& out);
ExitStatus export_project(const course::Catalog& catalog, const Request& request, std::string& out);
ExitStatus interpret_file(const Request& request, std::string& out);
ExitStatus check_lesson(const course::Catalog& catalog, const Request& request, std::string& out);
ExitStatus describe_sheet(const Request& request, std::string& out);

// These throw platform::Unavailable when there is no display. No name means the launcher.
ExitStatus open_window(const course::Catalog& catalog, const Request& request);
// With `json` it needs no window, and prints how the run ends.
ExitStatus play_replay(const course::Catalog& catalog, const Request& request, std::string& out);
ExitStatus take_shot(const course::Catalog& catalog, const Request& request);

// Shared by the commands.
std::optional<course::CodeFile> requested_code(const course::Chapter& chapter,
                                               const Request& request);
std::string readings_json(const course::Chapter& chapter, const sim::World& world, long long tick);
constexpr double most_ticks = 216000;  // an hour
double number_in_range(const char* option, const std::string& text, double min, double max,
                       bool whole = true);
long long requested_tick(const char* option, const Request& request);

}  // namespace shmup::app
