#include "common/ui/editor/editing_keys.h"

namespace shmup::ui {
namespace {

void copy_selection(Ui& ui, const TextModel& model) {
  if (!model.selection().empty())
    ui.copy_to_clipboard(std::string(model.selection().of(model.text())));
}

void cut_selection(Ui& ui, TextModel& model) {
  copy_selection(ui, model);
  model.insert("");
}

void paste_over_selection(Ui& ui, TextModel& model) {
  const std::string pasted = as_code(ui.clipboard(), model.text_so_far());
  if (!pasted.empty()) model.insert(pasted);
}

void follow_shortcut(Ui& ui, TextModel& model, Key key, bool shift) {
  if (key == Key::a) model.select({0, model.text().size()});
  if (key == Key::c || key == Key::insert) copy_selection(ui, model);
  if (key == Key::x) cut_selection(ui, model);
  if (key == Key::v) paste_over_selection(ui, model);
  if (key == Key::z && !shift) model.undo();
  if (key == Key::y || (key == Key::z && shift)) model.redo();
}

}  // namespace

void edit_by_key(Ui& ui, TextModel& model, const platform::KeyPress& press) {
  const Stride step = press.control ? Stride::word : Stride::character;
  const Stride leap = press.control ? Stride::text : Stride::line;
  switch (press.key) {
    case Key::left:
      return model.move_back(step, press.shift);
    case Key::right:
      return model.move_on(step, press.shift);
    case Key::home:
      return model.move_back(leap, press.shift);
    case Key::end:
      return model.move_on(leap, press.shift);
    case Key::enter:
      return model.type("\n");
    case Key::erase:
      if (!press.forward) return model.erase_back(step);
      if (press.shift && !model.selection().empty()) return cut_selection(ui, model);
      return model.erase_on(step);
    default:
      if (press.control) return follow_shortcut(ui, model, press.key, press.shift);
      if (press.key == Key::insert && press.shift) paste_over_selection(ui, model);
  }
}

}  // namespace shmup::ui
