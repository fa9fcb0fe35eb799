// Versions of a chapter's functions and tables: whether they can run, and where they go wrong.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/course/chapter.h"
#include "common/progress/format.h"

namespace shmup::course {

// A version is saved among the formulas, and travels in links.
constexpr std::size_t max_version_bytes = 8192;
static_assert(max_version_bytes <= progress::max_formula_bytes);

// A problem, and the definition that it is in.
struct Trouble {
  const Editable* in = nullptr;  // null in a header
  cpp::Problem problem;
  bool is_in_version = false;  // then the problem's offset counts in that text

  // From 1, as the code pane numbers it.
  int line() const;
  // "Line 41: ...", and "turn, line 41: ...".
  Message at_line() const;
  Message described() const;
};

Trouble trouble_at(const Chapter& chapter, const cpp::Problem& problem);

// Why they cannot run together. What goes wrong outside them all is put down to `suspect`, or else
// to the last. Each key must be one of the chapter's.
std::optional<Trouble> trouble_with(const Chapter& chapter, const sim::Versions& versions,
                                    const std::string& suspect = "");
// For versions from elsewhere. Throws BadInput with the cause.
void check_versions(const Chapter& chapter, const sim::Versions& versions);

// In any language.
bool is_the_courses(const Editable& editable, std::string_view text);
// Whether a tick of the chapter can call it.
bool is_in_a_tick(const Chapter& chapter, const Editable& editable, const sim::Versions& versions);
// Whether code that stands in for that function, and passes the work on to an answer, would hide
// one of `edits`: the function's own, or one that it would no longer reach.
bool would_hide(const Chapter& chapter, const std::string& key, std::string_view stand_in,
                const sim::Versions& edits);
// True of the chapter's own, and of other chapters' that it lists or calls.
bool bears_on(const Chapter& chapter, const Editable& editable, const sim::Versions& versions);

// What has stopped the world, or else a call that one of its views made.
std::optional<Trouble> fault_in(const Chapter& chapter, const sim::World& world);

// The definition as it runs: its version, or else the course's in that language.
lesson::Region running_region(const Editable& editable, const sim::Versions& versions,
                              lesson::Language language);

// The function for the formula pane, if a version replaces it or one of its helpers. It has no body
// if it uses more of its chapter than those.
std::optional<cpp::Function> formula_under(const Chapter& owner, const Formula& taught,
                                           const sim::Versions& versions);

// Only small letters, digits, '_' and '.', like a history's word.
std::string versions_word(const sim::Versions& versions);
// Throws BadInput if it is cut off or garbled.
sim::Versions read_versions_word(std::string_view word);
constexpr char end_of_versions_word = 'z';

}  // namespace shmup::course
