#include "common/ui/workbench/definition_list.h"

#include <algorithm>

#include "common/ui/panes/listing.h"
#include "common/ui/widgets.h"

namespace shmup::ui {

DefinitionList::DefinitionList(const course::Study& study) {
  const course::Chapter& chapter = study.chapter();
  for (const course::Editable& editable : chapter.taught->source().editables) {
    if (course::bears_on(chapter, editable, study.play().code().overrides.versions))
      listed_.push_back(&editable);
  }
}

const course::Editable* DefinitionList::draw(Ui& ui, const course::Study& study,
                                             const course::Editable& open, Rect area) const {
  constexpr Font font = {Face::mono, 13};
  const sim::Versions& running = study.play().code().overrides.versions;
  ScrollArea scroll(ui, "edit.list", area, Scrolling::by_focus);
  const double left = area.x + ui.padding();
  const double height = ui.target(28);
  Vec2 at = {left, scroll.origin().y - height};
  const course::Editable* pressed = nullptr;
  std::string path;
  for (const course::Editable* editable : listed_) {
    if (std::exchange(path, editable->path) != editable->path) {
      at = {left, at.y + height + 8};
      caption(ui, at, path, false);
    }
    const double width = ui.target(ui.paint.width(editable->name, font) + 20);
    if (at.x + width > area.right() - 14) at = {left, at.y + height + 4};
    const Rect chip = {at.x, at.y, width, height};
    at.x += width + 4;
    const Touch touch = ui.touch("edit.pick." + editable->key(), chip);
    const bool is_open = editable == &open;
    ui.paint.fill(chip,
                  is_open         ? ui.theme.primary
                  : touch.hovered ? ui.theme.button_hover
                                  : ui.theme.button,
                  6);
    if (running.contains(editable->key())) draw_change_mark(ui, inset(chip, 0, 4));
    ui.paint.text(chip.centre(), editable->name, font,
                  is_open ? ui.theme.on_primary : ui.theme.text, Align::centre);
    if (touch.hovered) ui.set_cursor(Cursor::hand);
    if (touch.pressed()) pressed = editable;
  }
  scroll.reach({left, at.y + height + 8});
  scroll.hint_at_more(ui.theme.pane);
  return pressed;
}

}  // namespace shmup::ui
