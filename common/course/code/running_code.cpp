#include "common/course/code/running_code.h"

#include <stdexcept>
#include <unordered_map>

#include "common/course/code/edits.h"
#include "common/embedded/files.h"

namespace shmup::course {
namespace {

constexpr std::size_t most_kept_modules = 6;

std::optional<std::string_view> find_edited(const EditedSource& source, std::string_view path) {
  const auto edited = source.files.find(path);
  return edited != source.files.end() ? edited->second : embedded::find(path);
}

}  // namespace

// Compilers end it with "Function = shmup::zigzag::turn]", or leave outer namespaces out.
std::string function_named_in(std::string_view signature) {
  std::string_view name = signature.substr(signature.find("Function = ") + 11);
  name = name.substr(0, name.find_first_of(";]"));
  const std::size_t space = name.find_last_of(":&", name.rfind("::") - 1) + 1;
  return "shmup::" + std::string(name.substr(space));
}

struct RunningCode::Installed {
  // What a learner's formula, loop or file answers.
  struct Relay {
    std::string exercise;
    std::function<double(std::span<const double>)> formula;
    std::shared_ptr<sim::Remote> remote;
  };

  cpp::Module& module() {
    if (module_ != nullptr) return *module_;
    std::string key = bug;
    for (const Relay& relay : relays) key.append(" ").append(relay.exercise);
    auto& kept = taught->modules;
    const auto known = std::find_if(kept.begin(), kept.end(),
                                    [&](const auto& entry) { return entry.first == key; });
    if (known != kept.end()) return *(module_ = known->second);
    const EditedSource source = edited_source(taught->folder, edits());
    module_ = std::make_shared<cpp::Module>(
        source.text, [&](std::string_view path) { return find_edited(source, path); },
        taught->vectors);
    if (kept.size() == most_kept_modules) kept.erase(kept.begin());
    kept.emplace_back(key, module_);
    return *module_;
  }

  std::vector<Edit> edits() const {
    std::vector<Edit> all;
    all.reserve(relays.size() + 1);
    for (const Relay& relay : relays)
      all.push_back(relayed_edit(taught->folder, relay.exercise, all.size()));
    if (!bug.empty()) all.push_back(bug_edit(taught->folder, bug, taught->bugs.at(bug)));
    return all;
  }

  // The numbers are a stack: a question has its relay on top, and an answer its length.
  void answer(std::vector<double>& numbers) const {
    const Relay& relay = relays.at(static_cast<std::size_t>(numbers.back()));
    numbers.pop_back();
    if (relay.remote == nullptr) {
      numbers = {relay.formula(numbers)};
    } else {
      const sim::Numbers& result = relay.remote->call(numbers);
      numbers.assign(result.rbegin(), result.rend());
    }
    for (double& number : numbers) number = tame(number);
    numbers.push_back(static_cast<double>(numbers.size()));
  }

  std::shared_ptr<const TaughtCode> taught;
  std::string bug;
  bool all_in_machine = false;
  std::vector<Relay> relays;
  std::unordered_map<const std::string*, cpp::Entry*> edited_entries;  // null where none is reached
  int faults = 0;
  std::shared_ptr<cpp::Module> module_;
};

RunningCode::RunningCode(std::shared_ptr<const TaughtCode> taught, const sim::Overrides& overrides)
    : installed_(std::make_shared<Installed>(
          Installed{std::move(taught), overrides.bug, overrides.all_in_machine})) {
  if (!overrides.bug.empty() && !installed_->taught->bugs.contains(overrides.bug))
    throw std::out_of_range("there is no bug " + overrides.bug);
  for (const std::string& id : installed_->taught->exercises) {
    if (const auto file = overrides.files.find(id); file != overrides.files.end()) {
      installed_->relays.push_back({id, nullptr, file->second});
    } else if (const auto own = overrides.formulas.find(id); own != overrides.formulas.end()) {
      installed_->relays.push_back({id, own->second, nullptr});
    }
  }
  uses_machine_ =
      overrides.all_in_machine || !installed_->bug.empty() || !installed_->relays.empty();
}

RunningCode RunningCode::without_loops() const {
  sim::Overrides kept{.bug = installed_->bug, .all_in_machine = installed_->all_in_machine};
  for (const Installed::Relay& relay : installed_->relays) {
    if (relay.remote == nullptr) kept.formulas[relay.exercise] = relay.formula;
    if (relay.remote != nullptr && !is_loop(relay.exercise))
      kept.files[relay.exercise] = relay.remote;
  }
  const bool has_loops = kept.formulas.size() + kept.files.size() < installed_->relays.size();
  return has_loops ? RunningCode(installed_->taught, kept) : *this;
}

int RunningCode::faults() const {
  return installed_ != nullptr ? installed_->faults : 0;
}

cpp::Entry* RunningCode::edited_entry(const std::string& function) const {
  if (!uses_machine_) return nullptr;
  const auto known = installed_->edited_entries.find(&function);
  if (known != installed_->edited_entries.end()) return known->second;
  cpp::Entry& entry = installed_->module().entry(function);
  return installed_->edited_entries[&function] =
             installed_->all_in_machine || entry.reaches(edits_path) ? &entry : nullptr;
}

bool RunningCode::run(const std::string& function, std::span<const cpp::HostObject> objects) const {
  cpp::Entry* const entry =
      listened_.empty() ? edited_entry(function) : &installed_->module().entry(function, listened_);
  if (entry == nullptr) return false;
  const cpp::Host host{[this](std::vector<double>& numbers) { installed_->answer(numbers); },
                       listener_};
  const bool faulted = entry->call(objects, host).has_value();
  if (faulted) ++installed_->faults;
  // A listener has seen the objects change, so the reference cannot start again from them.
  return !faulted || !listened_.empty();
}

}  // namespace shmup::course
