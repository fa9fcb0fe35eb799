// What a learner has done and chosen. Everything is keyed by stable names, never by position.
#pragma once

#include <map>
#include <set>
#include <string>

namespace shmup::progress {

constexpr double min_text_scale = 0.75;
constexpr double max_text_scale = 2;

struct Place {
  std::string chapter;  // empty before the first visit
  std::string step;
  bool operator==(const Place&) const = default;
};

struct TypedFormula {
  std::string text;
  bool in_use = false;  // the Mine/Reference switch
  bool operator==(const TypedFormula&) const = default;
};

// A step's key is "<chapter id>/<step id>"; a task's key is "<step key>/<try|predict|write>".
struct Progress {
  std::string language;  // a code; empty or unknown to follow the system
  double text_scale = 1;
  Place place;
  std::map<std::string, std::string> last_steps;  // chapter id: step id
  std::set<std::string> finished;                 // step keys and task keys; only ever grows
  std::map<std::string, std::string> answers;     // task key: choice id
  std::map<std::string, TypedFormula> formulas;   // by formula id
  std::map<std::string, std::map<std::string, double>> sliders;  // step key: changed values
  std::map<std::string, double> best_scores;       // by chapter id; they only ever rise
  std::map<std::string, std::string> preferences;  // choices for this computer, such as the theme
  bool operator==(const Progress&) const = default;
};

}  // namespace shmup::progress
