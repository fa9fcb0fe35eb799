#include "common/app/cli/commands.h"
#include "common/app/tools/export/export_work.h"
#include "common/export/output.h"
#include "common/platform/files/files.h"
#include "common/progress/store.h"

namespace shmup::app {

ExitStatus export_project(const course::Catalog& catalog, const Request& request,
                          std::string& out) {
  const course::Chapter* scene = request.chapter.empty()
                                     ? course::main_game(catalog)
                                     : &course::find_chapter(catalog, request.chapter);
  if (scene == nullptr) throw BadInput({"export.no_game"});
  exporting::check_folder(request.name);
  const std::optional<course::CodeFile> code = requested_code(*scene, request);

  const lesson::Translator tr{request.language};
  progress::Store store(platform::data_folder());
  std::vector<Message> warnings = store.take_notices();
  sprites::Reader reader;
  exporting::OwnWork own = gather_own_work(exercise::SourceCheck(catalog, store.progress()).take(),
                                           store.progress(), reader, warnings);
  if (code) own.from_file = code->versions();
  const exporting::Project made =
      exporting::make_project(catalog, *scene, store.progress(), own, request.language);
  exporting::write_folder(made, request.name);

  for (const Message& warning : warnings) out += tr(warning) + "\n";
  out += tr("export.written", {request.name}) + "\n";
  for (const std::string& line : exporting::describe(made, tr)) out += "  " + line + "\n";
  out += tr("export.then") + "\n";
  for (const char* command : exporting::build_commands) out += std::string("  ") + command + "\n";
  return exit_done;
}

}  // namespace shmup::app
