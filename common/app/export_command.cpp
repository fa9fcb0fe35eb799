#include "common/app/commands.h"
#include "common/app/export_work.h"
#include "common/platform/files.h"
#include "common/progress/store.h"
#include "common/project/output.h"

namespace shmup::app {

ExitStatus export_project(const course::Catalog& catalog, const Request& request,
                          std::string& out) {
  const course::Chapter& scene = request.chapter.empty()
                                     ? game_chapter(catalog)
                                     : course::find_chapter(catalog, request.chapter);
  project::check_folder(request.name);

  const lesson::Translator tr{request.language};
  progress::Store store(platform::data_folder());
  std::vector<Message> warnings = store.take_notices();
  const project::OwnWork own = gather_own_work(catalog, store.progress(), tr, warnings);
  const project::Project made =
      project::make_project(catalog, scene, store.progress(), own, request.language);
  project::write_folder(made, request.name);

  for (const Message& warning : warnings) out += tr(warning) + "\n";
  out += tr("export.written", {request.name}) + "\n";
  for (const std::string& line : project::describe(made, tr)) out += "  " + line + "\n";
  out += tr("export.then") + "\n";
  for (const char* command : project::build_commands) out += std::string("  ") + command + "\n";
  return exit_done;
}

}  // namespace shmup::app
