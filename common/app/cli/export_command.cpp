#include <fstream>
#include <sstream>

#include "common/app/cli/commands.h"
#include "common/app/cli/game_commands.h"
#include "common/app/tools/export/export_work.h"
#include "common/export/game_project.h"
#include "common/export/output.h"
#include "common/platform/files/files.h"
#include "common/progress/store.h"

namespace shmup::app {
namespace {

std::string export_report(const Request& request, const std::vector<Message>& warnings,
                          const std::vector<std::string>& own_work) {
  const lesson::Translator tr{request.language};
  std::string report;
  for (const Message& warning : warnings) report += tr(warning) + "\n";
  report += tr("export.written", {request.name}) + "\n";
  for (const std::string& line : own_work) report += "  " + line + "\n";
  report += tr("export.then") + "\n";
  for (const char* command : exporting::build_commands)
    report += std::string("  ") + command + "\n";
  return report;
}

// Reading has dropped any byte order mark and carriage returns. Only a file that is not UTF-8 has
// to stay as it was read, or its text would not show.
std::string as_in_its_file(const std::string& source, const std::filesystem::path& file) {
  std::ostringstream stream;
  stream << std::ifstream(file, std::ios::binary).rdbuf();
  const std::string bytes = stream.str();
  const bool is_utf8 =
      bytes.find('\0') == std::string::npos && platform::decode_text(bytes) == source;
  return is_utf8 ? bytes : source;
}

ExitStatus export_studio_game(const course::Catalog& catalog, const Request& request,
                              const std::string& file, std::string& out) {
  exporting::check_folder(request.name);
  studio::Game game =
      request.game ? requested_game(file, request) : requested_program(catalog, file, request);
  progress::Store store(platform::data_folder());
  std::vector<Message> warnings = store.take_notices();
  studio::Formulas formulas(catalog, store.progress(),
                            exercise::reader_of_files(catalog, store.progress()));
  // A real compiler takes more than the machine does, so this is no reason to refuse.
  const studio::Build build(game, formulas);
  if (const std::optional<studio::Mistake>& mistake = build.mistake())
    warnings.push_back({"export.game_has_mistake", {}, {mistake->described()}});
  if (request.game) game.source = as_in_its_file(game.source, file);
  const exporting::Project made = exporting::make_game_project(game, formulas, request.language);
  exporting::write_folder(made, request.name);
  out += export_report(request, warnings,
                       exporting::describe_game(made, lesson::Translator{request.language}));
  return exit_done;
}

}  // namespace

ExitStatus export_project(const course::Catalog& catalog, const Request& request,
                          std::string& out) {
  if (request.game) return export_studio_game(catalog, request, *request.game, out);
  if (!request.chapter.empty() && !names_a_game(request.chapter) &&
      names_a_program(catalog, request.chapter))
    return export_studio_game(catalog, request, request.chapter, out);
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
  out += export_report(request, warnings, exporting::describe(made, tr));
  return exit_done;
}

}  // namespace shmup::app
