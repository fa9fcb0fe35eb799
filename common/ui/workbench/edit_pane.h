// One of the chapter's functions or tables, open to be changed. Nothing here judges it.
#pragma once

#include <map>
#include <optional>

#include "common/ui/editor/editor.h"
#include "common/ui/editor/symbol_keys.h"
#include "common/ui/workbench/definition_list.h"

namespace shmup::ui {

class EditPane {
 public:
  enum class Request { none, close, step };

  // The caret is a line and a column. Lines count from the definition's
  // first.
  void open(Ui& ui, const course::Study& study, const course::Editable& editable,
            std::optional<std::pair<int, std::size_t>> caret);
  const course::Editable& editable() const { return *editable_; }

  Request draw(Ui& ui, course::Study& study, Rect area);

 private:
  Editor& editor() { return editors_.at(editable_); }
  void take_up_text(const Ui& ui, const course::Study& study);
  void pass_on_text(Ui& ui, course::Study& study);
  Request draw_header(Ui& ui, course::Study& study, Rect row);
  double draw_links(Ui& ui, course::Study& study, Rect row);
  void draw_status(Ui& ui, const course::Study& study,
                   const std::optional<course::Trouble>& trouble, Rect area);
  void draw_comparison(Ui& ui, const lesson::Region& shown, Rect area) const;

  const course::Editable* editable_ = nullptr;
  std::map<const course::Editable*, Editor> editors_;  // each keeps its caret and its Undo
  SymbolKeys keys_;
  std::optional<DefinitionList> list_;
  std::size_t revision_passed_on_ = 0;
  bool comparing_ = false;
  bool is_called_ = true;  // by the scene, when it was opened
};

}  // namespace shmup::ui
