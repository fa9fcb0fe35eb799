// A game's earlier texts, each a file of its own, so that two windows never write the same one.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <system_error>
#include <vector>

namespace shmup::studio {

struct PastVersion {
  std::int64_t unix_seconds = 0;  // when it was begun
  std::filesystem::path file;

  std::string text() const;
};

class PastVersions {
 public:
  static constexpr std::size_t most_kept = 200;
  static constexpr std::int64_t seconds_in_one = 120;

  explicit PastVersions(std::filesystem::path folder) : folder_(std::move(folder)) {}

  std::vector<PastVersion> list() const;  // the newest first
  // What is being typed. It goes into the same version for a while, unless much has been replaced.
  std::error_code follow(const std::string& text, std::int64_t now);
  // A text that is about to be replaced. Nothing is added if it is the one that was followed.
  std::error_code archive(const std::string& text, std::int64_t now);
  void close_version() { open_ = {}; }
  // Moves a picture and its JSON into pictures/ here.
  std::error_code set_aside(const std::vector<std::filesystem::path>& files,
                            std::int64_t now) const;
  // The last that was set aside under each sprite's name.
  std::map<std::string, std::filesystem::path> pictures() const;

 private:
  std::error_code begin_version(const std::string& text, std::int64_t now);
  void thin_out() const;

  std::filesystem::path folder_;
  PastVersion open_;  // it has no file when the next text is to begin a new one
  std::string last_text_;
};

}  // namespace shmup::studio
