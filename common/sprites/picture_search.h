// Finds the picture that an atlas names, though it was written on another computer.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace shmup::sprites {

constexpr std::array<std::string_view, 5> picture_extensions = {".png", ".bmp", ".jpg", ".jpeg",
                                                                ".gif"};
constexpr std::array<std::string_view, 3> atlas_extensions = {".json", ".xml", ".atlas"};

// Likeliest first, and never empty. An atlas's `only_one` picture may also share its name.
std::vector<std::filesystem::path> picture_places(const std::filesystem::path& atlas,
                                                  std::string written, bool only_one);

// The file, and then each place of each picture that it has `named`, whether they exist or not.
std::vector<std::filesystem::path> with_pictures(const std::filesystem::path& file,
                                                 const std::vector<std::string>& named);

std::optional<std::filesystem::path> find_however_spelt(const std::filesystem::path& path);
bool is_spelt_alike(const std::filesystem::path& a, const std::filesystem::path& b);

}  // namespace shmup::sprites
