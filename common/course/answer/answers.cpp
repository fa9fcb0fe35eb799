#include "common/course/answer/answers.h"

#include <algorithm>

#include "common/course/answer/own_formula.h"
#include "common/progress/file_use.h"

namespace shmup::course {

using progress::FileUse;

void Answers::set_typed(const std::string& id, std::optional<Answer> answer) {
  typed_.erase(id);
  if (answer) typed_.emplace(id, std::move(*answer));
}

bool Answers::set_files(const OwnFiles& files) {
  const auto same = [](const auto& file, const auto& known) {
    return file.first == known.first && file.second == known.second;
  };
  if (std::equal(files.begin(), files.end(), files_.begin(), files_.end(), same)) return false;
  files_.clear();
  for (const auto& [id, file] : files) files_.emplace(id, Answer{file});
  return true;
}

const Answer* Answers::find(const std::string& id, Place place) const {
  const std::map<std::string, Answer>& answers = place == Place::box ? typed_ : files_;
  const auto found = answers.find(id);
  return found == answers.end() ? nullptr : &found->second;
}

Answers::Place Answers::place_of(const std::string& id) const {
  const bool file_counts =
      files_.contains(id) && file_use(*progress_, id) != FileUse::behind_the_box;
  return file_counts || open_file_ == id ? Place::file : Place::box;
}

void Answers::open_file(const std::string& id) {
  open_file_ = id;
  if (!id.empty()) work_in(id, Place::file);
}

void Answers::work_in(const std::string& id, Place place) {
  const bool hides_a_file = place == Place::box && files_.contains(id);
  set_file_use(*progress_, id, hides_a_file ? FileUse::behind_the_box : FileUse::on);
  let_fail(id);
}

void Answers::switch_to_mine(const std::string& id, bool mine) {
  if (place_of(id) == Place::file && files_.contains(id)) {
    set_file_use(*progress_, id, mine ? FileUse::on : FileUse::off);
  } else {
    progress_->formulas[id].in_use = mine;
  }
  let_fail(id);
}

bool Answers::is_to_run(const std::string& id) const {
  const Answer* const answer = chosen(id);
  const auto typed = progress_->formulas.find(id);
  const bool is_on = place_of(id) == Place::file
                         ? file_use(*progress_, id) != FileUse::off
                         : typed != progress_->formulas.end() && typed->second.in_use;
  return answer != nullptr && is_on && (answer->passed || may_fail_.contains(id));
}

void Answers::add_to(Code& code, const std::string& id) const {
  const Answer* const answer = chosen(id);
  if (answer->function) {
    code.overrides.formulas[id] = runnable(*answer->function, *answer->taught);
    code.texts[id] = answer->text;
  } else {
    code.overrides.files[id] = answer->code;
  }
}

}  // namespace shmup::course
