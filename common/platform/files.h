// The user's folders and files.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

namespace shmup::platform {

// SHMUPLAB_DATA_DIR where that is set, else the platform's user data folder. It is not created.
std::filesystem::path data_folder();

// "ja" when the system's language is Japanese, else "en".
std::string system_language();

// Replaces the file in one step: a reader, or a crash, sees the old bytes or the new, never a mix.
std::error_code write_atomically(const std::filesystem::path& path, std::string_view bytes);

}  // namespace shmup::platform
