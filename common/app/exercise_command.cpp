#include "common/app/commands.h"

namespace shmup::app {

ExitStatus check_file(const course::Catalog&, const Request&, std::string&) {
  throw BadInput({"error.unknown_command", {"", "", ""}});
}
ExitStatus write_exercises(const course::Catalog&, const Request&, std::string&) {
  throw BadInput({"error.unknown_command", {"", "", ""}});
}

}  // namespace shmup::app
