#include "common/app/commands.h"

namespace shmup::app {

ExitStatus describe_sheet(const Request&, std::string&) {
  throw BadInput({"error.unknown_command", {"", "", ""}});
}

}  // namespace shmup::app
