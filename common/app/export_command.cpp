#include "common/app/commands.h"

namespace shmup::app {

ExitStatus export_project(const course::Catalog&, const Request&, std::string&) {
  throw BadInput({"error.unknown_command", {"", "", ""}});
}

}  // namespace shmup::app
