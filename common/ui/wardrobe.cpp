#include "common/ui/wardrobe.h"

#include <algorithm>

#include "common/sprites/pixels.h"

namespace shmup::ui {

Sheet& Costume::cell(int index, double pixels) {
  // A large drawing would sparkle if the graphics card shrank it by more than half.
  int halvings = 0;
  while (art_->cell_size() >> (halvings + 1) >= std::max(pixels, 1.0)) ++halvings;
  const auto found = std::find_if(cells_.begin(), cells_.end(), [&](const Cell& kept) {
    return kept.index == index && kept.halvings == halvings;
  });
  if (found != cells_.end()) {
    cells_.splice(cells_.begin(), cells_, found);
    return found->sheet;
  }
  platform::Image image = art_->cell(index);
  for (int i = 0; i < halvings; ++i) image = sprites::halved(image);
  if (cells_.size() == most_cells_kept_) cells_.pop_back();
  cells_.push_front({index, halvings, {std::move(image)}});
  return cells_.front().sheet;
}

const sprites::Silhouette& Costume::silhouette() {
  if (!silhouette_) silhouette_.emplace(art_->strip);
  return *silhouette_;
}

void Wardrobe::wear(sprites::Part part, std::shared_ptr<const sprites::Art> art) {
  worn_[static_cast<std::size_t>(part)] = art ? std::make_unique<Costume>(std::move(art)) : nullptr;
}

Costume* Wardrobe::instead_of(std::string_view sprite) const {
  const std::optional<sprites::Part> part = sprites::part_of(sprite);
  return part ? worn_[static_cast<std::size_t>(*part)].get() : nullptr;
}

Costume& Wardrobe::costume_of(const std::shared_ptr<const sprites::Art>& art) {
  if (!lent_.contains(art.get()))
    std::erase_if(lent_,
                  [](const auto& entry) { return entry.second.shared_art().use_count() == 1; });
  // A game may draw every cell at once.
  return lent_.try_emplace(art.get(), art, SIZE_MAX).first->second;
}

}  // namespace shmup::ui
