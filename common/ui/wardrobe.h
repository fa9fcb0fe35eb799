// The learner's own art, where it stands in for the built-in sprites.
#pragma once

#include <array>
#include <list>
#include <memory>
#include <optional>
#include <string_view>

#include "common/sprites/art.h"
#include "common/sprites/silhouette.h"
#include "common/ui/painter.h"

namespace shmup::ui {

// Own art on the graphics card, a cell at a time: a whole strip may be too wide for a texture.
class Costume {
 public:
  // It must keep more cells than one frame draws, or a texture is freed while it waits to be shown.
  explicit Costume(std::shared_ptr<const sprites::Art> art, std::size_t most_cells_kept = 96)
      : art_(std::move(art)), most_cells_kept_(most_cells_kept) {}

  const sprites::Art& art() const { return *art_; }
  const std::shared_ptr<const sprites::Art>& shared_art() const { return art_; }
  // A sheet of that one cell, to be drawn so many screen pixels wide.
  Sheet& cell(int index, double pixels);
  const sprites::Silhouette& silhouette();

 private:
  struct Cell {
    int index;
    int halvings;
    Sheet sheet;
  };

  std::shared_ptr<const sprites::Art> art_;
  std::size_t most_cells_kept_;
  std::list<Cell> cells_;  // the last used first
  std::optional<sprites::Silhouette> silhouette_;
};

class Wardrobe {
 public:
  // Null goes back to the built-in art. Call it between frames, as it frees textures.
  void wear(sprites::Part part, std::shared_ptr<const sprites::Art> art);
  // What stands in for assets/sprites/<sprite>.png, or null.
  Costume* instead_of(std::string_view sprite) const;
  // For a Studio game's art. It is kept for as long as anything else holds that.
  Costume& costume_of(const std::shared_ptr<const sprites::Art>& art);

 private:
  std::map<const sprites::Art*, Costume> lent_;
  std::array<std::unique_ptr<Costume>, sprites::parts.size()> worn_;
};

}  // namespace shmup::ui
