// A page cannot start programs.
#include "common/platform/process/process.h"

#include <system_error>

namespace shmup::platform {

std::optional<std::filesystem::path> find_program(const std::string& /*name*/) {
  return std::nullopt;
}

LinkRecipe link_recipe() {
  return {};
}

struct Process::Handles {};

Process::Process(const Launch& /*launch*/) {
  throw std::system_error(std::make_error_code(std::errc::function_not_supported));
}

Process::~Process() = default;

bool Process::exchange(std::string_view& /*input*/, std::string& /*out*/, std::string& /*error*/,
                       double /*seconds*/) {
  return false;
}

Ending Process::ending() const {
  return {};
}

std::optional<double> Process::cpu_seconds() const {
  return std::nullopt;
}

bool Process::asleep() const {
  return false;
}

}  // namespace shmup::platform
