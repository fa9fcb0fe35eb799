// Fonts at any size, with only the glyphs in use: baking all of Japanese would slow the start.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

struct ImFont;

namespace shmup::platform {

// A font file, then those to try for the characters it lacks. The bytes must outlive Fonts.
using Typeface = std::vector<std::string_view>;

struct SizedFont {
  ImFont* font = nullptr;
  float height = 0;  // Dear ImGui's size: ascent plus descent
  float ascent = 0;
};

class Fonts {
 public:
  explicit Fonts(const std::vector<Typeface>& typefaces);
  ~Fonts();

  // Notes what `text` needs. If that is not baked yet, a stand-in comes back and `stale` is true.
  SizedFont get(std::size_t typeface, int em_pixels, std::string_view text);

  // From the font files, so it needs nothing baked.
  double width_in_ems(std::size_t typeface, std::string_view text);

  bool stale() const { return stale_; }
  void bake();  // between frames only

  bool covers(std::size_t typeface, char32_t character) const;
  // Characters that were asked for and are in none of a typeface's files.
  const std::set<char32_t>& missing() const { return missing_; }

 private:
  struct File;
  struct Entry {
    std::map<char32_t, int>
        characters;  // beyond ASCII, each with the last bake that it was used in
    ImFont* font = nullptr;
    int last_bake_used = 0;
  };

  ImFont* add_to_atlas(std::size_t typeface, int em_pixels, const Entry& entry);

  std::vector<std::vector<File>> typefaces_;
  std::map<std::pair<std::size_t, int>, Entry> entries_;
  std::vector<std::vector<unsigned short>> ranges_;  // Dear ImGui points into these
  std::set<char32_t> missing_;
  std::unordered_map<std::size_t, double> advances_;  // in ems, by character and typeface
  int bakes_ = 0;
  bool stale_ = false;
};

}  // namespace shmup::platform
