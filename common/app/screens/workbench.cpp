#include "common/app/screens/workbench.h"

#include <algorithm>

#include "common/ui/panes/scene_pane.h"
#include "common/ui/workbench/versions_bar.h"

namespace shmup::app {
namespace {

constexpr double bar_gap = 4;

}  // namespace

Workbench::Mode Workbench::mode() const {
  if (opened_ == Mode::stepper && study_.open_file().empty())
    return study_.play().paused() ? Mode::stepper : Mode::listing;
  if (study_.play().bug() != nullptr) return Mode::listing;
  return !study_.open_file().empty() && file_pane ? Mode::file : opened_;
}

void Workbench::open(Mode mode) {
  opened_ = mode;
  has_opened_ = true;
  stepper_.reset();
  study_.open_file("");
  if (mode != Mode::stepper) study_.play().show_bug(nullptr);
}

void Workbench::close() {
  opened_ = Mode::listing;
  stepper_.reset();
}

void Workbench::open_box(ui::Ui& ui, bool for_loop) {
  open(Mode::box);
  study_.set_versions_aside();
  study_.write_loop(for_loop);
  // A phone's keyboard would push a loop's task out of sight before it is read.
  if (!for_loop || !ui.on_phone() || !study_.typed().empty()) ui.set_typing_in("write.text");
}

const course::Editable& Workbench::editable_for(const std::string& key) const {
  const course::Chapter& chapter = study_.chapter();
  std::vector<std::string> keys = code_.keys();
  keys.insert(keys.begin(), key);
  // The listing knows them only once it has been drawn.
  for (const std::string& name : study_.play().directives().words("code"))
    keys.push_back(course::key_of_listed(chapter.folder, name));
  const course::TaughtSource& source = chapter.taught->source();
  for (const std::string& candidate : keys) {
    if (const course::Editable* found = source.find(candidate)) return *found;
  }
  return source.editables.front();
}

void Workbench::open_editor(ui::Ui& ui, const std::string& key,
                            std::optional<std::pair<int, std::size_t>> caret) {
  open(Mode::editor);
  study_.write_loop(false);
  edit_.open(ui, study_, editable_for(key), caret);
}

void Workbench::open_stepper(ui::Ui& ui, const std::string& key) {
  const course::Bug* const bug = study_.play().bug();
  const std::string first =
      bug != nullptr ? bug->function : study_.play().directives().text("step_into");
  const course::Editable& function = editable_for(
      key.empty() && !first.empty() ? course::key_of_listed(study_.chapter().folder, first) : key);
  open(Mode::stepper);
  if (study_.runs_mine(function.name))
    ui.news = Message{"step.passes_over_answer", {function.name}};
  stepper_.emplace(study_.play(), &function, [&ui, this](const sim::World& world) {
    ui::draw_unseen(ui, study_.play(), world);
  });
  steps_ = {};
}

bool Workbench::shows_formula() const {
  if (mode() == Mode::box) return !study_.writing_loop();
  return mode() == Mode::editor && study_.formula() != nullptr && !study_.is_for_writing() &&
         edit_.editable().name == study_.formula()->id;
}

// An open file takes the formula's room, unless there is a finished formula to compare it with.
bool Workbench::hides_formula() const {
  return (!study_.open_file().empty() && (study_.answer_is_secret() || study_.loop() != nullptr)) ||
         (mode() == Mode::box && study_.writing_loop()) || mode() == Mode::stepper ||
         (mode() == Mode::editor && !shows_formula());
}

void Workbench::add_needs(ui::Ui& ui, const std::function<ui::Subject()>& subject,
                          PaneNeeds& needs) {
  needs.code = [this, &ui, subject](double width, double most) {
    const double bar = ui::versions_bar_height(ui, study_);
    const double taken = bar > 0 ? bar + bar_gap : 0;
    const ui::Heights own = code_.heights_at(ui, study_, subject(), width, most);
    return ui::Heights{own.opening + taken, own.whole + taken};
  };
  const bool is_tool = mode() == Mode::editor || mode() == Mode::stepper;
  if (mode() == Mode::file || is_tool) {
    needs.editor_now = is_tool ? 320 : 250;
  } else if (!study_.open_file().empty() || opened_ == Mode::box) {
    needs.editor_now = std::max(write_.wanted_height(), 180.0);
  }
  // The variables stand in the sliders' place.
  if (mode() == Mode::stepper) needs.controls = [](double) { return ui::Heights{1000, 1000}; };
  needs.editor_is_tall = is_tool || (mode() == Mode::box && study_.writing_loop());
}

void Workbench::draw_bar(ui::Ui& ui, Rect& area) {
  const double height = ui::versions_bar_height(ui, study_);
  if (height > 0) ui::draw_versions_bar(ui, study_, ui::cut_bottom(area, height, bar_gap));
}

void Workbench::draw_tool(ui::Ui& ui, const Places& places) {
  if (opened_ == Mode::stepper && mode() != Mode::stepper) close();
  if (stepper_) stepper_->follow_play();
  if (!places.code) return;
  Rect area = *places.code;
  if (mode() == Mode::file) {
    const bool is_formula = study_.writable() && study_.open_file() == study_.formula()->id;
    file_pane(ui, study_, area);
    if (!study_.open_file().empty()) return;
    study_.write_loop(false);
    opened_ = is_formula ? Mode::box : Mode::listing;
  } else if (mode() == Mode::box) {
    if (!write_.draw(ui, study_, area)) close();
  } else if (mode() == Mode::editor) {
    // The learner's own bar would come with the first change, and move the text under their hands.
    if (study_.play().code().is_borrowed) draw_bar(ui, area);
    const ui::EditPane::Request request = edit_.draw(ui, study_, area);
    if (request == ui::EditPane::Request::close || ui.take_once(ui::Key::escape)) close();
    if (request == ui::EditPane::Request::step) open_stepper(ui, edit_.editable().key());
  } else if (mode() == Mode::stepper) {
    draw_stepper(ui, places);
  }
}

void Workbench::draw_stepper(ui::Ui& ui, const Places& places) {
  course::Stepper& stepper = stepper_.value();
  const ui::StepPane::Request request =
      steps_.draw(ui, stepper, places.code.value(), ui.on_phone() ? std::nullopt : places.controls);
  if (request == ui::StepPane::Request::close) close();
  if (request == ui::StepPane::Request::edit)
    open_editor(ui,
                stepper.has_line() ? stepper.trace().lines()[stepper.position()].in->key() : "");
}

bool Workbench::draw_listing(ui::Ui& ui, const ui::Subject& subject, Rect area,
                             std::optional<bool> tall) {
  using Request = ui::CodePane::Request;
  draw_bar(ui, area);
  const Request request = code_.draw(ui, study_, subject, area, tall);
  if (request == Request::write_loop) {
    const std::string& loop = study_.loop()->id;
    study_.works_in_file(loop) ? study_.open_file(loop) : open_box(ui, true);
  }
  if (request == Request::step) open_stepper(ui);
  if (request == Request::edit) {
    const std::optional<ui::CodePane::Spot> spot = code_.clicked_spot();
    spot ? open_editor(ui, spot->key, std::pair(spot->line, spot->column)) : open_editor(ui, "");
  }
  return request == Request::toggle_tall;
}

}  // namespace shmup::app
