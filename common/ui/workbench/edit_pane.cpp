#include "common/ui/workbench/edit_pane.h"

#include <algorithm>

#include "common/progress/versions.h"
#include "common/ui/panes/listing.h"
#include "common/ui/panes/scene_pane.h"
#include "common/ui/rich_text.h"

namespace shmup::ui {
namespace {

constexpr const char* editor_id = "edit.text";
constexpr std::size_t max_column = course::max_version_bytes;
constexpr Font status_font = {Face::sans, 14};

// Someone else's code can be read and compared, but is changed only as a copy.
bool is_read_only(const course::Study& study) {
  return study.play().watching() || study.play().code().is_borrowed;
}

std::optional<course::Trouble> trouble_to_show(const course::Study& study,
                                               const course::Editable& editable) {
  const auto in_text = is_read_only(study) ? std::nullopt : study.versions().trouble_in(editable);
  return in_text ? in_text : course::fault_in(study.chapter(), study.play().world());
}

std::vector<cpp::Suggestion> names_known(const course::Study& study,
                                         const course::Editable& editable,
                                         std::string_view before) {
  const auto module = study.chapter().taught->compiled_with(
      course::version_edits(study.play().code().overrides.versions));
  return cpp::suggestions_in(module->unit(), "shmup::" + editable.space, editable.name, before);
}

}  // namespace

void EditPane::open(Ui& ui, const course::Study& study, const course::Editable& editable,
                    std::optional<std::pair<int, std::size_t>> caret) {
  editable_ = &editable;
  editors_.try_emplace(editable_, editor_id, Editor::Colours::cpp);
  list_.reset();
  comparing_ = false;
  take_up_text(ui, study);
  course::SceneLines lines;
  lines.follow(study.play(), {editable_}, true,
               [&](const sim::World& world) { draw_unseen(ui, study.play(), world); });
  is_called_ =
      !editable.defined.is_function || lines.of(editable_) != nullptr ||
      study.play().directives().text("runs").find(editable.name + "(") != std::string::npos ||
      course::is_in_a_tick(study.chapter(), editable, study.play().code().overrides.versions);
  // Letters that are typed now must not act as shortcuts. A phone's keyboard would hide the scene.
  if (!caret && !ui.by_finger())
    caret = {editable.defined.first - editable.region().first + 1, max_column};
  if (!caret || is_read_only(study)) return;
  const TextModel& model = editor().model();
  std::size_t start = 0;
  for (int line = 0; line < caret->first; ++line)
    start = std::min(model.after(start, Stride::line) + 1, model.text().size());
  editor().start_typing_at(ui, std::min(start + caret->second, model.after(start, Stride::line)));
}

void EditPane::take_up_text(const Ui& ui, const course::Study& study) {
  TextModel& model = editor().model();
  const std::string text = study.versions().text_of(*editable_, ui.tr.language);
  // Undoing back to the course's text may leave it in another language, or with a space more.
  const bool is_the_same = text == model.text() ||
                           (editor().has_keyboard(ui) && course::is_the_courses(*editable_, text) &&
                            course::is_the_courses(*editable_, model.text()));
  if (!is_the_same) {
    model.reset(text);
    model.move_to(0);
  }
  revision_passed_on_ = model.revision();
}

// Only an edit writes, so a pane that is left open never overwrites what another window saved.
void EditPane::pass_on_text(Ui& ui, course::Study& study) {
  TextModel& model = editor().model();
  if (revision_passed_on_ == model.revision()) return;
  if (model.text().size() > course::max_version_bytes) {
    model.undo();
    ui.news = Message{"version.too_long", {std::to_string(course::max_version_bytes)}};
  }
  revision_passed_on_ = model.revision();
  study.edit(*editable_, model.text());
}

EditPane::Request EditPane::draw(Ui& ui, course::Study& study, Rect area) {
  ui.zone = Zone::code;
  ui.paint.fill(area, ui.theme.pane, pane_rounding);
  take_up_text(ui, study);
  Rect rest = inset(area, 8, 4);
  // Above a keyboard, every row is needed for the text.
  const bool cramped = ui.keyboard_is_up();
  const Request request =
      cramped ? Request::none : draw_header(ui, study, cut_top(rest, ui.target(32), 2));
  if (list_) {
    if (const course::Editable* picked = list_->draw(ui, study, *editable_, inset(rest, -8, 0)))
      open(ui, study, *picked, std::nullopt);
    return request;
  }

  Editor& text = editor();
  text.known_names = [&study, this](std::string_view before) {
    return names_known(study, *editable_, before);
  };
  Rect keys;
  if (text.needs_symbol_keys(ui)) keys = keys_.draw(ui, rest, text.names_at_caret(), text.model());
  if (!cramped && !ui.on_phone()) draw_links(ui, study, cut_bottom(rest, 26));
  const Rect status = cut_bottom(rest, rest.h < 150 ? 20 : ui.on_phone() ? 44 : 66, 4);
  if (!comparing_ && !is_read_only(study)) text.take_keys(ui, rest.w);
  pass_on_text(ui, study);

  const lesson::Region shown =
      is_read_only(study) ? course::running_region(
                                *editable_, study.play().code().overrides.versions, ui.tr.language)
                          : lesson::rewritten(editable_->region(), text.model().text());
  const std::optional<course::Trouble> trouble = trouble_to_show(study, *editable_);
  if (comparing_ || is_read_only(study)) {
    draw_comparison(ui, shown, rest);
  } else {
    std::optional<TextRange> mistake;
    if (trouble && trouble->in == editable_ && trouble->is_in_version &&
        trouble->problem.offset + trouble->problem.length > 0)
      mistake = {trouble->problem.offset, trouble->problem.offset + trouble->problem.length};
    text.number_lines(shown.first + 1, changed_lines(*editable_, shown));
    text.draw(ui, rest, mistake, keys);
    pass_on_text(ui, study);  // a dragged number, or a name that was clicked
  }
  draw_status(ui, study, trouble, status);
  return request;
}

EditPane::Request EditPane::draw_header(Ui& ui, course::Study& study, Rect row) {
  const double y = row.centre().y;
  double right = row.right();
  Request request = Request::none;
  if (link_from_right(ui, "edit.close", right, y, ui.tr("edit.close"))) request = Request::close;
  if (ui.on_phone() && !list_) {
    right = draw_links(ui, study, Rect::between(row.top_left(), {right, row.bottom()}));
  } else if (!list_ &&
             link_from_right(ui, "edit.step", right, y, ui.tr("code.step"), "code.step_tip")) {
    request = Request::step;
  }
  const std::string name = editable_->name + (list_ ? " ↑" : " ↓");
  const double width = std::min(button_width(ui, name), right - row.x - 4);
  const Rect chooser = Rect::around({row.x + width / 2, y}, {width, ui.target(28)});
  if (button(ui, "edit.choose", chooser, name, list_ ? Look::selected : Look::plain,
             "edit.choose_tip")) {
    list_ = list_ ? std::nullopt : std::optional<DefinitionList>(study);
  }
  if (ui.paint.width(editable_->path, fonts::small) < right - chooser.right() - 16)
    ui.paint.text({chooser.right() + 10, y}, editable_->path, fonts::small, ui.theme.muted);
  return request;
}

// Returns their left end.
double EditPane::draw_links(Ui& ui, course::Study& study, Rect row) {
  double right = row.right();
  const auto link = [&](const char* key, const char* label) {
    return link_from_right(ui, key, right, row.centre().y, ui.tr(label),
                           (std::string(key) + "_tip").c_str());
  };
  TextModel& model = editor().model();
  if (is_read_only(study)) return right;
  const bool is_changed = !course::is_the_courses(*editable_, model.text());
  comparing_ = comparing_ && is_changed;
  if (is_changed) {
    if (link("edit.restore", "edit.restore")) {
      study.restore(*editable_);
      model.rewrite({0, model.text().size()}, editable_->text(ui.tr.language));
      model.move_to(0);
      revision_passed_on_ = model.revision();
      ui.news = Message{"edit.restored"};
    }
    if (link("edit.compare", comparing_ ? "edit.stop_comparing" : "edit.compare"))
      comparing_ = !comparing_;
  }
  if (ui.on_phone()) return right;
  if (!comparing_ && link("edit.names", "edit.names")) editor().suggest(ui);
  const std::size_t count = progress::count_spares(study.progress(), editable_->key());
  if (count > 0 && link_from_right(ui, "edit.versions", right, row.centre().y,
                                   ui.tr("write.versions", {std::to_string(count)})))
    ui.asked_for = "transfer.spares";
  return right;
}

void EditPane::draw_status(Ui& ui, const course::Study& study,
                           const std::optional<course::Trouble>& trouble, Rect area) {
  ScrollArea scroll(ui, "edit.status", area);
  const bool is_changed = !course::is_the_courses(*editable_, editor().model().text());
  const bool runs = study.play().code().overrides.versions.contains(editable_->key());
  const std::string words =
      trouble ? ui.tr(trouble->in == editable_ ? trouble->at_line() : trouble->described())
              : ui.tr(is_read_only(study)     ? "edit.read_only"
                      : !is_called_           ? "edit.not_called"
                      : !is_changed           ? ui.on_phone() ? "edit.how_short" : "edit.how"
                      : !runs                 ? "edit.off"
                      : study.play().paused() ? "edit.runs_paused"
                                              : "edit.runs");
  const Vec2 at = scroll.origin() + Vec2{4, 0};
  scroll.reach({at.x, Paragraph(ui, words, status_font, area.w - 18)
                              .draw(at, trouble ? ui.theme.bad : ui.theme.muted) -
                          3});
}

void EditPane::draw_comparison(Ui& ui, const lesson::Region& shown, Rect area) const {
  const lesson::Region original = editable_->region(ui.tr.language);
  const std::vector<bool> changed = changed_lines(*editable_, shown);
  std::vector<CodeLine> lines;
  for (int line = shown.first; line < shown.definition; ++line)
    lines.push_back({shown.line(line), line + 1});
  for (const auto [kind, line] : lesson::differences(original, shown)) {
    if (kind == lesson::DiffLine::Kind::removed) {
      lines.push_back({original.line(line), 0, CodeLine::Mark::removed});
    } else {
      lines.push_back({.text = shown.line(line),
                       .number = line + 1,
                       .changed = changed[static_cast<std::size_t>(line - shown.first)]});
    }
  }
  ScrollArea scroll(ui, "edit.comparison", area);
  const Listing listing(ui, lines, area.w);
  listing.draw(scroll.origin() + Vec2{0, 6}, area);
  scroll.reach(scroll.origin() + Vec2{0, listing.top_of(lines.size()) + 6});
}

}  // namespace shmup::ui
