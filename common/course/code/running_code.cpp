#include "common/course/code/running_code.h"

#include <cstring>
#include <stdexcept>
#include <unordered_map>

namespace shmup::course {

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
    std::vector<Edit> edits;
    edits.reserve(relays.size() + 1);
    for (const Relay& relay : relays)
      edits.push_back(relayed_edit(*taught, relay.exercise, edits.size()));
    if (!bug.empty()) edits.push_back(bug_edit(*taught, bug));
    for (Edit& version : version_edits(versions)) edits.push_back(std::move(version));
    for (const auto& [key, text] : step_edits) edits.push_back({key, text});
    module_ = taught->compiled_with(edits);
    // The versions were checked alone, and one may have an overload that the rest trip over.
    if (module_->problem() && !versions.empty())
      module_ = taught->compiled_with(version_edits(versions));
    return *module_;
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
  sim::Versions versions;
  sim::Versions step_edits;
  std::vector<Relay> relays;
  std::unordered_map<const std::string*, cpp::Entry*> edited_entries;  // null where none is reached
  int faults = 0;
  std::optional<cpp::Problem> last_fault;
  int ticks_since_fault = 0;
  // A view may ask for a value hundreds of times, and must wait for an endless loop only once.
  std::map<std::string, cpp::Problem> endless;
  std::optional<RunningCode> without_loops;
  std::shared_ptr<cpp::Module> module_;
};

RunningCode::RunningCode(std::shared_ptr<const TaughtCode> taught, const sim::Overrides& overrides)
    : installed_(std::make_shared<Installed>(Installed{
          std::move(taught), overrides.bug, overrides.all_in_machine || !overrides.versions.empty(),
          overrides.versions, overrides.step_edits})) {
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
      installed_->all_in_machine || !installed_->bug.empty() || !installed_->relays.empty();
}

void RunningCode::observe(cpp::Observer observer) {
  observation_ =
      observer ? std::make_shared<Observation>(Observation{std::move(observer)}) : nullptr;
}

RunningCode RunningCode::unobserved() const {
  RunningCode code = *this;
  code.observation_ = nullptr;
  return code;
}

void RunningCode::call_formula(const std::string& key, const cpp::Signature& signature,
                               std::span<const double> arguments) const {
  // Each number goes into the start of a cell, as the type that the function takes.
  std::vector<cpp::Cell> cells(arguments.size() + 1);
  std::vector<cpp::HostObject> objects;
  const auto add = [&](auto number) {
    cpp::Cell& cell = cells[objects.size()];
    std::memcpy(&cell, &number, sizeof number);
    objects.push_back({&cell, sizeof number});
  };
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const cpp::Type type = i == 0 ? signature.result : signature.arguments[i - 1].type;
    const double number = i == 0 ? 0 : arguments[i - 1];
    if (type == cpp::Type::float64) {
      add(number);
    } else if (type == cpp::Type::boolean) {
      add(number != 0);
    } else if (type == cpp::Type::int32) {
      add(static_cast<int>(number));
    } else {
      add(static_cast<long long>(number));
    }
  }
  run("shmup::" + key, objects);
}

RunningCode RunningCode::without_loops() const {
  const auto with_my_observer = [&](RunningCode code) {
    code.observation_ = observation_;
    return code;
  };
  if (installed_->without_loops) return with_my_observer(*installed_->without_loops);
  sim::Overrides kept{.bug = installed_->bug,
                      .all_in_machine = installed_->all_in_machine,
                      .versions = installed_->versions,
                      .step_edits = installed_->step_edits};
  for (const Installed::Relay& relay : installed_->relays) {
    if (relay.remote == nullptr) {
      kept.formulas[relay.exercise] = relay.formula;
    } else if (relayed_edit(*installed_->taught, relay.exercise, 0).at_end.empty()) {
      kept.files[relay.exercise] = relay.remote;
    }
  }
  return with_my_observer(installed_->without_loops.emplace(installed_->taught, kept));
}

const sim::Versions& RunningCode::versions() const {
  static const sim::Versions none;
  return installed_ != nullptr ? installed_->versions : none;
}

const cpp::Problem* RunningCode::last_fault() const {
  return installed_ != nullptr && installed_->last_fault ? &*installed_->last_fault : nullptr;
}

std::optional<cpp::Problem> RunningCode::take_last_fault() const {
  return std::exchange(installed_->last_fault, std::nullopt);
}

void RunningCode::forget_faults() const {
  if (installed_ == nullptr) return;
  if (!is_followed()) installed_->last_fault.reset();
  installed_->endless.clear();
}

// A view that still goes wrong will have said so again by then.
void RunningCode::count_tick() const {
  constexpr int ticks_remembered = 30;
  if (last_fault() != nullptr && !is_followed() &&
      ++installed_->ticks_since_fault > ticks_remembered)
    installed_->last_fault.reset();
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
  // A listener makes calls of its own, which are no part of the call that is observed.
  const bool is_observed = observation_ != nullptr && !observation_->is_in_a_call;
  const bool is_followed = is_observed || !listened_.empty();
  cpp::Entry* const entry = is_followed
                                ? &installed_->module().entry(function, listened_, is_observed)
                                : edited_entry(function);
  if (entry == nullptr) return false;
  cpp::Host host{[this](std::vector<double>& numbers) { installed_->answer(numbers); }, listener_};
  bool goes_on = true;
  if (is_observed) {
    host.observe = [&](const cpp::Inspector& now) { return goes_on = observation_->observer(now); };
    observation_->is_in_a_call = true;
  }
  const auto endless = installed_->endless.find(function);
  const std::optional<cpp::Problem> fault =
      endless != installed_->endless.end() ? endless->second : entry->call(objects, host);
  if (is_observed) observation_->is_in_a_call = false;
  if (!goes_on) throw SeenEnough();
  if (!fault) return true;
  if (fault->kind() == "endless_loop" && entry->gives_a_value())
    installed_->endless.emplace(function, *fault);
  if (is_followed) return true;
  ++installed_->faults;
  installed_->last_fault = fault;
  installed_->ticks_since_fault = 0;
  return has_versions();
}

}  // namespace shmup::course
