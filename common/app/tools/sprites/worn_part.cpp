#include "common/app/tools/sprites/worn_part.h"

#include <utility>

namespace shmup::app {

WornPart::Made WornPart::make(sprites::Reader& reader, const sprites::Choice& choice) {
  Made made = {choice, platform::FileWatch(reader.files_of(choice.file))};
  try {
    const std::shared_ptr<const sprites::Sheet> sheet = reader.read(choice.file);
    made.art = std::make_shared<sprites::Art>(make_art(*sheet, choice));
    made.tag_has_gone = choice.tag && sprites::tag_of(*sheet, choice) == nullptr;
  } catch (const BadInput& refused) {
    made.refusal = refused.message;
  }
  return made;
}

bool WornPart::look(ToolContext& context) {
  const auto wanted = sprites::remembered_choice(context.store.progress().preferences, part_);
  const bool changed = wanted != std::exchange(choice_, wanted);
  if (changed) {
    watch_.reset();
    unreadable_ = false;
    if (!wanted) context.ui.paint.wardrobe().wear(part_, nullptr);
  }
  if (wanted && !job_.busy() && (!watch_ || watch_->saved_again())) {
    job_.start([choice = *wanted](sprites::Reader& reader) { return make(reader, choice); });
  }
  return changed;
}

bool WornPart::finish(ToolContext& context) {
  std::optional<Made> made = job_.take();
  if (!made || made->choice != choice_) return false;
  const bool saved_again = std::exchange(watch_, std::move(made->watch)).has_value();
  if (made->refusal) {
    const bool kept = saved_again && !unreadable_;
    const std::string outcome = kept ? "kept" : std::string("fell_back.") + sprites::name_of(part_);
    context.ui.notices.tell(ui::Topic::sprites, {"sprite." + outcome, {}, {*made->refusal}});
    if (kept) return true;
  } else if (saved_again) {
    context.ui.notices.try_again(ui::Topic::sprites);
  }
  if (made->tag_has_gone) {
    context.ui.notices.tell(
        ui::Topic::sprites,
        {"sprite.tag_gone", {made->choice.file.filename().string(), made->choice.tag_name}});
  }
  unreadable_ = made->art == nullptr;
  context.ui.paint.wardrobe().wear(part_, std::move(made->art));
  return true;
}

}  // namespace shmup::app
