// The two headers that shmup.h includes, which differ from learner to learner and game to game.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "common/course/chapter.h"
#include "common/progress/progress.h"
#include "common/studio/game.h"

namespace shmup::studio {

constexpr const char* calls_header = "templates/studio/shmup.h";

// A Sprite's `number` is its place in a list of these.
struct NamedSprite {
  std::string name;
  int cells = 1;
  int size = 0;                             // of a cell in the world, at a scale of 1
  std::shared_ptr<const sprites::Art> own;  // null for assets/sprites/<name>.png

  // The cell that draw_animated shows.
  int cell_at(long long tick) const;
};

// Ours, and then the game's. One of its own with a name of ours takes that one's place.
std::vector<NamedSprite> sprites_with(const OwnArt& art);
std::string sprites_header(const std::vector<NamedSprite>& sprites);

// The course's formulas by name. A learner's answer that passes stands in for ours.
class Formulas {
 public:
  // Gives the text of a formula's exercise file, or none.
  using FileAnswer = std::function<std::string(const std::string& id)>;

  // With no learner's answers.
  explicit Formulas(const course::Catalog& catalog) : catalog_(&catalog) {}
  Formulas(const course::Catalog& catalog, const progress::Progress& progress,
           FileAnswer file_answer = nullptr)
      : catalog_(&catalog), progress_(&progress), file_answer_(std::move(file_answer)) {}

  const course::Catalog& catalog() const { return *catalog_; }
  std::string whole_header();
  // With only those that `source` names, which is quicker to compile.
  std::string header_for(std::string_view source);
  bool is_the_learners(const course::Formula& taught);

 private:
  struct Judged {
    std::array<std::string, 2> answers;  // in a file, and in the box
    std::string code;                    // empty unless one passes
  };

  std::string header_with(const std::function<bool(const std::string&)>& is_wanted);
  const std::string& own_code(const course::Formula& taught);

  const course::Catalog* catalog_;
  const progress::Progress* progress_ = nullptr;
  FileAnswer file_answer_;
  std::map<std::string, Judged> judged_;
};

}  // namespace shmup::studio
