// A learner at work on a step that runs a Studio program: the lesson's, or their own game.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <set>
#include "common/course/answer/typed_text.h"
#include "common/course/task/step_work.h"
#include "common/studio/run/game_play.h"
#include "common/workbook/build/trial.h"
#include "common/workbook/program/program_text.h"
#include "common/workbook/program/writing.h"

namespace shmup::workbook {

class ProgramStep final : public course::StepWork {
 public:
  // What a task or a switch asks of the screen, which has the text and the run.
  struct Wish {
    std::optional<std::string> source;
    bool is_the_same_code = false;  // in another language, or as another window has saved it
    bool shows_change = false;      // the code scrolls to it
    std::optional<sim::Script> keys;
  };

  ProgramStep(const course::Catalog& scenes, course::StepAt at, progress::Progress& progress,
              lesson::Language language);

  const lesson::Directives& directives() const { return step().directives; }
  const Wording& wording() const { return workbook_->wording(language_); }
  bool shows_own_game() const { return directives().find("own") != nullptr; }
  bool has_changed_code() const { return !typed_.text().empty(); }
  // Its name in the Studio; empty until the learner has one.
  std::string own_game() const;
  void adopt_game(const std::string& name);

  // The lesson's program, with the learner's changes if it is not their own game.
  studio::Game opening_game() const;
  // These values and that bug are shown, but not saved. Throws BadInput if one is refused.
  void lend(const std::vector<sim::Assignment>& values, const std::string& bug);

  // Call these when the text has changed; on each frame; and after each tick.
  void follow_text(const std::string& shown, bool by_learner);
  void follow_surroundings(lesson::Language language);
  void check_goals(const studio::GamePlay& play, bool keys_pressed);
  // Plays a Build it's runs, a little at a time. True while there is more to do.
  bool keep_trying(const studio::GamePlay& play, const std::function<bool()>& out_of_time);
  Wish take_wish() { return std::exchange(wish_, {}); }

  // The last that could be read; null if there is none.
  const cpp::Function* formula() const { return formula_ ? &*formula_ : nullptr; }
  bool is_unwritten(const std::string& function) const;
  const std::string& formula_text() const { return formula_text_; }
  // By line of the text.
  std::vector<bool> lines_in_focus() const;
  std::vector<bool> changed_lines() const;

  std::vector<course::Remark> remarks(std::size_t task,
                                      const lesson::Translator& tr) const override;
  const char* why_not_done(std::size_t task) const override;
  void play_out(std::size_t task) override;
  void try_alone() override;
  std::vector<std::string> offers(std::size_t task) const override;
  void take_offer(std::size_t task, const std::string& label) override;
  bool ends_in_sharing() const override { return shows_own_game() && way.next.chapter == nullptr; }
  const char* way_to_write() const override { return "task.to_code"; }
  const char* offer_to_start_over() const override;
  void start_over() override;
  std::string solution_code(std::size_t task) const override;
  bool bug_is_on(std::size_t bug) const override;
  bool can_switch_bug(std::size_t bug) const override;
  void switch_bug(std::size_t bug) override;

 private:
  sim::Script demonstration() const { return sim::parse_script(directives().text("demo")); }
  std::string game_key() const;
  std::string saved_source() const;
  std::string without_bugs(std::string source) const;
  const std::string& solution_of(std::size_t task) const;
  void wish_for(const std::string& source);
  void save();
  void read_functions();
  const char* why_goal_does_not_count(std::size_t task) const;
  void take_ours(const std::string& source);
  bool was_taken_from_us() const;
  std::string with_bug_on(const std::string& source, const lesson::Task& bug);

  std::shared_ptr<const Workbook> workbook_;
  const course::Catalog* scenes_;
  lesson::Language language_;
  // All three are in the language that the lesson was written in.
  std::string ours_;
  std::string source_;
  std::optional<std::string> found_;  // the learner's game, as this step found it
  course::TypedText typed_;
  Wish wish_;

  std::set<const lesson::Task*> bugs_switched_;  // any other bug's line is the learner's own typing
  SliderValues lent_;
  bool keys_were_lent_ = false;
  bool touched_ = false;
  std::optional<course::Expression> goal_;
  bool goal_holds_ = false;
  std::optional<double> meter_;

  std::optional<cpp::Function> formula_;
  std::string formula_text_;
  std::optional<Writing> writing_;
  std::optional<formula::Verdict> verdict_;
  std::optional<Message> unreadable_;  // why the function cannot be judged

  std::optional<BuildGoal> build_goal_;
  std::optional<Trial> trial_;
  std::optional<TrialResult> result_;
};

// A game keeps its part in the lessons under its new name.
void follow_renaming(progress::Progress& progress, const std::string& from, const std::string& to);

}  // namespace shmup::workbook
