#include "common/export/output.h"

#include <cstdint>
#include <vector>

#include "common/text/message.h"
#include "common/platform/files/files.h"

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

std::uint32_t crc32_of(std::string_view bytes) {
  std::uint32_t crc = ~0U;
  for (const char byte : bytes) {
    crc ^= static_cast<unsigned char>(byte);
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1U) ^ ((crc & 1U) * 0xEDB88320U);
  }
  return ~crc;
}

std::string little_endian(std::size_t number, int bytes) {
  std::string text;
  for (; bytes > 0; --bytes, number >>= 8U) text += static_cast<char>(number & 0xFFU);
  return text;
}

// What a file's own header and its entry in the zip's index have in common. Nothing is compressed.
std::string zip_fields(const std::string& name, const std::string& bytes) {
  constexpr std::size_t version = 20;
  constexpr std::size_t first_of_2020 = (40 << 9) | (1 << 5) | 1;
  const std::string size = little_endian(bytes.size(), 4);
  return little_endian(version, 2) + std::string(6, '\0') + little_endian(first_of_2020, 2) +
         little_endian(crc32_of(bytes), 4) + size + size + little_endian(name.size(), 4);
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

std::string zipped(const Project& project) {
  std::string contents;
  std::string index;
  for (const auto& [path, bytes] : project.files) {
    const std::string name = project.name + "/" + path;
    const std::string fields = zip_fields(name, bytes);
    index.append("PK\1\2").append(little_endian(20, 2)).append(fields).append(10, '\0');
    index.append(little_endian(contents.size(), 4)).append(name);
    contents.append("PK\3\4").append(fields).append(name).append(bytes);
  }
  const std::string count = little_endian(project.files.size(), 2);
  return contents + index + "PK\5\6" + std::string(4, '\0') + count + count +
         little_endian(index.size(), 4) + little_endian(contents.size(), 4) + std::string(2, '\0');
}

}  // namespace shmup::exporting
