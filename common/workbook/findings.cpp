#include "common/workbook/findings.h"

#include <algorithm>

#include "common/text/text.h"

namespace shmup::workbook {

Message Finding::described() const {
  return {
      is_advice ? "fault_in.advice_at" : "fault_in.at", {file, std::to_string(line)}, {message}};
}

bool Findings::has_fault() const {
  return std::any_of(all_.begin(), all_.end(), [](const Finding& one) { return !one.is_advice; });
}

// Several steps may share a program, and so its mistake.
void Findings::add(Finding finding) {
  constexpr std::size_t most_worth_reading = 100;
  if (all_.size() >= most_worth_reading && (finding.is_advice || has_fault())) return;
  const bool is_known = std::any_of(all_.begin(), all_.end(), [&](const Finding& other) {
    return other.described() == finding.described();
  });
  if (!is_known) all_.push_back(std::move(finding));
}

bool Findings::trying(int line, const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const lesson::Malformed& malformed) {
    fault(malformed.line, malformed.message);
  } catch (const BadInput& refused) {
    fault(line, refused.message);
  }
  return false;
}

void Findings::trying(const lesson::Directives& directives, std::string_view key,
                      const std::function<void(const std::string& value)>& work) {
  for (const lesson::Directives::Entry& entry : directives.all(key))
    trying(entry.line, [&] { work(entry.value); });
}

int line_of(const lesson::Task& task, std::string_view key) {
  const lesson::Directives::Entry* const entry = task.directives.find(key);
  return entry != nullptr ? entry->line : task.line;
}

void require_among(const std::string& name, const std::vector<std::string>& known) {
  if (std::find(known.begin(), known.end(), name) != known.end()) return;
  throw BadInput(
      {known.empty() ? "fault_in.none_known" : "fault_in.unknown", {name, join(known, ", ")}});
}

}  // namespace shmup::workbook
