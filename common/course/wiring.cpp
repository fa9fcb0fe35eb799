#include "common/course/wiring.h"

#include <stdexcept>

namespace shmup::course {

double Wiring::get(const void* settings, std::size_t parameter) const {
  return fields[parameter].get(static_cast<const char*>(settings) + fields[parameter].offset);
}

void Wiring::put(void* settings, std::size_t parameter, double value) const {
  fields[parameter].put(static_cast<char*>(settings) + fields[parameter].offset, value);
}

void Wiring::install_formulas(void* rules, const sim::Overrides& overrides) const {
  for (const FormulaSlot& slot : formula_slots) {
    void* member = static_cast<char*>(rules) + slot.offset;
    if (const auto file = overrides.files.find(slot.id); file != overrides.files.end()) {
      slot.install(member, [remote = file->second](std::span<const double> arguments) {
        const sim::Numbers& result = remote->call(arguments);
        return result.empty() ? 0 : result[0];
      });
    } else if (const auto own = overrides.formulas.find(slot.id); own != overrides.formulas.end()) {
      slot.install(member, own->second);
    }
  }
}

AnyFunction Wiring::bug(const std::string& id) const {
  for (const Installer& installer : bugs) {
    if (installer.id == id) return installer.install;
  }
  throw std::out_of_range("there is no bug " + id);
}

}  // namespace shmup::course
