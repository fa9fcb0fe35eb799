#include "common/export/output.h"

#include <vector>

#include "common/platform/files/files.h"
#include "common/text/message.h"

namespace shmup::exporting {
namespace {

namespace fs = std::filesystem;

std::error_code make_folders(const fs::path& folder, std::vector<fs::path>& made) {
  std::error_code error;
  fs::path so_far;
  for (const fs::path& part : folder) {
    so_far /= part;
    if (so_far == so_far.root_name() || fs::is_directory(so_far, error)) continue;
    if (fs::create_directory(so_far, error)) made.push_back(so_far);
    if (error) return error;
  }
  return {};
}

}  // namespace

void check_folder(const fs::path& folder) {
  if (folder.empty()) throw BadInput({"export.no_folder"});
  std::error_code error;
  // Where "missing/.." leads shows only once it has been tidied.
  const fs::path place = fs::weakly_canonical(fs::absolute(folder, error), error);
  if (!error && !fs::exists(place, error) && !error) return;
  if (!error && !fs::is_directory(place, error))
    throw BadInput({"export.not_a_folder", {folder.string()}});
  if (!error && !fs::is_empty(place, error) && !error)
    throw BadInput({"export.not_empty", {folder.string()}});
  if (error) throw BadInput({"error.cannot_write", {folder.string(), error.message()}});
}

void write_folder(const Project& project, const fs::path& folder) {
  check_folder(folder);
  std::vector<fs::path> made;
  for (const auto& [name, bytes] : project.files) {
    const fs::path path = folder / name;
    std::error_code error = make_folders(path.parent_path(), made);
    if (!error) error = platform::write_atomically(path, bytes);
    if (!error) {
      made.push_back(path);
      continue;
    }
    for (std::error_code ignored; !made.empty(); made.pop_back()) fs::remove(made.back(), ignored);
    throw BadInput({"error.cannot_write", {folder.string(), error.message()}});
  }
}

}  // namespace shmup::exporting
