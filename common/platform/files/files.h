// The user's folders and files.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace shmup::platform {

// SHMUPLAB_DATA_DIR where that is set, else the platform's user data folder. It is not created.
std::filesystem::path data_folder();

// A path for a message. A browser's folders are the app's own, so there it is only the name.
std::string shown_path(const std::filesystem::path& path);

// The codes of the languages that the user prefers, the best first, as in {"fr", "ja"}.
std::vector<std::string> system_languages();

// Replaces the file in one step: a reader, or a crash, sees the old bytes or the new, never a mix.
// It follows a link, keeps the permissions, and refuses a read-only file, a folder or a device.
std::error_code write_atomically(const std::filesystem::path& path, std::string_view bytes);
// The same, after making the folders that lead to it.
std::error_code write_with_folders(const std::filesystem::path& path, std::string_view bytes);

// Removes what killed writers of `path` left beside it. Nobody else may be writing it meanwhile.
void remove_unfinished_writes(const std::filesystem::path& path);

// Whether a write failed for want of space: a full disk, a quota or a limit on file size.
bool is_out_of_space(std::error_code error);

// In JSON, bytes that are not Unicode are damage, and are passed on for its parser to refuse.
enum class Encodings { unicode, shift_jis_and_latin1_too };

// Text as any editor saves it (with a byte order mark, in UTF-16, with CRLF or CR), as UTF-8 with
// LF.
std::string decode_text(std::string_view bytes, Encodings encodings = Encodings::unicode);

struct TextFile {
  std::string text;  // decoded; empty after an error
  std::error_code error;
};

// A file of more than `max_bytes` gives errc::file_too_large. A folder gives errc::is_a_directory,
// and a pipe or device, which could block for ever, errc::not_supported.
TextFile read_text_file(const std::filesystem::path& path, std::size_t max_bytes,
                        Encodings encodings = Encodings::unicode);

}  // namespace shmup::platform
