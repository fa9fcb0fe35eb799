#include "common/ui/wardrobe.h"

namespace shmup::ui {

Sheet& Costume::cell(int index) {
  auto found = cells_.find(index);
  if (found == cells_.end()) found = cells_.emplace(index, Sheet{art_->cell(index)}).first;
  return found->second;
}

void Wardrobe::wear(sheet::Part part, std::shared_ptr<const sheet::Art> art) {
  worn_[static_cast<std::size_t>(part)] = art ? std::make_unique<Costume>(std::move(art)) : nullptr;
}

Costume* Wardrobe::instead_of(std::string_view sprite) const {
  const std::optional<sheet::Part> part = sheet::part_of(sprite);
  return part ? worn_[static_cast<std::size_t>(*part)].get() : nullptr;
}

}  // namespace shmup::ui
