// Helpers for tests that change a chapter's code.
#pragma once

#include "common/course/study.h"
#include "common/text/text.h"
#include "tests/support/course.h"
#include "tests/support/phrases.h"

namespace shmup::testing {

inline const course::Editable& editable(const std::string& key) {
  const course::Chapter& home = course::find_chapter(catalog(), key.substr(0, key.find(':')));
  const course::Editable* const found = home.taught->source().find(key);
  REQUIRE(found != nullptr);
  return *found;
}

// The course's text of a definition, with one phrase replaced.
inline std::string changed(const std::string& key, const std::string& phrase,
                           const std::string& by) {
  CAPTURE(key);
  return replaced(editable(key).text(), phrase, by);
}

inline std::string bouncing() {
  return changed("zigzag::zigzag_y", "+ amplitude * std::sin(theta)",
                 "- amplitude * std::abs(std::sin(theta))");
}

struct Learner {
  course::Study& open(const std::string& chapter_id, const std::string& step_id) {
    const course::Chapter& chapter = course::find_chapter(catalog(), chapter_id);
    return study.emplace(catalog(), chapter, step_named(chapter, step_id), progress);
  }
  void edit(const std::string& key, const std::string& text) {
    study->edit(*study->chapter().taught->source().find(key), text);
  }
  double measure_at(long long tick, const std::string& name) {
    study->play().run_to(tick);
    return study->chapter().measure(study->play().world(), name).value();
  }

  progress::Progress progress;
  std::optional<course::Study> study;
};

}  // namespace shmup::testing
